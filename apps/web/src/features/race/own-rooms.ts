import type { ClubSummary } from '@under-par/protocol';

import { api } from '@/api/client';
import { useQuery } from '@/api/query';

const REFRESH_MS = 30_000;

export const OWN_ROOMS = ['club.mine'];

/** The rooms that this player belongs to. None until they are known. */
export function useOwnRooms(): readonly ClubSummary[] {
  return useQuery(OWN_ROOMS, () => api.club.mine.query(), REFRESH_MS).data ?? [];
}
