import { refuse, type Result } from '@under-par/engine';
import {
  type ConfigureRoomInput,
  type CreateRoomInput,
  LIMITS,
  parseRoomCode,
  RACE_TIMES,
  type RoomView,
} from '@under-par/protocol';

import type { Db } from '../db/database';
import type { DealStock } from '../deals/stock';
import type { Environment } from '../environment';
import { phaseOf, type Race } from '../races/race';
import type { Races } from '../races/service';
import { lockLatestRace } from '../races/store';
import type { RoomReader } from './reader';
import {
  type Attendance,
  isMember,
  longestAbsent,
  newRoomCode,
  presentMembers,
  type Room,
} from './room';
import * as store from './store';

type RoomError = 'unknown-room' | 'room-full' | 'not-member' | 'not-host';
type Answer = Promise<Result<RoomView, RoomError>>;

/** A room and its latest race, both locked. */
interface Locked extends Attendance {
  readonly tx: Db;
  readonly room: Room;
  readonly race: Race | undefined;
}

type Outcome = 'changed' | 'unchanged' | 'started' | 'out-of-deals' | RoomError;

export class Rooms {
  constructor(
    private readonly env: Environment,
    private readonly uses: {
      reader: RoomReader;
      races: Races;
      deals: DealStock;
    },
  ) {}

  async create(hostId: string, input: CreateRoomInput): Answer {
    const { db, clock, random } = this.env;
    const { level, capSeconds = RACE_TIMES.defaultCapSeconds } = input;
    const room = { code: newRoomCode(random), hostId, level, capSeconds };
    const created = await db.$transaction((tx) => store.insertRoom(tx, room, clock.now()));
    return created ? this.uses.reader.view(room.code, hostId) : this.create(hostId, input);
  }

  async get(playerId: string | null, text: string): Answer {
    const code = parseRoomCode(text);
    if (code === undefined) return refuse('unknown-room');
    if (playerId !== null)
      await store.touchMember(this.env.db, code, playerId, this.env.clock.now());
    return this.uses.reader.view(code, playerId);
  }

  /** Makes the player a member. In a countdown they are seated too; later, for the next race. */
  join(playerId: string, code: string): Answer {
    return this.#change(playerId, code, async (locked) => {
      const { tx, room, race, now } = locked;
      const arrives = !isMember(room, playerId);
      if (arrives) {
        if (room.members.length >= LIMITS.seatsInRoom) {
          const absent = longestAbsent(room, locked);
          if (!absent) return 'room-full';
          await store.deleteMember(tx, room.id, absent.playerId);
        }
        await store.insertMember(tx, room.id, playerId, now);
        if (room.members.length === 0) await store.updateRoom(tx, room.id, { hostId: playerId });
      }
      const takesSeat = race && (await this.uses.races.seat(tx, race, playerId, now));
      return arrives || takesSeat ? 'changed' : 'unchanged';
    });
  }

  /** Gives up the player's membership, their attempt in a running race, and the host's role. */
  leave(playerId: string, code: string): Answer {
    return this.#change(playerId, code, async (locked) => {
      const { tx, race, now } = locked;
      // With no deal in stock this runs a second time, when they have already left.
      if (!isMember(locked.room, playerId))
        return (await this.#rematchIfAgreed(locked)) ?? 'unchanged';
      await store.deleteMember(tx, locked.room.id, playerId);
      if (race) await this.uses.races.withdraw(tx, race, playerId, now);
      const members = locked.room.members.filter((member) => member.playerId !== playerId);
      const room = { ...locked.room, members };
      const heir = presentMembers(room, locked)[0] ?? members[0];
      if (room.hostId === playerId && heir) {
        await store.updateRoom(tx, room.id, { hostId: heir.playerId });
      }
      return (await this.#rematchIfAgreed({ ...locked, room })) ?? 'changed';
    });
  }

  configure(playerId: string, { code, ...settings }: ConfigureRoomInput): Answer {
    return this.#change(playerId, code, async ({ tx, room }) => {
      if (!isHost(room, playerId)) return 'not-host';
      await store.updateRoom(tx, room.id, settings);
      return 'changed';
    });
  }

  /** Sets a ready mark. After a race, the last of those present to set theirs starts the next. */
  ready(playerId: string, code: string, ready: boolean): Answer {
    return this.#change(playerId, code, async (locked) => {
      const { tx, room, race } = locked;
      const own = room.members.find((member) => member.playerId === playerId);
      if (!own) return 'not-member';
      if (isUnderWay(race)) return 'unchanged';
      await store.setReady(tx, room.id, playerId, ready);
      const members = room.members.map((member) => (member === own ? { ...own, ready } : member));
      const rematch = await this.#rematchIfAgreed({ ...locked, room: { ...room, members } });
      return rematch ?? (own.ready === ready ? 'unchanged' : 'changed');
    });
  }

  start(playerId: string, code: string): Answer {
    return this.#change(playerId, code, async (locked) => {
      if (!isHost(locked.room, playerId)) return 'not-host';
      return isUnderWay(locked.race) ? 'unchanged' : this.#startRace(locked);
    });
  }

  async #rematchIfAgreed(locked: Locked): Promise<Outcome | undefined> {
    const present = presentMembers(locked.room, locked);
    const agreed = present.length > 0 && present.every((member) => member.ready);
    const over = phaseOf(locked.race, locked.now) === 'finished';
    return agreed && over ? this.#startRace(locked) : undefined;
  }

  async #startRace(locked: Locked): Promise<Outcome> {
    const { tx, room, race } = locked;
    const created = await this.uses.races.create(tx, {
      roomId: room.id,
      number: (race?.number ?? 0) + 1,
      level: room.level,
      capSeconds: room.capSeconds,
      playerIds: presentMembers(room, locked).map((member) => member.playerId),
    });
    if (!created) return 'out-of-deals';
    await store.clearReady(tx, room.id);
    return 'started';
  }

  /** Runs a change under the room's lock, tells the room, and answers with the room as it now is. */
  async #change(
    playerId: string,
    text: string,
    change: (locked: Locked) => Promise<Outcome>,
  ): Answer {
    const { db, clock, announcer } = this.env;
    // This also notes that the caller is present, and settles a race that is overdue.
    const before = await this.get(playerId, text);
    if (!before.ok) return before;
    const { code, level } = before.value;

    const watchers = await announcer.watchers(code);
    const outcome = await db.$transaction(async (tx) => {
      const room = await store.lockRoom(tx, code);
      if (!room) return 'unknown-room';
      const race = await lockLatestRace(tx, room.id);
      return change({ tx, room, race, watchers, now: clock.now() });
    });

    if (outcome === 'out-of-deals') {
      await this.uses.deals.add(level);
      return this.#change(playerId, code, change);
    }
    if (outcome === 'started') this.uses.deals.refill();
    if (outcome === 'started' || outcome === 'changed') announcer.roomChanged(code);
    else if (outcome !== 'unchanged') return refuse(outcome);
    return this.uses.reader.view(code, playerId);
  }
}

function isHost(room: Room, playerId: string): boolean {
  return room.hostId === playerId && isMember(room, playerId);
}

function isUnderWay(race: Race | undefined): boolean {
  return race?.settledAt === null;
}
