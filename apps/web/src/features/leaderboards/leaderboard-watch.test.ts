import { expect, test, vi } from 'vitest';

import { refetch, update } from '@/api/query';
import { FakeTransport, Network } from '@/testing/transport';

import { LeaderboardWatch } from './leaderboard-watch';

vi.mock('@/api/query');

test('a leaderboard is followed while its tab is on show, and holds no socket otherwise', async () => {
  const network = new Network();
  let players = 1;
  const answer = () => ({ ok: true, leaderboard: { players } });
  const page = new FakeTransport(network, { answer }, 'me');
  const expectShown = async (count: number) => {
    await network.run(1000);
    expect(update).toHaveBeenLastCalledWith('daily.leaderboard', { hole: 1 }, { players: count });
  };
  new LeaderboardWatch({ hole: 1 }, page).open();
  await expectShown(1);
  players = 2;
  page.sockets[0]!.tell('leaderboard:changed', answer());
  await expectShown(2);

  page.setHidden(true);
  players = 3;
  await expectShown(2);
  expect(page.sockets.filter(({ active }) => active)).toEqual([]);
  page.setHidden(false);
  await expectShown(3);

  page.sockets[1]!.tell('leaderboard:changed', { ok: false, code: 'unknown-room' });
  await network.run(100);
  expect(refetch).toHaveBeenCalledExactlyOnceWith('daily.leaderboard');
});
