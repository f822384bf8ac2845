// A tournament's standings, from its results alone.
import type { CardHole, TournamentRow } from '@under-par/protocol';

export interface Results {
  readonly playerId: string;
  readonly name: string;
  /** In any order. */
  readonly scores: readonly (readonly [hole: number, score: number])[];
}

export interface Standing extends TournamentRow {
  /** The best first. */
  readonly holes: readonly Omit<CardHole, 'replayId'>[];
}

export interface Standings {
  /** In order of place. Those who share one stay in the order in which they were given. */
  readonly rows: readonly Standing[];
  readonly byPlayer: ReadonlyMap<string | null, Standing>;
  /** By hole, how many have a result there. */
  readonly played: ReadonlyMap<number, number>;
}

/** Sums of thirds and sevenths are compared to this many decimals, so that equal ones are equal. */
const PRECISION = 1e6;

export function standingsOf(field: readonly Results[], counted: number): Standings {
  const scoresByHole = new Map<number, number[]>();
  for (const [hole, score] of field.flatMap(({ scores }) => scores)) {
    const scores = scoresByHole.get(hole) ?? [];
    scoresByHole.set(hole, scores);
    scores.push(score);
  }
  const awards = new Map([...scoresByHole].map(([hole, scores]) => [hole, awardsOf(scores)]));

  const totals = field.map(({ playerId, name, scores }) => {
    const holes = scores
      .map(([hole, score]) => {
        const { place = 0, of = 0, points = 0 } = awards.get(hole)?.get(score) ?? {};
        return { hole, score, place, of, points, counts: false };
      })
      .sort((a, b) => b.points - a.points || a.score - b.score || a.hole - b.hole);
    let [points, strokes] = [0, 0];
    for (const best of holes.slice(0, counted)) {
      best.counts = true;
      points += best.points;
      strokes += best.score;
    }
    points = Math.round(points * PRECISION) / PRECISION;
    return { place: 0, tied: false, playerId, name, points, strokes, played: holes.length, holes };
  });

  type Total = (typeof totals)[number];
  const compare = (a: Total, b: Total): number => b.points - a.points || a.strokes - b.strokes;
  const rows = totals.sort(compare);
  for (const [index, row] of rows.entries()) {
    const before = rows[index - 1];
    row.place = index + 1;
    if (!before || compare(before, row) !== 0) continue;
    row.place = before.place;
    row.tied = before.tied = true;
  }
  return {
    rows,
    byPlayer: new Map(rows.map((row) => [row.playerId, row])),
    played: new Map([...scoresByHole].map(([hole, { length }]) => [hole, length])),
  };
}

/** What each score earns at one hole: 100 × (1 + beaten + ½ tied) / n. */
function awardsOf(scores: number[]): Map<number, Pick<CardHole, 'place' | 'of' | 'points'>> {
  const sorted = scores.sort((a, b) => a - b);
  const of = sorted.length;
  return new Map(
    [...new Set(sorted)].map((score) => {
      const [first, last] = [sorted.indexOf(score), sorted.lastIndexOf(score)];
      const [beaten, tied] = [of - 1 - last, last - first];
      return [score, { place: first + 1, of, points: (100 * (1 + beaten + tied / 2)) / of }];
    }),
  );
}

/** Those in first place. Nobody wins without a result. */
export function championsOf({ rows }: Standings): string[] {
  return rows.flatMap(({ place, played, playerId }) => (place === 1 && played > 0 ? playerId : []));
}
