import { PAR } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import type { MenuAction } from '@/features/shell/header';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { ScoreMark } from '@/ui/score-mark';

import type { SoloActions } from './actions';
import type { Game } from './game';
import { statistics } from './saved-statistics';
import styles from './scorecard-foot.module.css';
import { courseOf } from './statistics';

/** What a desktop's scorecard has room for. Smaller screens have its actions in the menu. */
export function ScorecardFoot({
  game,
  actions,
}: {
  game: Game | undefined;
  actions: SoloActions;
}): ReactNode {
  const t = useTranslations();
  return (
    <>
      <p className={styles.par}>{t.rich('solo.parNote', { b: (text) => <b>{text}</b> })}</p>
      <Recent game={game} action={actions.statistics} />
      <div className={styles.actions}>
        {[actions.backToBest, actions.show, actions.restart, actions.newDeal].map(
          ({ label, icon, disabled, run }, index) => (
            <Button
              key={label}
              icon={index < 2 ? undefined : icon}
              disabled={disabled}
              onClick={run}
            >
              {label}
            </Button>
          ),
        )}
      </div>
    </>
  );
}

function Recent({ game, action }: { game: Game | undefined; action: MenuAction }): ReactNode {
  const t = useTranslations('solo');
  const { recent } = useStore(statistics)[courseOf(game?.mode ?? 'easy')];
  const over = recent.filter(({ key, score }) => key !== game?.key || score <= PAR).slice(-5);
  return (
    <div className={styles.recent}>
      <span className="label">{t('recent')}</span>
      <button type="button" onClick={action.run}>
        {action.label}
      </button>
      {over.length === 0 ? (
        <p className="soft">{t('noRecent')}</p>
      ) : (
        <ol>
          {over.map(({ key, score, perfect }) => (
            <li key={key}>
              <ScoreMark score={score} perfect={perfect} />
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
