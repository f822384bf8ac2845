import { makeBoard } from '@under-par/engine';
import { LIMITS, type SoloEntryInput, type SoloRecordInput } from '@under-par/protocol';
import { numberedDeal } from '@under-par/solver';
import { expect, test } from 'vitest';

import { type Client, refusalOf } from '../../testing/client';
import { useWorld } from '../../testing/world';

const world = useWorld();
const EASY_1 = numberedDeal('easy', 1);

function record(logs: string[], changes: Partial<SoloRecordInput> = {}): SoloRecordInput {
  const times = { playedMs: 0, restartedMs: 0, playedAt: 0, wonAt: null, spoiledAt: null };
  const games = logs.map((log) => ({ key: 1, log, future: '', ...times }));
  const deal = { mode: 'easy', number: 1, board: '' } as const;
  return { kind: 'record', ...deal, practice: null, gaveUpAt: null, games, ...changes };
}

const save = async ({ api, player }: Client, ...entries: SoloEntryInput[]) =>
  (await api.solo.save.mutate({ playerId: player.id, entries })).saved;

const history = ({ api, player }: Client, after = 0) =>
  api.solo.history.query({ playerId: player.id, after });

test('the server deals the cards and works out the result, whatever is claimed', async () => {
  const ann = await world.guest();
  const honest = record([`${EASY_1.line}@9;`]);
  const boast = record(['?;d@0;'], { number: 2, board: makeBoard(EASY_1.deal) });
  const claims = {
    ...boast,
    games: boast.games.map((game) => ({ ...game, best: -9, clean: true })),
  };
  expect(await save(ann, honest, claims)).toMatchObject([
    { value: { perfect: EASY_1.perfect, games: [{ best: EASY_1.perfect, clean: true }] } },
    {
      value: {
        board: makeBoard(numberedDeal('easy', 2).deal),
        games: [{ best: 35, clean: false }],
      },
    },
  ]);
});

test('a wrong entry is refused by itself', async () => {
  const ann = await world.guest();
  const saved = await save(
    ann,
    record(['u@0;']),
    record(['d@0;'], { number: null, mode: 'wrap', board: 'AS AS\0' }),
    record(['d@0;']),
  );
  expect(saved).toMatchObject([{ code: 'illegal-move' }, { code: 'bad-input' }, { ok: true }]);
  expect((await history(ann)).total).toBe(1);
});

test('a list that is too long is refused once, and not for each of its items', async () => {
  const ann = await world.guest();
  const junk = Array<never>(50_000).fill({} as never);
  await expect(save(ann, ...junk)).rejects.toThrow(/^entries: may have at most 10 items$/);
  await expect(save(ann, record([], { games: junk }))).rejects.toThrow(
    /^entries.0.games: may have at most 16 items$/,
  );
});

test('saving again changes nothing, and only what changed is read again', async () => {
  const ann = await world.guest();
  await save(ann, record(['d@0;d@1;']), record(['d@0;'], { number: 2 }));
  const { rows } = await history(ann);
  await save(ann, record(['d@0;d@1;']), record(['d@0;']));
  expect(await history(ann, rows[1]!.revision)).toEqual({ rows: [], more: false, total: 2 });
  await save(ann, record(['d@0;u@5;']));
  expect((await history(ann, rows[1]!.revision)).rows).toMatchObject([
    { entry: { number: 1, games: { length: 2 } } },
  ]);
});

test('saves that cross each other all count', async () => {
  const ann = await world.guest();
  await Promise.all([1, 2, 3, 4].map((time) => save(ann, record([`d@${time};`]))));
  expect((await history(ann)).rows).toMatchObject([{ entry: { games: { length: 4 } } }]);
});

test('long games are read in pages, and a deal has its limits', async () => {
  const ann = await world.guest();
  const long = (time: number) => `${'du'.repeat(LIMITS.soloLogsOfDeal / 2 - 10)}@${time};`;
  for (const number of [1, 2, 3, 4]) await save(ann, record([long(0)], { number }));
  const first = await history(ann);
  const second = await history(ann, first.rows.at(-1)!.revision);
  expect([first.rows.length, first.more, second.rows.length, second.more]).toEqual([
    3,
    true,
    1,
    false,
  ]);

  expect((await ann.api.account.export.query({})).solo).toMatchObject(
    [1, 2, 3, 4].map((number) => ({ number })),
  );

  expect(await save(ann, record([long(1)]))).toEqual([{ ok: false, code: 'too-large' }]);
  expect(await refusalOf(save(ann, record([long(0), long(1)])))).toBe('413 too-large');
  const many = Array.from({ length: LIMITS.soloGamesOfDeal }, (_, time) => `d@${time};`);
  expect(
    await save(ann, record(many, { number: 9 }), record(['dd@0;'], { number: 9 })),
  ).toMatchObject([{ ok: true }, { code: 'too-large' }]);
});

test('a full history takes no new deal, but its games go on', async () => {
  const ann = await world.guest();
  await save(ann, record(['d@0;']));
  await world.server.db.$executeRaw`
    INSERT INTO solo_entry SELECT ${ann.player.id}, n::text, n, 1, '{}'
    FROM generate_series(2, ${LIMITS.soloEntriesOfPlayer}::int) n`;
  expect(await save(ann, record(['d@0;'], { number: 2 }), record(['d@0;d@1;']))).toMatchObject([
    { code: 'history-full' },
    { ok: true },
  ]);
});

test('a history is merged, exported and deleted with its player, and is on no board', async () => {
  const [ann, guest] = [await world.guest(), await world.guest()];
  const credentials = { username: 'ann_solo', password: 'correct horse' };
  await ann.api.account.register.mutate(credentials);
  await save(ann, record([`${EASY_1.line}@9;`]), record(['d@0;'], { number: 2 }));
  await save(guest, record(['dd@0;']), record(['d@0;'], { number: 3 }));
  const known = (await history(ann)).rows.at(-1)!.revision;
  await guest.api.account.signIn.mutate(credentials);

  expect((await history(ann, known)).rows).toMatchObject([
    { entry: { number: 1, games: { length: 2 } } },
    { entry: { number: 3 } },
  ]);
  expect((await ann.api.account.export.query({})).solo).toHaveLength(3);
  expect((await ann.api.replay.browse.query({})).rows).toEqual([]);
  expect((await ann.api.daily.leaderboard.query({})).rows).toEqual([]);

  await ann.api.account.delete.mutate(credentials);
  const playerId = { in: [ann.player.id, guest.player.id] };
  expect(await world.server.db.soloEntry.count({ where: { playerId } })).toBe(0);
});

test("upkeep spares a guest's history until their cookie is gone", async () => {
  const guest = await world.guest();
  await save(guest, record(['d@0;']));
  const kept = async (days: number) => {
    world.advance(days * 86_400_000);
    await world.server.services.dueWork.upkeep.runDue(world.now);
    return world.server.db.soloEntry.count({ where: { playerId: guest.player.id } });
  };
  expect([await kept(31), await kept(400)]).toEqual([1, 0]);
});
