import { type ActAnswer, type ActInput, LIMITS } from '@under-par/protocol';
import { afterEach, expect, test, vi } from 'vitest';

import { memoryStorage } from '@/testing/memory-storage';

import { sendStrays } from './courier';
import { keepOutbox, lostMoves, recallOutbox, strayOutboxes } from './outbox';

afterEach(() => vi.unstubAllGlobals());

test('outboxes with no table are sent in batches, and dropped once taken or refused', async () => {
  vi.stubGlobal('window', { localStorage: memoryStorage({})() });
  const batch = 'u'.repeat(LIMITS.actionsInBatch);
  keepOutbox({ attemptId: 'left', seq: 4, sent: '12', queued: `${batch}3` });
  keepOutbox({ attemptId: 'closed', seq: 0, sent: 'd', queued: 'u' });
  keepOutbox({ attemptId: 'on the table', seq: 0, sent: '7', queued: '' });
  const own = recallOutbox('on the table');

  const sent: ActInput[] = [];
  await sendStrays((input) => {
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
  expect(['left', 'closed', 'on the table'].map(recallOutbox)).toEqual([undefined, undefined, own]);
  expect(lostMoves.get()).toBe('late');
});

test('an outbox that another tab has added to meanwhile is left to that tab', async () => {
  vi.stubGlobal('window', { localStorage: memoryStorage({})() });
  const longer = { attemptId: 'shared', seq: 0, sent: '1', queued: 'u2' };
  keepOutbox({ ...longer, queued: 'u' });
  await sendStrays(() => {
    keepOutbox(longer);
    return Promise.resolve({ ok: true } as ActAnswer);
  });
  expect(strayOutboxes()).toEqual([longer]);
});
