import {
  formatScore,
  isLevel,
  LEVELS,
  PAR,
  type Position,
  STOCK_SIZE,
  stockLeft,
} from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { settings } from '@/features/settings/settings';
import type { MenuAction } from '@/features/table/menu-action';
import { Figure, Rail, RailHead } from '@/features/table/rail';
import { runOf } from '@/features/table/table-state';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { ScoreMark } from '@/ui/score-mark';
import { formatSeconds, useSeconds } from '@/ui/time';

import type { SoloActions } from './actions';
import { rulesOf } from './deal-id';
import { useDealName, useModeName } from './deal-name';
import type { Game } from './game';
import { useTotals } from './history/hooks';
import styles from './scorecard.module.css';
import { solo } from './solo';
import type { SoloState } from './solo-state';
import { courseOf } from './statistics';

interface Props {
  readonly state: SoloState;
  readonly actions: SoloActions;
  /** Only the figures, even where there is room for the whole card. */
  readonly bare: boolean;
}

/** The solo game's rail. */
export function Scorecard({ state, actions, bare }: Props): ReactNode {
  const t = useTranslations('solo');
  const { light } = useStore(settings);
  const { game, shown } = state;
  const position = shown ?? game?.attempt.position;
  return (
    <Rail
      label={t('scorecard')}
      position={position}
      head={!bare && <Head game={game} action={actions.choose} />}
      badge={light && <WinnableIndicator {...state} />}
      figures={<Figures game={game} position={position} bare={bare} />}
    >
      {!bare && <ScorecardFoot game={game} actions={actions} />}
    </Rail>
  );
}

function Head({ game, action }: { game: Game | undefined; action: MenuAction }): ReactNode {
  const nameOf = useDealName();
  const mode = game?.mode ?? 'easy';
  const { name, kicker } = nameOf(game ?? { mode, number: undefined });
  const level = isLevel(mode) ? mode : LEVELS[(game?.practice?.hole ?? 0) - 1];
  return (
    <RailHead kicker={kicker} level={level} rules={rulesOf(mode)}>
      <button type="button" onClick={action.run}>
        {name} <Icon name="down" size={15} />
        <span className="spoken">{action.label}</span>
      </button>
    </RailHead>
  );
}

function Figures(props: {
  game: Game | undefined;
  position: Position | undefined;
  bare: boolean;
}): ReactNode {
  const { game, position, bare } = props;
  const t = useTranslations();
  const nameOf = useModeName();
  const { clock } = useStore(settings);
  return (
    <>
      <Figure name={t('solo.run')}>{position ? runOf(position) : 0}</Figure>
      <Figure name={t('score.perfect')}>{game ? formatScore(game.perfect) : '–'}</Figure>
      <Figure name={t('solo.stock')} only="desktop">
        {position ? stockLeft(position) : STOCK_SIZE}
      </Figure>
      {bare && !clock && (
        <Figure name={t('level.label')} only="wide">
          {nameOf(game?.mode ?? 'easy')}
        </Figure>
      )}
      {clock && (
        <Figure name={t('solo.time')}>
          <Clock />
        </Figure>
      )}
    </>
  );
}

function Clock(): ReactNode {
  const seconds = useSeconds(() => Math.floor(solo.clockMs() / 1000));
  return <span role="timer">{formatSeconds(seconds)}</span>;
}

/** Recent scores and actions, on a desktop. Smaller screens have the actions in the menu. */
function ScorecardFoot({
  game,
  actions,
}: {
  game: Game | undefined;
  actions: SoloActions;
}): ReactNode {
  const elsewhere = actions.round ?? actions.games;
  return (
    <>
      <Recent game={game} actions={actions} />
      <div className={styles.actions}>
        {[actions.backToBest, actions.show, actions.restart, actions.newDeal].map(
          (action, index) =>
            action && (
              <Button
                key={action.label}
                icon={index < 2 ? undefined : action.icon}
                disabled={action.disabled}
                onClick={action.run}
              >
                {action.label}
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
  const over = useTotals(courseOf(game?.mode ?? 'easy')).recent.slice(-5);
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

/** Shows whether the deal can still be won. It keeps its last value while the solver works. */
function WinnableIndicator({ advice, shown, game, solverFailed }: SoloState): ReactNode {
  const t = useTranslations('solo.light');
  const best = shown ? game?.perfect : advice?.best;
  const [winnable, setWinnable] = useState<boolean>();
  if (best !== undefined && winnable !== best <= PAR) setWinnable(best <= PAR);
  const reading =
    solverFailed || winnable === undefined ? 'unknown' : winnable ? 'winnable' : 'lost';
  return (
    <span
      className={styles.indicator}
      data-testid="light"
      data-reading={reading}
      role="status"
      title={t(reading)}
    >
      <Icon name={reading === 'winnable' ? 'check' : reading === 'lost' ? 'x' : 'help'} size={15} />
      <span>{t(reading)}</span>
    </span>
  );
}
