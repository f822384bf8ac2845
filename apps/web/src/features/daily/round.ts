import type { Day, HoleView, RoundView } from '@under-par/protocol';

interface Scored {
  readonly perfect: number;
  readonly score: number | null;
}

export function roundHref(day: Day): string {
  return `/daily?day=${day}`;
}

export function holeHref(day: Day, hole: number): string {
  return `/daily/${day}/${hole}`;
}

export function scoresOf({ holes }: RoundView): Scored[] {
  return holes.map(({ perfect, entry }) => ({ perfect, score: entry?.posted ?? null }));
}

/** Over the holes that have a result. */
export function totalsOf(holes: readonly Scored[]): {
  holes: number;
  score: number;
  perfect: number;
} {
  const played = holes.filter(({ score }) => score !== null);
  return {
    holes: played.length,
    score: played.reduce((sum, { score }) => sum + (score ?? 0), 0),
    perfect: played.reduce((sum, { perfect }) => sum + perfect, 0),
  };
}

/** Whether a ranked attempt at this hole can be begun or resumed. */
export function isPlayable({ day, today }: RoundView, { entry }: HoleView): boolean {
  return entry ? !entry.final : day === today;
}

/** The next hole with no result yet, going round from this one. */
export function nextHole(round: RoundView, after = 0): HoleView | undefined {
  return [...round.holes.slice(after), ...round.holes.slice(0, Math.max(0, after - 1))].find(
    (hole) => isPlayable(round, hole) && (hole.entry?.posted ?? null) === null,
  );
}
