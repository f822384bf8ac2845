import { isDeepStrictEqual } from 'node:util';

import { ok, refuse, type Result } from '@under-par/engine';
import { parseRoomCode, type RefusalCode, type RoomView } from '@under-par/protocol';
import pLimit from 'p-limit';

import type { Db } from '../../platform/db/database';
import { SharedReads } from '../../platform/db/shared-reads';
import { afterCommit, transaction } from '../../platform/db/transaction';
import type { Watchers } from '../../platform/sockets/announcer';
import type { DueWork } from '../../platform/sweeper';
import { Turns } from '../../platform/turns';
import type { Environment } from '../environment';
import { isDue, isUnderWay, type Races } from '../races';
import { watcherChanges } from './attendance';
import { isAdmitted, noteWatchers } from './member-store';
import { readResults } from './race-store';
import type { LockedRoom, RoomKey, RoomState } from './room';
import { startRace } from './start-race';
import * as store from './store';
import { type RoomSnapshot, roomView, sharedView } from './view';
import { agreesOnRematch, nextDeadline, successorsOf } from './waiting';

/** Writes to a locked room. To refuse, it gives a code before it has written anything. */
export type Edit = (locked: LockedRoom) => Promise<RefusalCode | undefined>;

/** Reads and commands each take this many of the pool's ten connections, so that a result finds one. */
const ROOMS_AT_ONCE = 4;

interface Updated {
  readonly state: RoomState;
  readonly refusal: RefusalCode | undefined;
}

/** The one way to read a room, and the one way to change it. */
export class RoomAccess implements DueWork {
  // After a change, every watcher who takes no patches reads it in the same instant.
  readonly #reads = new SharedReads<RoomSnapshot>();
  readonly #reading = pLimit(ROOMS_AT_ONCE);
  readonly #commanding = pLimit(ROOMS_AT_ONCE);
  /** By code. Commands that waited for one room's lock in the database would keep other rooms out. */
  readonly #turns = new Turns();

  constructor(
    private readonly env: Environment,
    private readonly races: Races,
  ) {}

  /** The room that a typed code leads this player to. */
  async find(text: string, playerId: string | null): Promise<Result<RoomKey, 'unknown-room'>> {
    const code = parseRoomCode(text);
    const key = code && (await store.findRoomKey(this.env.db, code, playerId));
    return key ? ok(key) : refuse('unknown-room');
  }

  /** The same, for someone who must be a member, and not have been sent away. */
  async findAsMember(
    text: string,
    playerId: string,
  ): Promise<Result<RoomKey, 'unknown-room' | 'not-member'>> {
    const found = await this.find(text, playerId);
    if (!found.ok) return found;
    const isMember = await isAdmitted(this.env.db, found.value.id, playerId, this.env.clock.now());
    return isMember ? found : refuse('not-member');
  }

  /** The same, for a call that counts as being present. */
  async visit(text: string, playerId: string | null): Promise<Result<RoomKey, 'unknown-room'>> {
    const { db, clock } = this.env;
    const code = parseRoomCode(text);
    const key = code && (await store.visitRoom(db, code, playerId, clock.now()));
    return key ? ok(key) : refuse('unknown-room');
  }

  /** Only reads. It never writes, and never calls anything that does. */
  async read(key: RoomKey): Promise<RoomState> {
    const { db, clock, announcer } = this.env;
    return store.readRoom(db, key, await announcer.watchers(key.code), clock.now());
  }

  /** Reads a room, and then does any work that is due in it, should no sweep have done so yet. */
  upToDate(key: RoomKey): Promise<RoomSnapshot> {
    const load = async (): Promise<RoomSnapshot> => {
      const read = await this.read(key);
      return this.#snapshotOf(hasWorkDue(read) ? (await this.update(key)).state : read);
    };
    return this.#reads.read(key.id, () => this.#reading(load));
  }

