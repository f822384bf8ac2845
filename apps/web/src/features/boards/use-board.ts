import { formatScore } from '@under-par/engine';
import type { LeaderboardKind, LeaderboardView, Placing } from '@under-par/protocol';
import { useTranslations } from 'next-intl';

import { api } from '@/api/client';
import { type Query, useQuery } from '@/api/query';

import { type Choice, isAllTime } from './choice';

const REFRESH_MS = 4000;

/** A page of a board, kept up to date while it is on screen. */
export function useBoard(choice: Choice, limit: number, cursor?: string): Query<LeaderboardView> {
  const input = { ...choice, limit, cursor };
  return useQuery(['board', input], () => api.daily.leaderboard.query(input), REFRESH_MS);
}

/** A place in words, as "Tied 37th of 1,284". */
export function usePlacingWords(): (placing: Placing) => string {
  const t = useTranslations('board');
  return ({ place, tied, of }) => t('placing', { place, tied: String(tied), of });
}

export function formatBoardScore(kind: LeaderboardKind, score: number): string {
  return isAllTime(kind) ? String(score) : formatScore(score);
}
