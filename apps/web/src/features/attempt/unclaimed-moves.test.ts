import { type ActAnswer, type ActInput, LIMITS } from '@under-par/protocol';
import { afterEach, expect, test, vi } from 'vitest';

import { memoryStorage } from '@/testing/memory-storage';

import { claimOutbox, lostMoves, saveOutbox, unclaimedOutboxes } from './outbox';
import { sendUnclaimed } from './unclaimed-moves';

afterEach(() => vi.unstubAllGlobals());

test('outboxes with no table are sent in batches, and dropped once taken or refused', async () => {
  vi.stubGlobal('window', { localStorage: memoryStorage({})() });
  const batch = 'u'.repeat(LIMITS.actionsInBatch);
  saveOutbox({ attemptId: 'left', seq: 4, sent: '12', queued: `${batch}3` });
  saveOutbox({ attemptId: 'closed', seq: 0, sent: 'd', queued: 'u' });
  saveOutbox({ attemptId: 'on the table', seq: 0, sent: '7', queued: '' });
  const own = claimOutbox('on the table');

  const sent: ActInput[] = [];
  await sendUnclaimed((input) => {
    sent.push(input);
    const ok = input.attemptId === 'left';
    return Promise.resolve({ ok, attempt: { final: !ok } } as ActAnswer);
  });

  expect(sent).toEqual([
    { attemptId: 'left', seq: 4, actions: '12' },
    { attemptId: 'left', seq: 6, actions: batch },
    { attemptId: 'left', seq: 6 + batch.length, actions: '3' },
    { attemptId: 'closed', seq: 0, actions: 'd' },
  ]);
  expect(['left', 'closed', 'on the table'].map(claimOutbox)).toEqual([undefined, undefined, own]);
  expect(lostMoves.get()).toBe('late');
});

test('an outbox that another tab has added to meanwhile is left to that tab', async () => {
  vi.stubGlobal('window', { localStorage: memoryStorage({})() });
  const longer = { attemptId: 'shared', seq: 0, sent: '1', queued: 'u2' };
  saveOutbox({ ...longer, queued: 'u' });
  await sendUnclaimed(() => {
    saveOutbox(longer);
    return Promise.resolve({ ok: true } as ActAnswer);
  });
  expect(unclaimedOutboxes()).toEqual([longer]);
});
