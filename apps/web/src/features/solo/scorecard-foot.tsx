import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Button } from '@/ui/button';
import { ScoreMark } from '@/ui/score-mark';

import type { SoloActions } from './actions';
import type { Game } from './game';
import { useTally } from './history/hooks';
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
  const elsewhere = actions.round ?? actions.games;
  return (
    <>
      <p className={styles.par}>{t.rich('solo.parNote', { b: (text) => <b>{text}</b> })}</p>
      <Recent game={game} actions={actions} />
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
        <Button className={styles.wide} icon={elsewhere.icon} onClick={elsewhere.run}>
          {elsewhere.label}
        </Button>
      </div>
    </>
  );
}

function Recent({ game, actions }: { game: Game | undefined; actions: SoloActions }): ReactNode {
  const t = useTranslations('solo');
  const over = useTally(courseOf(game?.mode ?? 'easy')).recent.slice(-5);
  return (
    <div className={styles.recent}>
      <span className="label">{t('recent')}</span>
      <button type="button" onClick={actions.statistics.run}>
        {actions.statistics.label}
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
