import { type ActAnswer, type ActInput, LIMITS } from '@under-par/protocol';
import { afterEach, expect, test, vi } from 'vitest';

import { memoryShelf } from '@/testing/shelf';

import { keepOutbox, recallOutbox, sendStrays } from './outbox';

afterEach(() => vi.unstubAllGlobals());

test('outboxes with no table are sent in batches, and dropped once taken or refused', async () => {
  vi.stubGlobal('window', { sessionStorage: memoryShelf({})() });
  const batch = 'u'.repeat(LIMITS.actionsInBatch);
  keepOutbox({ attemptId: 'left', seq: 4, sent: '12', queued: `${batch}3` });
  keepOutbox({ attemptId: 'closed', seq: 0, sent: 'd', queued: 'u' });
  keepOutbox({ attemptId: 'on the table', seq: 0, sent: '7', queued: '' });
  const own = recallOutbox('on the table');

  const sent: ActInput[] = [];
  await sendStrays((input) => {
    sent.push(input);
    return Promise.resolve({ ok: input.attemptId === 'left' } as ActAnswer);
  });

  expect(sent).toEqual([
    { attemptId: 'left', seq: 4, actions: '12' },
    { attemptId: 'left', seq: 6, actions: batch },
    { attemptId: 'left', seq: 6 + batch.length, actions: '3' },
    { attemptId: 'closed', seq: 0, actions: 'd' },
  ]);
  expect(['left', 'closed', 'on the table'].map(recallOutbox)).toEqual([undefined, undefined, own]);
});
