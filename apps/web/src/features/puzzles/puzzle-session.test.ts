import { isCleared, ok, refuse } from '@under-par/engine';
import type { PuzzleAnswerInput, PuzzleView } from '@under-par/protocol';
import { expect, test, vi } from 'vitest';

import { memoryStorage } from '@/testing/memory-storage';

import { keptPuzzles } from './kept';
import { type PuzzleServer, PuzzleSession } from './puzzle-session';
import { parseRequest, puzzlesHref } from './request';

/** Either 6 can go first, and a draw loses it. */
const BOARD = 'Talon: KC\nFoundations: 5H\n6S\n6D\n7H\n4C 5S\n\n\n\n';
const SOLUTIONS = ['13244', '23144'];
const puzzle = (id: string): PuzzleView => ({
  id,
  rules: 'wrap',
  board: BOARD,
  goal: -1,
  theme: 'look',
  rating: 1100,
});
const RECORD = { rating: 1500, provisional: true, answered: 0, streak: 0, bestStreak: 0 };

function setUp() {
  const storage = memoryStorage();
  const site = { isUp: true, hasPlayer: false, answers: [] as PuzzleAnswerInput[], batched: 0 };
  const reply = <Value>(make: () => Value) =>
    Promise.resolve(site.isUp ? ok(make()) : refuse('unreachable'));
  const server: PuzzleServer = {
    enter: () => reply(() => (site.hasPlayer = true)),
    next: () => reply(() => ({ ...puzzle(`rated${site.answers.length}`), player: RECORD })),
    get: (id) => reply(() => puzzle(id)),
    batch: () => reply(() => Array.from({ length: 6 }, () => puzzle(`kept${site.batched++}`))),
    answer: (answer) =>
      site.hasPlayer
        ? reply(() => {
            site.answers.push(answer);
            return { ...RECORD, solved: SOLUTIONS.includes(answer.line), change: 7 };
          })
        : Promise.resolve(refuse('no-player')),
  };
  async function openPage(request = {}) {
    const session = new PuzzleSession(server, keptPuzzles(storage));
    await session.open(request);
    const go = () => session.store.get().go!;
    const play = (line: string) => Array.from(line).forEach((move) => session.ask(move as '1'));
    return { session, go, play };
  }
  return { site, openPage };
}

test.each(SOLUTIONS)('any line to the goal is right: %s', async (line) => {
  const { site, openPage } = setUp();
  const { go, play } = await openPage();
  play(line);
  await vi.waitUntil(() => go().change === 7);
  expect([go().first, site.answers]).toEqual(['solved', [{ id: 'rated0', line }]]);
});

test('a wrong move is told at once, with why, and a second try is not sent', async () => {
  const { site, openPage } = setUp();
  const { session, go, play } = await openPage();
  play('3');
  expect(go()).toMatchObject({ misplay: { code: 'not-adjacent' } });
  expect(go().first).toBeUndefined();
  play('d1');
  expect(go()).toMatchObject({
    first: 'missed',
    position: { line: 'd' },
    wrong: { best: 5, reason: { kind: 'longer' }, stranded: ['6S', '6D', '7H', '5S'] },
  });
  session.retry();
  play(SOLUTIONS[0]!);
  expect([isCleared(go().position), go().first]).toEqual([true, 'missed']);
  await session.next();
  expect(site.answers).toEqual([{ id: 'rated0', line: 'd' }]);
});

test('being shown gives the first try up, and leads to the goal', async () => {
  const { site, openPage } = setUp();
  const { session, go, play } = await openPage();
  session.show();
  while (go().shown) play(go().shown!);
  await session.next();
  expect(site.answers).toEqual([{ id: 'rated0', line: '' }]);
});

test('a stranger’s answer to a link reaches the server before their first rated puzzle', async () => {
  const { site, openPage } = setUp();
  const { session, go, play } = await openPage({ id: 'shared' });
  play(SOLUTIONS[0]!);
  await session.next();
  expect(site.hasPlayer).toBe(false);
  await session.open({});
  expect([site.answers, go().puzzle.id]).toEqual([
    [{ id: 'shared', line: SOLUTIONS[0] }],
    'rated1',
  ]);
});

test('a puzzle that is being replaced cannot be given up', async () => {
  const { site, openPage } = setUp();
  const { session } = await openPage();
  const opening = session.open({ theme: 'ends' });
  session.show();
  await opening;
  expect(site.answers).toEqual([]);
});

test('offline, a miss is kept for the server, and the batch is played through once, unrated', async () => {
  const { site, openPage } = setUp();
  const first = await openPage();
  await vi.waitUntil(() => site.batched > 0);
  site.isUp = false;
  first.play('d');

  const { session, go, play } = await openPage();
  const ids = [];
  while (session.store.get().go) {
    ids.push(`${go().puzzle.id} ${go().source}`);
    play(SOLUTIONS[0]!);
    await session.next();
  }
  expect(ids).toEqual([0, 1, 2, 3, 4, 5].map((index) => `kept${index} batch`));
  expect(session.store.get().problem).toBe('unreachable');

  site.isUp = true;
  await session.next();
  expect([site.answers, go().puzzle.id]).toEqual([[{ id: 'rated0', line: 'd' }], 'rated1']);
});

test.each([{ id: 'abc' }, { streak: true }, { theme: 'ends' }, {}] as const)(
  'the address keeps %o',
  (request) => {
    expect(parseRequest(new URL(puzzlesHref(request), 'http://site').search)).toEqual(request);
  },
);
