import {
  act,
  type Attempt,
  cardsLeft,
  isCleared,
  parseBoard,
  type Rules,
  startAttempt,
  unwrap,
} from '@under-par/engine';

import { type AnswerLog, seatKey } from '../racer';
import type { Query } from '../site';

interface SeatRow {
  readonly id: string;
  readonly playerId: string;
  /** Null for a Medal. */
  readonly raceId: string | null;
  readonly format: 'sprint' | 'speed' | null;
  readonly place: number | null;
  readonly ended: boolean;
  readonly rules: Rules;
  readonly board: string;
  readonly summary: readonly unknown[];
  readonly batches: readonly (readonly [seq: number, actions: string, timeMs: number])[];
}

interface Seat extends SeatRow {
  /** What its log amounts to. */
  readonly attempt: Attempt;
}

const SEATS = `
  SELECT attempt.id, attempt."playerId", seat."raceId", race.format, seat.place, deal.rules, deal.board,
    race."settledAt" IS NOT NULL AND attempt."finalAt" IS NOT NULL AS ended,
    json_build_array(seq, line, seen, "cardsLeft", "bestScore", "bestLine", "bestMs") AS summary,
    (
      SELECT coalesce(json_agg(json_build_array(
        seq, actions, extract(epoch FROM at - "startedAt") * 1000
      ) ORDER BY seq), '[]') FROM batch WHERE "attemptId" = attempt.id
    ) AS batches
  FROM attempt
  LEFT JOIN seat ON seat."attemptId" = attempt.id
  LEFT JOIN race ON race.id = seat."raceId"
  JOIN deal ON deal.id = attempt."dealId"`;

export interface Audit {
  readonly actions: number;
  readonly races: number;
  /** The sprints' seats that cleared. */
  readonly cleared: number;
  /** Empty when all is well. */
  readonly findings: readonly string[];
}

/** Compares what the racers were told with what is stored, once they have all stopped. */
export async function audit(query: Query, answers: AnswerLog): Promise<Audit> {
  const seats = (await query<SeatRow>(SEATS)).map((row) => ({ ...row, attempt: replay(row) }));
  const races = new Map<string, Seat[]>();
  for (const seat of seats) {
    if (seat.raceId) races.set(seat.raceId, [...(races.get(seat.raceId) ?? []), seat]);
  }
  const ids = new Set(seats.map(({ id }) => id));
  const places = new Map(
    seats.map((seat) => [seatKey(seat.raceId ?? '', seat.playerId), seat.place]),
  );
  return {
    actions: seats.reduce((sum, { attempt }) => sum + attempt.seq, 0),
    races: races.size,
    cleared: seats.filter(hasWonSprint).length,
    findings: [
      ...answers.errors,
      ...[...answers.logs.keys()].filter((id) => !ids.has(id)).map((id) => `${id} is not stored`),
      ...seats.flatMap((seat) => checkLog(seat, answers.logs.get(seat.id) ?? '')),
      ...[...races].flatMap(([id, rivals]) => checkPlaces(id, rivals)),
      ...[...answers.places]
        .filter(([key, told]) => places.get(key) !== told)
        .map(([key, told]) => `${key} was told place ${told}, but has ${String(places.get(key))}`),
    ],
  };
}

/** Stops at a gap in the log, or at an action that the rules refuse. */
function replay({ rules, board, batches }: SeatRow): Attempt {
  let attempt: Attempt = startAttempt(rules, unwrap(parseBoard(board)));
  for (const [seq, actions, timeMs] of batches) {
    const next = act(attempt, actions, timeMs);
    if (seq !== attempt.seq || !next.ok) break;
    attempt = next.value;
  }
  return attempt;
}

/** Every action sent has been answered, so a log is the acknowledged ones and no others. */
function checkLog({ id, batches, summary, attempt }: Seat, acknowledged: string): string[] {
  const log = batches.map(([, actions]) => actions).join('');
  if (log !== acknowledged) return [`${id} stores "${log}", not "${acknowledged}"`];
  const { seq, position, seen, best } = attempt;
  if (seq !== log.length) return [`The log of ${id} breaks at ${seq}`];
  const due = [seq, position.line, seen, cardsLeft(position), best.score, best.line, best.timeMs];
  return summary.join() === due.join() ? [] : [`${id} is ${summary.join()}, not ${due.join()}`];
}

function hasWonSprint({ format, attempt }: Seat): boolean {
  return format === 'sprint' && isCleared(attempt.position);
}

/** In a sprint, those who cleared share out the first places. At the end the rest follow by score, then time. */
function checkPlaces(raceId: string, seats: readonly Seat[]): string[] {
  const winners = seats.filter(hasWonSprint);
  const rest = seats.filter((seat) => !winners.includes(seat));
  const beats = ({ attempt: { best: a } }: Seat, { attempt: { best: b } }: Seat): boolean =>
    (a.score - b.score || a.timeMs - b.timeMs) < 0;
  const placeOf = (seat: Seat): number | null =>
    seat.ended ? winners.length + 1 + rest.filter((one) => beats(one, seat)).length : null;
  const agree =
    winners.every((_, index) => winners.some(({ place }) => place === index + 1)) &&
    rest.every((seat) => seat.place === placeOf(seat));
  return agree ? [] : [`The places of race ${raceId} do not follow from its logs`];
}
