import { ok, refuse, type Result } from '@under-par/engine';
import { parseRoomCode, type RefusalCode } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { DueWork } from '../../platform/sweeper';
import { dealing, type TakeDeal } from '../deals/dealing';
import type { DealStock } from '../deals/stock';
import type { Environment } from '../environment';
import { isDue } from '../races/race';
import type { Races } from '../races/service';
import { findLatestRace } from '../races/store';
import { comingsAndGoings, droppedFrom, isAway, lineupOf, type Scene } from './attendance';
import { noteCall, noteStart, noteWatchers } from './member-store';
import type { RoomKey } from './room';
import { findFirstDue, findRoomKey, getRoom, lockRoom, updateRoom } from './store';
import { agreesOnRematch, nextLapse, successorsOf } from './waiting';

/** A room and its latest race, both locked. */
export interface Locked extends Scene {
  readonly tx: Db;
}

/** A change to a room. It refuses before it writes. `start` is a change that also starts a race. */
export type Change = (locked: Locked) => Promise<'changed' | 'unchanged' | 'start' | RefusalCode>;

/** Whether time or presence has left something in a room to be written down. */
export function needsKeeping(scene: Scene): boolean {
  const { room, race, now } = scene;
  const { came, went } = comingsAndGoings(scene);
  return (
    came.length + went.length + Object.keys(successorsOf(scene)).length > 0 ||
    (race !== undefined && isDue(race, now)) ||
    agreesOnRematch(scene) ||
    isLate(room.dueAt, nextLapse(scene))
  );
}

/**
 * Every write to a room goes through here. Around each, it does what follows by itself: it notes
 * who came and went, passes on vacant roles, and starts a rematch that all have agreed on.
 */
export class RoomKeeper implements DueWork {
  constructor(
    private readonly env: Environment,
    private readonly races: Races,
    private readonly deals: DealStock,
  ) {}

  /** The room that a typed code leads this player to. */
  async find(text: string, playerId: string | null): Promise<Result<RoomKey, 'unknown-room'>> {
    const code = parseRoomCode(text);
    const key = code === undefined ? undefined : await findRoomKey(this.env.db, code, playerId);
    return key ? ok(key) : refuse('unknown-room');
  }

  /** The same, for a call that shows the player to be present. */
  async call(text: string, playerId: string | null): Promise<Result<RoomKey, 'unknown-room'>> {
    const { db, clock } = this.env;
    const found = await this.find(text, playerId);
    if (found.ok && playerId !== null) await noteCall(db, found.value.id, playerId, clock.now());
    return found;
  }

  /** Makes a player's change under the room's lock, and then tells the room. */
  async command(
    text: string,
    playerId: string,
    change: Change,
  ): Promise<Result<RoomKey, RefusalCode>> {
    const found = await this.call(text, playerId);
    return found.ok ? this.keep(found.value, change) : found;
  }

  async keep(key: RoomKey, change?: Change): Promise<Result<RoomKey, RefusalCode>> {
    const { announcer } = this.env;
    const watchers = (await announcer.watchers(key.code)).playerIds;
    const { outcome, code, news } = await dealing(this.env, this.deals, (tx, takeDeal) =>
      this.#keepLocked({ tx, takeDeal, id: key.id, watchers }, change),
    );
    if (code !== key.code) announcer.codeRetired(key.code);
    if (news) announcer.roomChanged(code);
    const done = outcome === 'changed' || outcome === 'unchanged' || outcome === 'start';
    return done ? ok({ id: key.id, code }) : refuse(outcome);
  }

  async runDue(now: Date): Promise<Date | null> {
    const due = await findFirstDue(this.env.db);
    if (due && due.dueAt <= now) await this.keep(due);
    return due?.dueAt ?? null;
  }

  async #keepLocked(
    within: { tx: Db; takeDeal: TakeDeal; id: string; watchers: ReadonlySet<string> },
    change: Change | undefined,
  ) {
    const { tx, takeDeal, id, watchers } = within;
    await lockRoom(tx, id);
    const now = this.env.clock.now();
    const [race, settled] = await this.races.lockLatest(tx, id, now);
    const found = { tx, watchers, now, race, room: await getRoom(tx, id, now) };
    const before = await tidy(found);

    const outcome = (await change?.(before)) ?? 'unchanged';
    const changed = outcome === 'changed' || outcome === 'start';
    const after = changed ? await tidy(await reread(before)) : before;
    const { room } = after;

    const starts = outcome === 'start' || agreesOnRematch(after);
    if (starts) {
      const dealId = await takeDeal(room.level);
      const racers = lineupOf(after).map((one) => ({ ...one, absent: isAway(after, one) }));
      await this.races.create(tx, { room, last: after.race, dealId, racers }, now);
      const reservedIds = droppedFrom(after).map(({ playerId }) => playerId);
      await noteStart(tx, id, reservedIds);
    }
    const dueAt = nextLapse(after);
    if (dueAt?.getTime() !== room.dueAt?.getTime()) await updateRoom(tx, id, { dueAt });
    return { outcome, code: room.code, news: settled || before !== found || changed || starts };
  }
}

/** Writes down who came and went, and fills vacant roles. With nothing to do it gives `locked` back. */
async function tidy(locked: Locked): Promise<Locked> {
  const { tx, room, now } = locked;
  const traffic = comingsAndGoings(locked);
  await noteWatchers(tx, room.id, traffic, now);
  const noted =
    traffic.came.length + traffic.went.length > 0
      ? { ...locked, room: await getRoom(tx, room.id, now) }
      : locked;

  const successors = successorsOf(noted);
  if (Object.keys(successors).length === 0) return noted;
  await updateRoom(tx, room.id, successors);
  return { ...noted, room: { ...noted.room, ...successors } };
}

async function reread(locked: Locked): Promise<Locked> {
  const { tx, room, now } = locked;
  return {
    ...locked,
    room: await getRoom(tx, room.id, now),
    race: locked.race && (await findLatestRace(tx, room.id)),
  };
}

/** Whether a stored alarm would miss a lapse. One that rings early is only set again. */
function isLate(alarm: Date | null, lapse: Date | null): boolean {
  return lapse !== null && (alarm === null || alarm > lapse);
}
