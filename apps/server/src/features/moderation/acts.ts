// All that a moderator or the operator can do. Each act can be undone, and is logged.
import { ok, refuse, type Result } from '@under-par/engine';
import type { ActKind, RefusalCode } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { findPerson, lockPlayers, type Person, setNameHidden, setRights } from '../players';
import { findRecentRivals } from '../ratings';
import { setRoomNameHidden } from '../rooms';
import { lockTournamentsOf, setTournamentNameHidden } from '../tournaments';
import { findOwner, hasAccount, logAct } from './act-store';
import { ban, hideResults } from './hiding';
import { closeReports, findThing, reopenReports } from './report-store';

export interface Act {
  readonly kind: ActKind;
  /** A player's, unless the act is on a result, a room or a tournament. */
  readonly id: string;
  readonly undo: boolean;
}

export type ActError = Extract<
  RefusalCode,
  | 'unknown-player'
  | 'unknown-attempt'
  | 'unknown-room'
  | 'unknown-tournament'
  | 'no-account'
  | 'is-moderator'
  | 'own-player'
  | 'banned'
>;

interface Doing {
  readonly tx: Db;
  readonly player: Person;
  /** The id of the result, the room or the tournament. */
  readonly target: string;
  readonly undo: boolean;
  readonly now: Date;
}

const WORK: Record<ActKind, (doing: Doing) => Promise<void>> = {
  name: ({ tx, player, undo }) => setNameHidden(tx, player.id, !undo),
  room: ({ tx, target, undo }) => setRoomNameHidden(tx, target, !undo),
  tournament: ({ tx, target, undo }) => setTournamentNameHidden(tx, target, !undo),
  result: ({ tx, player, target, undo }) =>
    hideResults(tx, { playerId: player.id, undo, cause: 'result', only: target }),
  results: ({ tx, player, undo }) =>
    hideResults(tx, { playerId: player.id, undo, cause: 'results' }),
  dismiss: ({ tx, player, undo, now }) =>
    undo ? reopenReports(tx, player.id) : closeReports(tx, player.id, now),
  moderator: ({ tx, player, undo }) => setRights(tx, player.id, { moderator: !undo }),
  async ban({ tx, player, undo, now }) {
    if ((player.bannedAt !== null) === undo) await ban(tx, { playerId: player.id, undo }, now);
  },
};

/** Gives the id of the player whom it concerns. With no `moderatorId`, it is the operator's act. */
export async function perform(
  tx: Db,
  act: Act,
  { moderatorId, now }: { moderatorId: string | null; now: Date },
): Promise<Result<string, ActError>> {
  const { kind, undo } = act;
  const subject = await findSubject(tx, act);
  if (!subject.ok) return subject;
  const { playerId, target } = subject.value;
  const rivals = kind === 'ban' ? await findRecentRivals(tx, playerId, now) : [];
  await lockPlayers(tx, [playerId, ...rivals]);
  const player = await findPerson(tx, playerId);
  if (!player) return refuse('unknown-player');
  // They were merged a moment ago.
  if (player.id !== playerId) return perform(tx, act, { moderatorId, now });
  await lockTournamentsOf(tx, [playerId]);

  if (kind === 'ban' && !undo && player.moderator) return refuse('is-moderator');
  if (playerId === moderatorId) return refuse('own-player');
  if (kind === 'moderator' && !undo) {
    if (player.bannedAt) return refuse('banned');
    if (!(await hasAccount(tx, playerId))) return refuse('no-account');
  }
  await WORK[kind]({ tx, player, target: target ?? playerId, undo, now });
  await logAct(tx, {
    kind,
    undo,
    target,
    playerId,
    moderatorId,
    byOperator: moderatorId === null,
    at: now,
  });
  return ok(playerId);
}

async function findSubject(
  db: Db,
  { kind, id }: Act,
): Promise<Result<{ playerId: string; target: string | null }, ActError>> {
  if (kind === 'room' || kind === 'tournament') {
    const thing = await findThing(db, kind, id);
    return thing ? ok({ playerId: thing.playerId, target: thing.id }) : refuse(`unknown-${kind}`);
  }
  if (kind === 'result') {
    const playerId = await findOwner(db, id);
    return playerId === undefined ? refuse('unknown-attempt') : ok({ playerId, target: id });
  }
  const player = await findPerson(db, id);
  return player ? ok({ playerId: player.id, target: null }) : refuse('unknown-player');
}
