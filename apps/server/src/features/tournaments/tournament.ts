import type { Level } from '@under-par/engine';
import {
  parseRoomCode,
  type Plan,
  TOURNAMENT_CODE_LENGTH,
  type TournamentPhase,
  type TournamentSummary,
} from '@under-par/protocol';

import { earliest, latest } from '../../platform/clock';
import type { Window } from './windows';

export interface Hole extends Window {
  readonly number: number;
  /** Null until it opens. */
  readonly dealId: string | null;
  readonly closed: boolean;
  readonly dropped: boolean;
}

/** What its organiser chooses. */
export interface Terms {
  readonly name: string;
  readonly level: Level;
  readonly undo: boolean;
  readonly counted: number;
  readonly plan: Plan | null;
  readonly repeats: boolean;
}

export interface Tournament extends Terms {
  /** The name that a moderator hid. */
  readonly hiddenName: string | null;
  readonly id: string;
  readonly organiserId: string | null;
  readonly roomId: string | null;
  readonly nextCode: string | null;
  readonly weeklyAt: Date | null;
  readonly cancelled: boolean;
  readonly startsAt: Date;
  readonly endsAt: Date;
  readonly dueAt: Date | null;
  readonly revision: number;
  /** In order. */
  readonly holes: readonly Hole[];
}

/** An id as it is typed or read aloud. What cannot be one comes back empty, and finds nothing. */
export function parseId(text: string): string {
  return parseRoomCode(text, TOURNAMENT_CODE_LENGTH) ?? '';
}

export function phaseOf(
  { cancelled, startsAt, endsAt }: Pick<Tournament, 'cancelled' | 'startsAt' | 'endsAt'>,
  now: Date,
): TournamentPhase {
  if (cancelled || now >= endsAt) return 'finished';
  return now < startsAt ? 'upcoming' : 'running';
}

/** A hole's attempts name it so. */
export function contestIdOf(tournamentId: string, hole: number): string {
  return `${tournamentId}/${hole}`;
}

export function spanOf(windows: readonly Window[]): Pick<Tournament, 'startsAt' | 'endsAt'> {
  return {
    startsAt: earliest(windows.map(({ opensAt }) => opensAt)) ?? new Date(0),
    endsAt: latest(new Date(0), ...windows.map(({ closesAt }) => closesAt)),
  };
}

/** When a hole is next to be dealt or closed. */
export function nextDueOf(holes: readonly Hole[]): Date | null {
  const pending = holes.filter(({ closed }) => !closed);
  return earliest(pending.map((hole) => (hole.dealId === null ? hole.opensAt : hole.closesAt)));
}

/** What a list and a tournament's own page both say of it. */
export function headOf(
  tournament: Pick<Tournament, 'id' | 'name' | 'weeklyAt' | 'cancelled' | 'startsAt' | 'endsAt'>,
  now: Date,
): Omit<TournamentSummary, 'players' | 'champions'> {
  const { id, name, cancelled } = tournament;
  return {
    id,
    name,
    cancelled,
    weekly: tournament.weeklyAt !== null,
    phase: phaseOf(tournament, now),
    startsAt: tournament.startsAt.toISOString(),
    endsAt: tournament.endsAt.toISOString(),
  };
}
