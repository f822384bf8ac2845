import {
  cardsLeft,
  COLUMN_CARDS,
  formatScore,
  isCleared,
  isLevel,
  PAR,
  type Position,
  scoreOf,
  STOCK_SIZE,
  stockLeft,
} from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { settings } from '@/features/settings/settings';
import type { MenuAction } from '@/features/shell/header';
import { Score } from '@/features/table/score';
import { runOf } from '@/features/table/table-state';
import { useStore } from '@/state/store';
import { Icon } from '@/ui/icon';
import { Later } from '@/ui/later';
import { LevelDots } from '@/ui/level-dots';
import { formatSeconds, useSeconds } from '@/ui/time';
import { Track } from '@/ui/track';

import type { SoloActions } from './actions';
import { rulesOf } from './deal-id';
import type { Game } from './game';
import { useModeName } from './mode-name';
import { ScorecardFoot } from './scorecard-foot';
import styles from './scorecard.module.css';
import { solo } from './solo';
import type { SoloState } from './solo-session';

interface Props {
  readonly state: SoloState;
  readonly actions: SoloActions;
  /** Only the figures, even where there is room for the whole card. */
  readonly bare: boolean;
}

/** The solo game's figures: a paper rail on a desktop, and a single row on a phone. */
export function Scorecard({ state, actions, bare }: Props): ReactNode {
  const t = useTranslations();
  const { light } = useStore(settings);
  const { game, shown } = state;
  const position = shown ?? game?.attempt.position;
  const left = position ? cardsLeft(position) : COLUMN_CARDS;

  return (
    <section
      className={clsx('paper', styles.card, !bare && styles.whole)}
      aria-label={t('solo.scorecard')}
    >
      <Later>
        <Head game={game} action={actions.choose} />
      </Later>

      <div className={styles.score}>
        <p>
          {position ? (
            <Score className="display" score={scoreOf(position)}>
              {isCleared(position) ? formatScore(scoreOf(position)) : left}
            </Score>
          ) : (
            <span className="display">{left}</span>
          )}{' '}
          <Later>
            <Unit left={left} />
          </Later>
        </p>
        {light && <Light {...state} />}
        <Later>
          <Track className={styles.track} left={left} own />
        </Later>
      </div>

      <Later>
        <Figures game={game} position={position} bare={bare} />
        {!bare && <ScorecardFoot game={game} actions={actions} />}
      </Later>
    </section>
  );
}

function Unit({ left }: { left: number }): ReactNode {
  const t = useTranslations('score');
  return <small>{left === 0 ? t('cleared') : t('cardsLeft', { count: left })}</small>;
}

function Head({ game, action }: { game: Game | undefined; action: MenuAction }): ReactNode {
  const t = useTranslations();
  const nameOf = useModeName();
  const mode = game?.mode ?? 'easy';
  return (
    <div className={styles.head}>
      <span className="label">
        {game?.number === null
          ? t('solo.given')
          : t(isLevel(mode) ? 'solo.kicker' : 'solo.freeKicker', {
              number: String(game?.number ?? ''),
            })}
      </span>
      {isLevel(mode) && <LevelDots level={mode} />}
      <button type="button" className="display" onClick={action.run}>
        {nameOf(mode)} <Icon name="down" size={15} />
        <span className="spoken">{action.label}</span>
      </button>
      <p className="soft">{t(`rules.line.${rulesOf(mode)}`)}</p>
    </div>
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
    <dl className={styles.figures}>
      <Figure name={t('solo.run')}>{position ? runOf(position) : 0}</Figure>
      <Figure name={t('score.perfect')}>{game ? formatScore(game.perfect) : '–'}</Figure>
      <Figure name={t('solo.stock')} className={styles.stock}>
        {position ? stockLeft(position) : STOCK_SIZE}
      </Figure>
      {bare && !clock && (
        <Figure name={t('level.label')} className={styles.mode}>
          {nameOf(game?.mode ?? 'easy')}
        </Figure>
      )}
      {clock && (
        <Figure name={t('solo.time')}>
          <Clock />
        </Figure>
      )}
    </dl>
  );
}

function Figure(props: { name: string; className?: string; children: ReactNode }): ReactNode {
  return (
    <div className={props.className}>
      <dt className="label">{props.name}</dt>
      <dd>{props.children}</dd>
    </div>
  );
}

function Clock(): ReactNode {
  const seconds = useSeconds(() => Math.floor(solo.clockMs() / 1000));
  return <span role="timer">{formatSeconds(seconds)}</span>;
}

/** Whether the deal can still be won. It keeps its last reading while the solver thinks. */
function Light({ advice, shown, game, solverFailed }: SoloState): ReactNode {
  const t = useTranslations('solo.light');
  const best = shown ? game?.perfect : advice?.best;
  const [winnable, setWinnable] = useState<boolean>();
  if (best !== undefined && winnable !== best <= PAR) setWinnable(best <= PAR);
  const reading =
    solverFailed || winnable === undefined ? 'unknown' : winnable ? 'winnable' : 'lost';
  return (
    <span
      className={styles.light}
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
