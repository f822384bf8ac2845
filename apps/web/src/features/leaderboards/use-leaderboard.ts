import { formatScore } from '@under-par/engine';
import {
  type Day,
  LEADERBOARD_KINDS,
  type LeaderboardInput,
  type LeaderboardKind,
  type LeaderboardView,
  type Placing,
  type RoundView,
} from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { useEffect } from 'react';

import { type Query, SKIP, useQuery } from '@/api/query';
import { useRound } from '@/features/daily/use-round';
import { player } from '@/features/players/player';
import { useStore } from '@/state/store';

/** Someone who only passes through a leaderboard opens no socket, and loads no code for one. */
const WATCH_AFTER_MS = 4000;

/** A page of a leaderboard, kept up to date while it is on screen. */
export function useLeaderboard(
  choice: Choice | undefined,
  limit: number,
  cursor?: string,
): Query<LeaderboardView> {
  const input = choice ? { ...choice, limit, cursor } : SKIP;
  useWatch(input === SKIP ? undefined : JSON.stringify(input));
  return useQuery('daily.leaderboard', input);
}

/** The input comes as JSON, so that an equal one does not begin the watch again. */
function useWatch(json: string | undefined): void {
  // A socket knows the player by the cookie that it was opened with.
  const playerId = useStore(player)?.id;
  useEffect(() => {
    if (json === undefined) return undefined;
    let close: (() => void) | undefined;
    let isWanted = true;
    const watch = async (): Promise<void> => {
      const code = await import('./leaderboard-watch').catch(() => undefined);
      if (!isWanted) return;
      if (code) close = new code.LeaderboardWatch(JSON.parse(json) as LeaderboardInput).open();
      else timer = setTimeout(() => void watch(), WATCH_AFTER_MS);
    };
    let timer = setTimeout(() => void watch(), WATCH_AFTER_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      close?.();
    };
  }, [json, playerId]);
}

/** The same with its round. With no day chosen it is today's, and stays that day's after midnight. */
export function useLeaderboardWithRound(
  asked: Choice,
  limit: number,
  cursor?: string,
): { choice: Choice; round: Query<RoundView>; leaderboard: Query<LeaderboardView> } {
  const round = useRound(asked.day);
  const choice = { ...asked, day: asked.day ?? round.data?.day };
  const isDayKnown = choice.day !== undefined;
  const leaderboard = useLeaderboard(isDayKnown ? choice : undefined, limit, cursor);
  return {
    choice,
    round,
    leaderboard: isDayKnown ? leaderboard : { data: undefined, problem: round.problem },
  };
}

/** A place in words, as "Tied 37th of 1,284". */
export function usePlacingWords(): (placing: Placing) => string {
  const t = useTranslations('leaderboard');
  return ({ place, tied, of }) => t('placing', { place, tied: String(tied), of });
}

export function formatLeaderboardScore(kind: LeaderboardKind, score: number): string {
  return isAllTime(kind) ? String(score) : formatScore(score);
}

/** Which leaderboard is shown. A wrong day, hole or room is left for the server to refuse. */
export interface Choice {
  readonly kind: LeaderboardKind;
  readonly day?: Day | undefined;
  readonly hole?: number | undefined;
  readonly clean?: boolean | undefined;
  readonly room?: string | undefined;
}

export function parseChoice(query: Pick<URLSearchParams, 'get' | 'has'>): Choice {
  const kind = LEADERBOARD_KINDS.find((known) => known === query.get('kind')) ?? 'day';
  const text = (name: string): string | undefined => textIn(query, name);
  const hole = kind === 'day' ? text('hole') : undefined;
  return {
    kind,
    day: text('day'),
    hole: hole === undefined ? undefined : /^\d$/.test(hole) ? Number(hole) : 0,
    clean: query.has('clean'),
    room: text('room'),
  };
}

export function textIn(query: Pick<URLSearchParams, 'get'>, name: string): string | undefined {
  return query.get(name)?.slice(0, 64);
}

/** An address with those of these parameters that are given. */
export function boardHref(path: string, given: Record<string, string | undefined>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(given)) {
    if (value !== undefined) query.set(name, value);
  }
  return `${path}?${query.toString()}`.replace(/\?$/, '');
}

export function leaderboardHref({ kind, day, hole, clean, room }: Choice): string {
  return boardHref('/leaderboard', {
    kind: kind === 'day' ? undefined : kind,
    day,
    hole: kind === 'day' ? hole?.toString() : undefined,
    clean: clean ? '1' : undefined,
    room,
  });
}

export function isAllTime(kind: LeaderboardKind): kind is 'perfects' | 'streaks' {
  return kind === 'perfects' || kind === 'streaks';
}
