import { ok, refuse, type Result } from '@under-par/engine';
import {
  BOT_STRENGTHS,
  type CreateRoomInput,
  LIMITS,
  parseName,
  RACE_TIMES,
  type RaceSettings,
  type ReactAnswer,
  type Reaction,
  type RefusalCode,
  type RoomView,
} from '@under-par/protocol';

import { after } from '../../platform/clock';
import type { Environment } from '../environment';
import { isUnderWay } from '../races/race';
import type { Races } from '../races/service';
import { isPresent, lineupOf, queueOf } from './attendance';
import { seatBot } from './hosting';
import type { Change, Locked, RoomKeeper } from './keeper';
import {
  deleteBots,
  deleteMember,
  findMemberName,
  insertMember,
  setStance,
  updateMember,
} from './member-store';
import type { RoomReader } from './reader';
import { isRemoved, memberOf, newRoomCode, peopleOf, type RoomKey } from './room';
import { findCasualRoom, insertRoom, type NewRoom, updateRoom } from './store';

type Answer = Promise<Result<RoomView, RefusalCode>>;

const DEFAULTS: RaceSettings = {
  level: 'easy',
  capSeconds: RACE_TIMES.defaultCapSeconds,
  format: 'sprint',
  matchLength: 1,
};

/** What any player can do with a room. */
export class Rooms {
  constructor(
    private readonly env: Environment,
    private readonly uses: { keeper: RoomKeeper; reader: RoomReader; races: Races },
  ) {}

  async create(ownerId: string, { name: text, ...settings }: CreateRoomInput): Answer {
    const name = text === undefined ? ok(null) : parseName(text);
    if (!name.ok) return name;
    const room = { ...DEFAULTS, ...settings, ownerId, name: name.value, casual: false };
    return ok(await this.uses.reader.view(await this.#open(room), ownerId));
  }

  /** Starts a race against three bots, in the room that the player last used for that if it is free. */
  async raceNow(ownerId: string, chosen: Partial<RaceSettings> = {}): Answer {
    const { db, clock } = this.env;
    const settings = { ...DEFAULTS, ...chosen };
    const { code } =
      (await findCasualRoom(db, ownerId, after(clock.now(), -RACE_TIMES.eveningMs))) ??
      (await this.#open({ ...settings, ownerId, name: null, casual: true }));
    return this.command(ownerId, code, async (locked) => {
      const { tx, room, race } = locked;
      if (isUnderWay(race)) return 'unchanged';
      await updateRoom(tx, room.id, settings);
      await setStance(tx, room.id, ownerId, 'racing');
      await deleteBots(tx, room.id);
      const cleared = { ...locked, room: { ...room, members: peopleOf(room) } };
      for (const strength of BOT_STRENGTHS) await seatBot(cleared, strength);
      return 'start';
    });
  }

  async get(playerId: string | null, code: string): Answer {
    const found = await this.uses.keeper.call(code, playerId);
    return found.ok ? ok(await this.uses.reader.view(found.value, playerId)) : found;
  }

  /**
   * Makes the player a member. In a countdown they are seated too; later, for the next race.
   * With every seat taken, a newcomer is refused unless they will wait for one.
   */
  join(playerId: string, code: string, wait = false): Answer {
    return this.command(playerId, code, async (locked) => {
      const { tx, room, now } = locked;
      if (isRemoved(room, playerId)) return 'removed';
      const own = memberOf(room, playerId);
      if (!own) {
        if (peopleOf(room).length >= LIMITS.membersInRoom) return 'club-full';
        if (!wait && queueOf(locked).length >= LIMITS.seatsInRoom) return 'room-full';
        await insertMember(tx, room.id, { playerId }, now);
      } else if (own.stance === 'out') await setStance(tx, room.id, playerId, 'racing');
      const takesSeat = own?.stance !== 'spectating' && (await this.#seat(locked, playerId));
      return !own || own.stance === 'out' || takesSeat ? 'changed' : 'unchanged';
    });
  }

  /** Gives up a seat and the host's role, and membership too unless the player stays a member. */
  leave(playerId: string, code: string, stayMember = false): Answer {
    return this.command(playerId, code, async ({ tx, room, race, now }) => {
      if (!memberOf(room, playerId)) return 'unchanged';
      if (stayMember) await setStance(tx, room.id, playerId, 'out');
      else await deleteMember(tx, room.id, playerId);
      if (race) await this.uses.races.withdraw(tx, race, playerId, now, 'left');
      return 'changed';
    });
  }

  /** Sets a ready mark. After a race, the last of those present to set theirs starts the next. */
  ready(playerId: string, code: string, ready: boolean): Answer {
    return this.command(playerId, code, async (locked) => {
      const { tx, room, race, now } = locked;
      const own = memberOf(room, playerId);
      if (!own || !isPresent(locked, own)) return 'not-member';
      if (isUnderWay(race)) {
        // The others' presses have just started the race that this one asks for.
        const joins = ready && lineupOf(locked).includes(own);
        return joins && (await this.#seat(locked, playerId)) ? 'changed' : 'unchanged';
      }
      if (own.ready === ready) return 'unchanged';
      await updateMember(tx, room.id, playerId, { ready, readyAt: now });
      return 'changed';
    });
  }

  /** Sits out the races to come, or queues for a seat again. */
  spectate(playerId: string, code: string, spectating: boolean): Answer {
    return this.command(playerId, code, async (locked) => {
      const { tx, room } = locked;
      const own = memberOf(room, playerId);
      if (!own || !isPresent(locked, own)) return 'not-member';
      const stance = spectating ? 'spectating' : 'racing';
      if (own.stance === stance) return 'unchanged';
      await setStance(tx, room.id, playerId, stance);
      if (!spectating) await this.#seat(locked, playerId);
      return 'changed';
    });
  }

  async react(playerId: string, text: string, reaction: Reaction): Promise<ReactAnswer> {
    const found = await this.uses.keeper.find(text, playerId);
    if (!found.ok) return found;
    const { id, code } = found.value;
    const name = await findMemberName(this.env.db, id, playerId);
    if (name === undefined) return refuse('not-member');
    this.env.announcer.reaction({ code, playerId, name, reaction });
    return { ok: true };
  }

  /** Makes a change, and answers with the room as it then is. */
  async command(playerId: string, code: string, change: Change): Answer {
    const done = await this.uses.keeper.command(code, playerId, change);
    return done.ok ? ok(await this.uses.reader.view(done.value, playerId)) : done;
  }

  async #seat({ tx, room, race, now }: Locked, playerId: string): Promise<boolean> {
    const reserved = memberOf(room, playerId)?.reserved ?? false;
    return race !== undefined && this.uses.races.seat(tx, race, { playerId, reserved }, now);
  }

  async #open(room: NewRoom): Promise<RoomKey> {
    const { db, clock, random } = this.env;
    const opened = await db.$transaction(async (tx) => {
      const key = await insertRoom(tx, { ...room, code: newRoomCode(random) }, clock.now());
      if (key) await insertMember(tx, key.id, { playerId: room.ownerId }, clock.now());
      return key;
    });
    return opened ?? this.#open(room);
  }
}
