import { COLUMN_CARDS } from '@under-par/engine';
import type { Day, HoleView, RoundView } from '@under-par/protocol';

export interface Scored {
  readonly perfect: number;
  readonly score: number | null;
}

export function roundHref(day: Day): string {
  return `/daily?day=${day}`;
}

export function holeHref(day: Day, hole: number): string {
  return `/daily/${day}/${hole}`;
}

export function practiceHref(day: Day, hole: number): string {
  return `${holeHref(day, hole)}/practice`;
}

/** A scorecard's picture. Browsers and chat programs cache it, so the address changes with `shows`. */
export function pictureHref(day: Day, playerId: string, shows: readonly unknown[]): string {
  return `/daily/${day}/card/${playerId}?v=${encodeURIComponent(shows.join('_'))}`;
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

/** Whether a hole's practice, replays and forks are open to the player. */
export function isOpen({ closesInMs }: RoundView, { entry }: HoleView): boolean {
  return closesInMs === null || entry?.final === true;
}

/** Whether the round closed on a hole that the player had only looked at. */
export function isUnplayed({ entry }: HoleView): boolean {
  return entry !== null && entry.expired && entry.posted === null && entry.best === COLUMN_CARDS;
}

/** The whole minutes for which a round stays open, rounded up. */
export function minutesLeft({ closesInMs }: RoundView): number {
  return Math.ceil((closesInMs ?? 0) / 60_000);
}

/** The next hole with no result yet, starting after this one and wrapping round. */
export function nextHole(round: RoundView, after = 0): HoleView | undefined {
  return [...round.holes.slice(after), ...round.holes.slice(0, Math.max(0, after - 1))].find(
    (hole) => isPlayable(round, hole) && (hole.entry?.posted ?? null) === null,
  );
}

/** Where to go after a hole: to the next one, or with none left, to the scorecard. */
export function nextStepAfter(
  round: RoundView,
  hole: number,
): { to: 'nextHole' | 'card'; href: string } {
  const next = nextHole(round, hole);
  return next
    ? { to: 'nextHole', href: holeHref(round.day, next.hole) }
    : { to: 'card', href: roundHref(round.day) };
}
