import { isLevel, scoreOf } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import type { MouseEvent, ReactNode } from 'react';

import { SKIP, useQuery } from '@/api/query';
import { player } from '@/features/players/player';
import { GameResult } from '@/features/table/game-result';
import { giveHeadStart } from '@/features/table/head-start';
import { fadeOut } from '@/features/table/motion';
import { useToday } from '@/features/today/use-today';
import { useStore } from '@/state/store';
import { Button, ButtonLink } from '@/ui/button';

import type { SoloActions } from './actions';
import { type Game, wasSpoiled } from './game';
import { soloHistory } from './history/browser';
import { useTotals } from './history/hooks';
import { levelAbove, type NextThing, nextThingAfter } from './next-thing';
import { solo } from './solo';
import { courseOf } from './statistics';

interface Props {
  readonly game: Game;
  readonly shown: boolean;
  readonly actions: SoloActions;
}

/** The end of the player's own line, or of the perfect one that was shown. */
export function Win({ game, shown, actions }: Props): ReactNode {
  const t = useTranslations();
  const { perfect, attempt } = game;
  const score = scoreOf(attempt.position);
  const thing = useNextThing(game, score - perfect);
  const typical = useTypical(game, score - perfect);
  const next = (
    <Button look="primary" data-quick="" onClick={dealNext}>
      {t('win.next')}
    </Button>
  );
  if (shown) {
    return (
      <GameResult score={perfect} perfect={perfect} title={t('win.shown')}>
        <Button onClick={() => solo.help.stopShowing()}>{t('solo.backToGame')}</Button>
        {next}
      </GameResult>
    );
  }

  function offer(): ReactNode {
    const { round, review } = actions;
    if (round)
      return (
        <Button icon={round.icon} onClick={round.run}>
          {round.label}
        </Button>
      );
    switch (thing.to) {
      case 'level':
        return (
          <Button icon="flag" onClick={() => void solo.deal(thing.level)}>
            {t('win.offer.level', { level: t(`level.name.${thing.level}`) })}
          </Button>
        );
      case 'review':
        return (
          <Button icon={review.icon} onClick={review.run}>
            {t('win.offer.review')}
          </Button>
        );
      default:
        return (
          <ButtonLink href={thing.to === 'medal' ? '/daily/medal' : '/puzzles'} icon="star">
            {t(`win.offer.${thing.to}`)}
          </ButtonLink>
        );
    }
  }

  const record = soloHistory.record(game);
  const isClean = game.playedClean && !(record && wasSpoiled(record, game.wonAt));
  const more =
    thing.to === 'review' && !actions.round ? [actions.share] : [actions.review, actions.share];
  return (
    <GameResult
      {...{ score, perfect, isClean }}
      note={[isClean && t('win.clean'), typical].filter(Boolean).join(' ')}
      offer={offer()}
      more={more.map(({ label, icon, run }) => (
        <Button key={label} look="bare" icon={icon} onClick={run}>
          {label}
        </Button>
      ))}
    >
      {score > perfect && actions.restart && (
        <Button onClick={actions.restart.run}>{t('win.tryPerfect')}</Button>
      )}
      {next}
    </GameResult>
  );
}

function dealNext({ currentTarget }: MouseEvent): void {
  const fade = fadeOut(currentTarget.closest('[data-overlay]') ?? currentTarget);
  // If no deal comes, the result is shown again.
  giveHeadStart(fade, () => void solo.deal().finally(() => fade?.cancel()));
}

/** It changes slowly, so one answer serves a whole sitting. */
const TYPICAL_SHARED_MS = 600_000;

/** For a score short of perfect, what others manage at its level. Offline, there is nothing to say. */
function useTypical({ mode }: Game, offPerfect: number): string | undefined {
  const t = useTranslations();
  const input = isLevel(mode) && offPerfect > 0 ? undefined : SKIP;
  const { data } = useQuery('daily.typical', input, { sharedMs: TYPICAL_SHARED_MS });
  const found = data?.find(({ level }) => level === mode);
  if (!found || found.offPerfect === null) return undefined;
  return t('win.typical', { level: t(`level.name.${found.level}`), strokes: found.offPerfect });
}

function useNextThing({ mode }: Game, offPerfect: number): NextThing {
  const today = useToday().data;
  const isBanned = useStore(player)?.banned;
  return nextThingAfter({
    mode,
    offPerfect,
    totals: useTotals(courseOf(mode)),
    hasTriedNext: useTotals(courseOf(levelAbove(mode) ?? mode)).played > 0,
    isMedalWaiting: today !== undefined && today.medal !== 'done' && !isBanned,
  });
}
