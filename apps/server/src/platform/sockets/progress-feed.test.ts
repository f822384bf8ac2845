import { afterEach, expect, test, vi } from 'vitest';

import { findAttempt } from '../../features/attempts';
import { upToPlay } from '../../testing/lines';
import { useWorld } from '../../testing/world';
import { RUSH_REPORTS_A_SECOND } from './progress-feed';

const world = useWorld();

afterEach(() => vi.restoreAllMocks());

test('in a rush counts are skipped, but never the last, and afterwards they come at once', async () => {
  const { code, racers, line } = await world.race(2);
  const [mover, program, page] = [racers[0]!, await world.guest(), racers[1]!.client];
  await program.watch(code);
  await page.emit('room:watch', { code, digest: true });
  const { db, services } = world.server;
  const stored = (await findAttempt(db, mover.attempt.id))!;
  const report = (channel: string, seq: number) =>
    services.races.announceProgress({ ...stored, channel, state: { ...stored.state, seq } });
  const singles = () => program.heard('room:progress');

  const start = performance.now() + 5000;
  const time = vi.spyOn(performance, 'now').mockReturnValue(start);
  for (let seq = 0; seq < RUSH_REPORTS_A_SECOND; seq++) report('ELSEWHERE', seq);
  report(code, 1);
  time.mockReturnValue(start + 5000);
  report(code, 2);
  await vi.waitFor(() => {
    expect(singles()).toMatchObject([{ seq: 2 }]);
    expect(page.heard('room:digest')).toMatchObject([[{ seq: 2 }]]);
  }, 20_000);
  expect([page.heard('room:progress'), program.heard('room:digest')]).toEqual([[], []]);

  await mover.play(upToPlay(line, 1));
  await Promise.all([program.watch(code), page.watch(code)]);
  expect([singles().at(-1), page.heard('room:progress')]).toMatchObject([
    { left: 34 },
    [{ left: 34 }],
  ]);
});
