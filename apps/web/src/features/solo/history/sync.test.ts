// Browsers' histories, against the real server.
import { refuse } from '@under-par/engine';
import { COURSES, entryId, LIMITS, type SoloRecord } from '@under-par/protocol';
import type { Client } from '@under-par/server/testing';
import { useWorld } from '@under-par/server/testing/world';
import fc from 'fast-check';
import { expect, test } from 'vitest';

import { outcome } from '@/api/client';
import { browser, STUCK_ON_HARD_2 } from '@/testing/solo';
import VERSION_1 from '@/testing/stored/version-1.json';

import { Sync } from './sync';

const world = useWorld();

/** A browser whose player can change, and whose link can fail before or after the server acts. */
function device(options?: Parameters<typeof browser>[0]) {
  const own = browser(options);
  const state = { link: 'up' as 'up' | 'down' | 'deaf', client: undefined as Client | undefined };
  const call = async <Value>(ask: (client: Client) => Promise<Value>) => {
    const answer = state.link === 'down' ? undefined : await outcome(ask(state.client!));
    return state.link === 'up' ? answer! : refuse('unreachable');
  };
  const sync = new Sync(own.history, {
    save: (playerId, entries) => call(({ api }) => api.solo.save.mutate({ playerId, entries })),
    page: (playerId, after) => call(({ api }) => api.solo.history.query({ playerId, after })),
  });
  const signIn = (client: Client) => {
    state.client = client;
    own.history.setPlayer({ ...client.player, username: 'someone' });
    return sync.exchange();
  };
  const everything = () => ({
    entries: own.history.entries().sort((a, b) => entryId(a).localeCompare(entryId(b))),
    byCourse: COURSES.map(own.totals),
  });
  return { ...own, state, sync, signIn, everything };
}

const onServer = async ({ api }: Client) => (await api.account.export.query({})).solo;

test('what was played before signing in is back, and resumes, in a wiped browser', async () => {
  const ann = await world.guest();
  const phone = device({ items: { ...VERSION_1 } });
  for (let number = 1; number <= LIMITS.soloEntriesInSave + 2; number++) {
    await phone.win('easy', number);
  }
  await phone.solo.open({ mode: 'medium', number: 77 });
  phone.play('dd');
  await phone.signIn(ann);
  expect(phone.sync.unsent()).toEqual([]);

  const wiped = device();
  await wiped.solo.open({ mode: 'medium', number: 77 });
  await wiped.signIn(ann);
  expect(wiped.everything()).toEqual(phone.everything());
  expect([wiped.totals('easy').streak, wiped.position().line]).toEqual([13, 'dd']);
});

test('devices that play the same deals, on a failing link, end with one history', async () => {
  const step = fc.record({
    who: fc.nat(2),
    deal: fc.integer({ min: 1, max: 3 }),
    deed: fc.constantFrom('draw', 'undo', 'hint', 'win', 'give up', 'exchange'),
    link: fc.constantFrom('up', 'down', 'deaf'),
  });
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 12, maxLength: 25 }),
    async (steps) => {
      const ann = await world.guest();
      const devices = [device(), device(), device()];
      for (const { signIn } of devices) await signIn(ann);
      const won = new Set<number>();
      for (const { who, deal, deed, link } of steps) {
        const { solo, play, win, history, game, state, sync } = devices[who]!;
        state.link = link;
        await solo.open({ mode: 'easy', number: deal });
        if (deed === 'draw' || deed === 'undo') play(deed.charAt(0));
        if (deed === 'hint') await solo.help.hint();
        if (deed === 'win') await win('easy', deal).then(() => won.add(deal));
        if (deed === 'give up') history.giveUp(game(), game().playedAt + 1);
        if (deed === 'exchange') await sync.exchange();
      }
      for (const { state, sync } of [...devices, ...devices]) {
        state.link = 'up';
        await sync.exchange();
      }
      const [first, ...others] = devices.map(({ everything }) => everything());
      expect(others).toEqual([first, first]);
      expect(devices[0]!.totals('easy').won).toBe(won.size);
    },
  );
  await fc.assert(property, { seed: 12, numRuns: 6 });
});

test('signing out takes the history away, and what was unsent waits for its player', async () => {
  const [ann, bob] = [await world.guest(), await world.guest()];
  const shared = device();
  await shared.win('easy', 1);
  await shared.signIn(ann);
  await shared.solo.open({ mode: 'hard', number: 2 });
  shared.play(STUCK_ON_HARD_2);

  shared.history.setPlayer(null);
  await expect.poll(() => shared.solo.store.get().previous).toEqual({ status: 'signedOut' });
  const tab = shared.reload();
  await tab.stored();
  expect([shared.history.entries(), tab.history.entries()]).toEqual([[], []]);
  expect(await shared.archive.read()).toMatchObject([[[ann.player.id, 'hard 2'], {}]]);

  await shared.signIn(bob);
  expect(await onServer(bob)).toEqual([]);
  await shared.signIn(ann);
  expect(await onServer(ann)).toMatchObject([{ number: 1 }, { number: 2 }]);
});

test('a tab that has not learnt of a change of player sends nothing to the new one', async () => {
  const [ann, bob] = [await world.guest(), await world.guest()];
  const stale = device();
  await stale.signIn(ann);
  await stale.win('easy', 1);
  stale.state.client = bob;
  await stale.sync.send();
  expect([await onServer(bob), stale.sync.unsent().length]).toEqual([[], 1]);
});

test('deleting the player leaves nothing in the browser', async () => {
  const ann = await world.guest();
  const own = device();
  await own.signIn(ann);
  await own.win('easy', 1);
  own.history.setPlayer(null);
  await own.history.erase(ann.player.id);
  const tab = own.reload();
  await tab.stored();
  expect([await own.archive.read(), tab.history.entries()]).toEqual([[], []]);
});

test('what the server has lost is sent again', async () => {
  const ann = await world.guest();
  const own = device();
  await own.win('easy', 1);
  await own.signIn(ann);
  await own.sync.exchange();
  await world.server.db.soloEntry.deleteMany({ where: { playerId: ann.player.id } });
  await own.sync.exchange();
  expect(await onServer(ann)).toHaveLength(1);
});

test('entries that the server refuses stay in the browser, and hold no other back', async () => {
  const ann = await world.guest();
  const own = device();
  await own.win('easy', 1);
  const [good] = own.history.records() as [SoloRecord];
  const misshapen = { ...good, number: 3, games: [{ ...good.games[0]!, playedAt: -1 }] };
  await own.history.merge([{ ...good, number: 2 }, misshapen]);
  await own.signIn(ann);
  expect(await onServer(ann)).toEqual([good]);
  expect([own.sync.refused.get().size, own.sync.unsent()]).toEqual([2, []]);
  expect(own.history.records()).toHaveLength(3);
});