  /** Makes a player's edit, and answers with the room as it then is. */
  async command(
    text: string,
    playerId: string,
    edit: Edit,
  ): Promise<Result<RoomView, RefusalCode>> {
    const code = parseRoomCode(text);
    if (code === undefined) return refuse('unknown-room');
    const updated = await this.#turns.take(code, () =>
      this.#commanding(() => this.#command(code, playerId, edit)),
    );
    if (!updated) return refuse('unknown-room');
    if (updated.refusal) return refuse(updated.refusal);
    return ok(roomView(await this.#snapshotOf(updated.state), playerId));
  }

  /** Does what has fallen due in a room, and makes an edit that is no player's call. */
  async update(key: RoomKey, edit?: Edit): Promise<Updated> {
    const watchers = await this.env.announcer.watchers(key.code);
    return transaction(this.env.db, async (tx) => {
      await store.lockRoom(tx, key.id);
      return this.#updateLocked(tx, key, watchers, edit);
    });
  }

  /** Passes the host's role, or starts a rematch, once the wait for someone who is away is over. */
  async runDue(now: Date): Promise<Date | null> {
    const due = await store.findFirstDue(this.env.db);
    if (due?.dueAt && due.dueAt <= now) await this.update(due);
    return due?.dueAt ?? null;
  }

  async #command(code: string, playerId: string, edit: Edit): Promise<Updated | undefined> {
    const { db, clock, announcer } = this.env;
    const watchers = await announcer.watchers(code);
    return transaction(db, async (tx) => {
      const key = await store.visitRoom(tx, code, playerId, clock.now(), { lock: true });
      // The link may have been renewed during the wait for the lock.
      const isLed = key && (key.code === code || (await store.findRoomKey(tx, code, playerId)));
      return isLed ? this.#updateLocked(tx, { id: key.id, code }, watchers, edit) : undefined;
    });
  }

  /**
   * Does what has fallen due, makes an edit, and does what follows from that. If anything has
   * changed, the room's watchers are told after the commit.
   */
  async #updateLocked(tx: Db, key: RoomKey, watchers: Watchers, edit?: Edit): Promise<Updated> {
    const { clock, announcer, random } = this.env;
    const found = await store.readLocked(tx, key, watchers, clock.now());
    let locked = await this.#catchUp({ ...found, tx });
    const refusal = await edit?.(locked);
    if (edit && !refusal) locked = await this.#catchUp(await store.reread(locked));
    if (agreesOnRematch(locked)) {
      await startRace(this.races, random, locked);
      locked = await store.reread(locked);
    }
    const { room, race } = locked;
    const dueAt = nextDeadline(locked);
    if (!isDeepStrictEqual(dueAt, room.dueAt)) await store.updateRoom(tx, room.id, { dueAt });
    const state = { ...found, room, race };
    if (room.code !== found.room.code)
      afterCommit(tx, () => announcer.codeRetired(found.room.code));
    if (!isDeepStrictEqual(found, state)) afterCommit(tx, () => announcer.roomChanged(room.code));
    return { state, refusal };
  }

  async #snapshotOf(read: RoomState): Promise<RoomSnapshot> {
    const { db, clock, inviteOrigin } = this.env;
    const results = await readResults(db, read);
    // The times remaining are counted from this moment, and not from that of the read.
    const state = { ...read, now: clock.now() };
    return { ...state, shared: sharedView(state, results, inviteOrigin) };
  }

  /** Advances a race that is due, writes down who came and went, and fills vacant roles. */
  async #catchUp(from: LockedRoom): Promise<LockedRoom> {
    const { tx, room, race, now } = from;
    const isRaceDue = race !== undefined && isDue(race, now);
    if (isRaceDue) await this.races.advance(tx, race.id, now);
    if (race && isOffChannel(from)) await this.races.moveChannel(tx, race, room.code);
    const { came, went } = watcherChanges(from);
    await noteWatchers(tx, room.id, { came, went }, now);
    const locked = isRaceDue || came.length + went.length > 0 ? await store.reread(from) : from;

    const successors = successorsOf(locked);
    if (Object.keys(successors).length === 0) return locked;
    await store.updateRoom(tx, room.id, successors);
    return { ...locked, room: { ...locked.room, ...successors } };
  }
}

/** Whether `update` would write anything, even without an edit. */
function hasWorkDue(state: RoomState): boolean {
  const { room, race, now } = state;
  const { came, went } = watcherChanges(state);
  const deadline = nextDeadline(state);
  return (
    came.length + went.length + Object.keys(successorsOf(state)).length > 0 ||
    (race !== undefined && isDue(race, now)) ||
    isOffChannel(state) ||
    agreesOnRematch(state) ||
    // A stored time that is too early does no harm: the sweep finds nothing to do, and moves it.
    (deadline !== null && (room.dueAt === null || room.dueAt > deadline))
  );
}

/** True once the code is renewed, and of a race that a node of the first release has started. */
function isOffChannel({ room, race }: RoomState): boolean {
  if (!race || !isUnderWay(race)) return false;
  return [race, ...race.seats.map(({ attempt }) => attempt)].some(
    (one) => one.channel !== room.code,
  );
}
