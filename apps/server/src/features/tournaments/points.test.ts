import fc from 'fast-check';
import { expect, test } from 'vitest';

import type { Client } from '../../testing/client';
import { useTournaments } from '../../testing/tournaments';
import { useWorld } from '../../testing/world';
import { championsOf, type Results, standingsOf } from './points';

const world = useWorld();
const { hold, holesAt } = useTournaments(world);

/** Each player's score at each hole that they played. */
type Scores = Map<string, Map<number, number>>;

/** The rules as the manual states them, in whole numbers: a point is 840, which 1 to 8 divide. */
function recomputed(field: Scores, counted: number) {
  const totals = [...field].map(([playerId, own]) => {
    const holes = [...own].map(([hole, score]) => {
      const all = [...field.values()].flatMap((scores) => scores.get(hole) ?? []);
      const beaten = all.filter((other) => other > score).length;
      const tied = all.filter((other) => other === score).length - 1;
      return { score, points: (840 * 100 * (1 + beaten + tied / 2)) / all.length };
    });
    const best = holes.sort((a, b) => b.points - a.points || a.score - b.score).slice(0, counted);
    const sum = (key: 'points' | 'score') => best.reduce((total, hole) => total + hole[key], 0);
    return { playerId, points: sum('points'), strokes: sum('score') };
  });
  const rows = totals.map(({ playerId, points, strokes }) => {
    const ahead = totals.filter(
      (other) => other.points > points || (other.points === points && other.strokes < strokes),
    );
    return { playerId, place: 1 + ahead.length, points: points / 840, strokes };
  });
  return comparable(rows);
}

function comparable(
  rows: readonly { playerId: string; place: number; points: number; strokes: number }[],
) {
  return new Map(
    rows.map((row) => [row.playerId, [row.place, row.points.toFixed(4), row.strokes]]),
  );
}

function fieldOf(scores: (number | null)[][]): Results[] {
  return scores.map((own, index) => ({
    playerId: String(index),
    name: '',
    scores: own.flatMap((score, hole) => (score === null ? [] : [[hole + 1, score] as const])),
  }));
}

test('places 1, 2, 2 and 4 earn 100, 62.5, 62.5 and 25, and a missed hole nothing', () => {
  const { rows } = standingsOf(fieldOf([[3], [9], [3], [-1], [null]]), 1);
  expect(rows.map(({ playerId, place, tied, points }) => [playerId, place, tied, points])).toEqual([
    ['3', 1, false, 100],
    ['0', 2, true, 62.5],
    ['2', 2, true, 62.5],
    ['1', 4, false, 25],
    ['4', 5, false, 0],
  ]);
});

test('equal points are split by strokes, and then share the title', () => {
  const champions = (...scores: (number | null)[][]) =>
    championsOf(standingsOf(fieldOf(scores), 2));
  expect(champions([1, 9], [2, 3])).toEqual(['1']);
  expect(champions([1, 4], [2, 3])).toEqual(['0', '1']);
  expect(champions([null, null], [null, null])).toEqual([]);
});

test('any field stands as a plain recomputation has it', () => {
  const card = fc.array(fc.option(fc.integer({ min: -2, max: 3 })), { maxLength: 6 });
  fc.assert(
    fc.property(
      fc.array(card, { maxLength: 8 }),
      fc.integer({ min: 1, max: 6 }),
      (cards, counted) => {
        const field = fieldOf(cards);
        const { rows } = standingsOf(field, counted);
        const scores = new Map(field.map((one) => [one.playerId, new Map(one.scores)]));
        expect(comparable(rows)).toEqual(recomputed(scores, counted));
        expect(rows.map(({ place }) => place)).toEqual(rows.map(({ place }) => place).sort());
      },
    ),
    { seed: 1860, numRuns: 1000 },
  );
});

test(
  'so does a served board, through removals, merges and deletions',
  { timeout: 240_000 },
  async () => {
    const [SIZE, HOLES] = [6, 3];
    const kinds = [
      'remove',
      'readmit',
      'merge',
      'erase',
      ...Array<'play'>(8).fill('play'),
    ] as const;
    const step = fc.record({
      kind: fc.constantFrom(...kinds),
      who: fc.nat(59),
      hole: fc.integer({ min: 1, max: HOLES }),
      cards: fc.integer({ min: 1, max: 3 }),
    });
    const steps = fc.array(fc.noBias(step), { minLength: 30, maxLength: 30 });
    const seen = new Set<string>();

    async function check(
      script: typeof steps extends fc.Arbitrary<infer Steps> ? Steps : never,
      counted: number,
    ) {
      const holes = holesAt(...Array.from({ length: HOLES }, () => [0, 60] as const));
      const { id, organiser, players, score, view } = await hold(SIZE, { holes, counted });
      const { lifecycle } = world.server.services;
      /** Each player's results, in the order in which all were begun. */
      let results: { client: Client; hole: number; score: number }[] = [];
      const removed = new Set<Client>();
      const resultOf = (client: Client, hole: number) =>
        results.find((result) => result.client === client && result.hole === hole);

      for (const { kind, who, hole, cards } of script) {
        const index = who % players.length;
        const client = players[index]!;
        const entrant = { id, playerId: client.player.id };
        world.advance(1000);
        if (kind === 'play') {
          if (removed.has(client) || resultOf(client, hole)) continue;
          await score(client, hole, cards);
          results.push({ client, hole, score: 35 - cards });
        } else if (kind === 'remove' || kind === 'readmit') {
          await organiser.api.tournament[kind].mutate(entrant);
          if (kind === 'remove') removed.add(client);
          else if (removed.delete(client)) seen.add('readmission');
        } else if (players.length > 2) {
          players.splice(index, 1);
          const heir = players[0]!;
          if (kind === 'erase') await lifecycle.erase(client.player.id);
          else {
            await lifecycle.merge(client.player.id, heir.player.id);
            if (removed.has(client)) removed.add(heir);
            for (const result of results) if (result.client === client) result.client = heir;
            // Where both have played a hole, the first try stands.
            const first = results.filter(
              (result) => resultOf(result.client, result.hole) === result,
            );
            if (first.length < results.length) seen.add('clash');
            results = first;
          }
          seen.add(kind);
        }
        const scoresOf = (one: Client) =>
          new Map(
            results.flatMap((result) =>
              result.client === one ? [[result.hole, result.score]] : [],
            ),
          );
        const playing = players.filter((one) => !removed.has(one));
        const field = new Map(playing.map((one) => [one.player.id, scoresOf(one)]));
        expect(comparable((await view()).rows)).toEqual(recomputed(field, counted));
      }
    }

    await fc.assert(fc.asyncProperty(steps, fc.integer({ min: 1, max: HOLES }), check), {
      seed: 1861,
      numRuns: 6,
      endOnFailure: true,
    });
    expect([...seen].sort()).toEqual(['clash', 'erase', 'merge', 'readmission']);
  },
);
