import { parseBoard, unwrap } from '@under-par/engine';
import { PUZZLE_THEMES, PUZZLES_IN_BATCH, type PuzzleView } from '@under-par/protocol';
import { TIPS } from '@under-par/solver/coach';
import { expect, test, vi } from 'vitest';

import { type Client, refusalOf } from '../../testing/client';
import { perfectLine } from '../../testing/lines';
import { SOLVING } from '../../testing/rated';
import { useWorld } from '../../testing/world';

vi.setConfig({ testTimeout: SOLVING.timeout });

const world = useWorld();

const solutionOf = ({ rules, board }: PuzzleView) => perfectLine(rules, unwrap(parseBoard(board)));
const solve = ({ api }: Client, puzzle: PuzzleView) =>
  api.puzzle.answer.mutate({ id: puzzle.id, line: solutionOf(puzzle) });
const fail = ({ api }: Client, { id }: PuzzleView) => api.puzzle.answer.mutate({ id, line: '' });
const ratingOf = async ({ id }: PuzzleView) =>
  (await world.server.db.puzzle.findUniqueOrThrow({ where: { id } })).rating;

test('the themes are the review’s tips', () => {
  expect(PUZZLE_THEMES).toEqual(TIPS);
});

test('a newcomer gets a small puzzle, also on an empty site, and the same one until they answer', async () => {
  const { api } = await world.guest();
  const [first, ...again] = await Promise.all([1, 2, 3].map(() => api.puzzle.next.mutate({})));
  expect(again).toEqual([first, first]);
  expect(unwrap(parseBoard(first!.board)).columns.flat().length).toBeLessThanOrEqual(8);
  expect(first!.player).toMatchObject({ rating: 1500, provisional: true, answered: 0 });
  expect(await world.stranger().api.puzzle.get.query({ id: first!.id })).toMatchObject({
    board: first!.board,
  });
});

test('only the first answer is rated, for the player and for the puzzle', async () => {
  const [ann, bob] = [await world.guest(), await world.guest()];
  const puzzle = await ann.api.puzzle.next.mutate({});
  const before = await ratingOf(puzzle);
  const answers = await Promise.all([solve(ann, puzzle), solve(ann, puzzle)]);
  const [{ rating }] = answers;
  expect(rating).toBeGreaterThan(1500);
  expect(answers.map(({ change }) => change ?? 0).sort()).toEqual([0, rating - 1500]);
  expect(await fail(ann, puzzle)).toMatchObject({
    solved: false,
    rating,
    change: null,
    answered: 1,
  });
  expect(await ratingOf(puzzle)).toBeLessThan(before);

  const other = await bob.api.puzzle.next.mutate({});
  const failed = await fail(bob, other);
  expect(failed.rating).toBeLessThan(1500);
  expect(await solve(bob, other)).toMatchObject({
    solved: true,
    rating: failed.rating,
    change: null,
  });
});

test('a line against the rules is refused, and does not use up the try', async () => {
  const ann = await world.guest();
  const puzzle = await ann.api.puzzle.next.mutate({});
  for (const line of ['d'.repeat(20), 'x', '1u']) {
    expect(await refusalOf(ann.api.puzzle.answer.mutate({ id: puzzle.id, line }))).toBe(
      '400 illegal-move',
    );
  }
  expect(await refusalOf(ann.api.puzzle.answer.mutate({ id: 'none', line: '' }))).toBe(
    '404 unknown-puzzle',
  );
  expect((await solve(ann, puzzle)).change).toBeGreaterThan(0);
});

test('puzzles follow the player’s level, never repeat, and do not run out', async () => {
  const [strong, weak] = [await world.guest(), await world.guest()];
  const given = async (client: Client, answer: typeof solve, count: number) => {
    const puzzles = [];
    while (puzzles.length < count) {
      puzzles.push(await client.api.puzzle.next.mutate({}));
      await answer(client, puzzles.at(-1)!);
    }
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(count);
    return puzzles.map(({ rating }) => rating);
  };
  const [rising, low] = [await given(strong, solve, 12), await given(weak, fail, 30)];
  expect(rising.at(-1)! - rising[0]!).toBeGreaterThan(300);
  expect(Math.max(...low.slice(1))).toBeLessThan(1300);
});

test('a theme can be practised', async () => {
  const ann = await world.guest();
  for (const theme of ['ends', 'draw', 'ends'] as const) {
    const puzzle = await ann.api.puzzle.next.mutate({ theme });
    expect(puzzle.theme).toBe(theme);
    expect((await solve(ann, puzzle)).change).toBeGreaterThan(0);
  }
});

test('a streak rises in difficulty, ends at a miss, keeps its best, and is not rated', async () => {
  const ann = await world.guest();
  const next = () => ann.api.puzzle.next.mutate({ streak: true });
  const ratings = [];
  for (let streak = 1; streak <= 6; streak++) {
    const puzzle = await next();
    ratings.push(puzzle.rating);
    expect(await solve(ann, puzzle)).toMatchObject({ streak, rating: 1500, change: null });
  }
  expect(ratings).toEqual([...new Set(ratings)].sort((a, b) => a - b));
  expect(await fail(ann, await next())).toMatchObject({ streak: 0, bestStreak: 6, rating: 1500 });
  expect((await next()).rating).toBeLessThan(1250);
});

test('a batch and a link are not rated, and their puzzles are not given again', async () => {
  const [ann, bob] = [await world.guest(), await world.guest()];
  const linked = await bob.api.puzzle.next.mutate({});
  expect(await solve(ann, linked)).toMatchObject({ solved: true, rating: 1500, change: null });
  const batch = await ann.api.puzzle.batch.mutate({});
  expect((await solve(ann, batch[0]!)).change).toBeNull();
  const ids = [linked, ...batch, await ann.api.puzzle.next.mutate({})].map(({ id }) => id);
  expect(new Set(ids).size).toBe(PUZZLES_IN_BATCH + 2);
});

test('a merge keeps the rating with more answers, and a second try stays unrated', async () => {
  const [guest, own] = [await world.guest(), await world.guest()];
  const puzzle = await own.api.puzzle.next.mutate({});
  await fail(guest, puzzle);
  const { rating } = await solve(guest, await guest.api.puzzle.next.mutate({}));
  await world.server.services.lifecycle.merge(guest.player.id, own.player.id);
  expect(await solve(own, puzzle)).toMatchObject({ rating, answered: 1, change: null });
});

test('a new site mines a first stock over the whole range', async () => {
  const { services, db } = world.server;
  services.puzzleSupply.stock();
  const hardest = () => db.puzzle.count({ where: { rating: { gt: 2600 } } });
  await vi.waitUntil(async () => (await hardest()) >= 3, SOLVING);
  for (let rating = 1100; rating < 2700; rating += 100) {
    const near = { gte: rating - 75, lte: rating + 75 };
    expect(await db.puzzle.count({ where: { rating: near } })).toBeGreaterThanOrEqual(3);
  }
});
