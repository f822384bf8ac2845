import type { CodesView, SelfView } from '@under-par/protocol';

import { SKIP, useQuery } from '@/api/query';

import type { Offer } from './account';

/** Often enough that a sign-out from another device is soon noticed, and a used code sooner. */
const EVERY_MS = 10_000;
const WHILE_OFFERED_MS = 3000;

/** Polls the state of the player's codes. */
export function useCodes(self: SelfView | null, offer: Offer | undefined): CodesView | undefined {
  return useQuery('account.codes', self ? undefined : SKIP, {
    everyMs: offer ? WHILE_OFFERED_MS : EVERY_MS,
    scope: [self?.id, offer?.expiresAt],
  }).data;
}
