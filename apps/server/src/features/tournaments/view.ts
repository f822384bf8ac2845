import type {
  TournamentHole,
  TournamentNews,
  TournamentPage,
  TournamentRow,
} from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import type { Board } from './boards';
import type { Standing } from './points';
import { headOf, type Hole } from './tournament';

const ROWS_IN_PAGE = 25;

export function rowOf(standing: Standing): TournamentRow {
  const { place, tied, playerId, name, points, strokes, played } = standing;
  return { place, tied, playerId, name, points, strokes, played };
}

/** A page's cursor is the number of rows before it. */
export function pageOf(
  { rows, byPlayer }: Board,
  playerId: string | null,
  from = 0,
): TournamentPage {
  const me = byPlayer.get(playerId);
  const end = from + ROWS_IN_PAGE;
  return {
    rows: rows.slice(from, end).map(rowOf),
    me: me ? rowOf(me) : null,
    next: end < rows.length ? String(end) : null,
  };
}

export function newsOf(
  board: Board,
  playerId: string | null,
  { now, inviteOrigin }: { now: Date; inviteOrigin: string | undefined },
): TournamentNews {
  const { tournament, byPlayer, removed } = board;
  const { id, level, undo, counted, plan, repeats, nextCode, organiserId } = tournament;
  const isOrganiser = playerId !== null && playerId === organiserId;
  const isRemoved = removed.some((entrant) => entrant.playerId === playerId);
  return {
    ...headOf(tournament, now),
    level,
    undo,
    counted,
    plan,
    repeats,
    nextId: nextCode,
    inviteUrl: inviteOrigin === undefined ? null : `${inviteOrigin}/tournament/${id}`,
    holes: tournament.holes.map((hole) => holeView(hole, board, now)),
    players: board.rows.length,
    ...pageOf(board, playerId),
    role: isRemoved ? 'removed' : byPlayer.has(playerId) ? 'player' : 'visitor',
    isOrganiser,
    removed: isOrganiser ? removed.map(({ playerId: id, name }) => ({ id, name })) : [],
  };
}

function holeView(hole: Hole, { played }: Board, now: Date): TournamentHole {
  const { number, opensAt, closesAt, closed, dealId, dropped } = hole;
  return {
    hole: number,
    opensAt: opensAt.toISOString(),
    closesAt: closesAt.toISOString(),
    opensInMs: msBetween(now, opensAt),
    closesInMs: msBetween(now, closesAt),
    void: dropped ? 'dropped' : closed && dealId === null ? 'missed' : null,
    played: played.get(number) ?? 0,
  };
}
