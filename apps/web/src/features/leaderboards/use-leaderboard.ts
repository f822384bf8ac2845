import { formatScore } from '@under-par/engine';
import type { LeaderboardKind, LeaderboardView, Placing, RoundView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';

import { type Query, SKIP, useQuery } from '@/api/query';
import { useRound } from '@/features/daily/use-round';

import { type Choice, isAllTime } from './choice';

const REFRESH_MS = 4000;

/** A page of a leaderboard, kept up to date while it is on screen. */
export function useLeaderboard(
  choice: Choice | undefined,
  limit: number,
  cursor?: string,
): Query<LeaderboardView> {
  const input = choice ? { ...choice, limit, cursor } : SKIP;
  return useQuery('daily.leaderboard', input, { everyMs: REFRESH_MS });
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
  const t = useTranslations('board');
  return ({ place, tied, of }) => t('placing', { place, tied: String(tied), of });
}

export function formatLeaderboardScore(kind: LeaderboardKind, score: number): string {
  return isAllTime(kind) ? String(score) : formatScore(score);
}
