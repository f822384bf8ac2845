import { ok, refuse, type Result } from '@under-par/engine';
import {
  BOT_STRENGTHS,
  type CreateRoomInput,
  DEFAULT_FORMAT,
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
import { transaction } from '../../platform/db/transaction';
import type { Environment } from '../environment';
import { isUnderWay, type Races } from '../races';
import type { RoomAccess } from './access';
import { isPresent, lineupOf, queueOf } from './attendance';
import { addBots } from './hosting';
import {
  deleteBots,
  deleteMember,
  findMemberName,
  insertMembers,
  setStance,
  updateMember,
} from './member-store';
import { isRemoved, type LockedRoom, memberOf, newRoomCode, peopleOf, type RoomKey } from './room';
import { startRace } from './start-race';
import { findCasualRoom, insertRoom, type NewRoom, reread, updateRoom } from './store';
import { roomView } from './view';

type Answer = Promise<Result<RoomView, RefusalCode>>;

const DEFAULTS: RaceSettings = {
  level: 'easy',
  capSeconds: RACE_TIMES.defaultCapSeconds,
  format: DEFAULT_FORMAT,
  matchLength: 1,
  undo: true,
};

/** What any player can do with a room. */
export class Rooms {
  constructor(
    private readonly env: Environment,
    private readonly access: RoomAccess,
    private readonly races: Races,
  ) {}

  async create(ownerId: string, { name: text, ...settings }: CreateRoomInput): Answer {
    const name = text === undefined ? ok(null) : parseName(text, 'gathering');
    if (!name.ok) return name;
    const room = { ...DEFAULTS, ...settings, ownerId, name: name.value, casual: false };
    return ok(roomView(await this.access.upToDate(await this.#open(room)), ownerId));
  }

  /** Starts a race against three bots. It reuses the room of the last such race, if that is free. */
  async raceNow(ownerId: string, chosen: Partial<RaceSettings> = {}): Answer {
    const { db, clock } = this.env;
    const settings = { ...DEFAULTS, ...chosen };
    const reused = await findCasualRoom(db, ownerId, after(clock.now(), -RACE_TIMES.eveningMs));
    const { code } =
      reused ?? (await this.#open({ ...settings, ownerId, name: null, casual: true }));
    return this.access.command(code, ownerId, async (locked) => {
      const { tx, room, race } = locked;
      if (isUnderWay(race)) return;
      if (reused) {
        await updateRoom(tx, room.id, settings);
        await setStance(tx, room.id, ownerId, 'racing');
        await deleteBots(tx, room.id);
      }
      await addBots({ ...locked, room: { ...room, members: peopleOf(room) } }, BOT_STRENGTHS);
      await startRace(this.races, this.env.random, await reread(locked));
    });
  }

  async get(playerId: string | null, code: string): Answer {
    const found = await this.access.visit(code, playerId);
    if (!found.ok) return found;
    const snapshot = await this.access.upToDate(found.value);
    // The link has been renewed meanwhile, so it may no longer lead this player here.
    if (snapshot.room.code !== found.value.code) return this.get(playerId, code);
    return ok(roomView(snapshot, playerId));
  }

  /**
   * Makes the player a member. In a countdown they are seated too; later, for the next race.
   * With every seat taken, a newcomer is refused unless they will wait for one.
   */
  join(playerId: string, code: string, wait = false): Answer {
    return this.access.command(code, playerId, async (locked) => {
      const { tx, room, now } = locked;
      if (isRemoved(room, playerId)) return 'removed';
      const own = memberOf(room, playerId);
      if (!own) {
        if (peopleOf(room).length >= LIMITS.membersInRoom) return 'club-full';
        if (!wait && queueOf(locked).length >= LIMITS.seatsInRoom) return 'room-full';
        await insertMembers(tx, room.id, [{ playerId }], now);
      } else if (own.stance === 'out') await setStance(tx, room.id, playerId, 'racing');
      if (own?.stance !== 'spectating') await this.#seat(locked, playerId);
      return undefined;
    });
  }

  /** Gives up a seat and the host's role, and membership too unless the player stays a member. */
  leave(playerId: string, code: string, stayMember = false): Answer {
    return this.access.command(code, playerId, async ({ tx, room, race, now }) => {
      if (!memberOf(room, playerId)) return;
      if (stayMember) await setStance(tx, room.id, playerId, 'out');
      else await deleteMember(tx, room.id, playerId);
      if (race) await this.races.withdraw(tx, race, playerId, now, 'left');
    });
  }

  /** Sets a ready mark. After a race, the last of those present to set theirs starts the next. */
  ready(playerId: string, code: string, ready: boolean): Answer {
    return this.access.command(code, playerId, async (locked) => {
      const { tx, room, race, now } = locked;
      const own = memberOf(room, playerId);
      if (!own || !isPresent(locked, own)) return 'not-member';
      if (isUnderWay(race)) {
        // The others' ready marks have just started the very race that this player is asking for.
        if (ready && lineupOf(locked).includes(own)) await this.#seat(locked, playerId);
      } else if (own.ready !== ready) {
        await updateMember(tx, room.id, playerId, { ready, readyAt: now });
      }
      return undefined;
    });
  }

  /** Sits out the races to come, or queues for a seat again. */
  spectate(playerId: string, code: string, spectating: boolean): Answer {
    return this.access.command(code, playerId, async (locked) => {
      const { tx, room } = locked;
      const own = memberOf(room, playerId);
      if (!own || !isPresent(locked, own)) return 'not-member';
      const stance = spectating ? 'spectating' : 'racing';
      if (own.stance === stance) return undefined;
      await setStance(tx, room.id, playerId, stance);
      if (!spectating) await this.#seat(locked, playerId);
      return undefined;
    });
  }

  async react(playerId: string, text: string, reaction: Reaction): Promise<ReactAnswer> {
    const found = await this.access.find(text, playerId);
    if (!found.ok) return found;
    const { id, code } = found.value;
    const name = await findMemberName(this.env.db, id, playerId);
    if (name === undefined) return refuse('not-member');
    this.env.announcer.reaction({ code, playerId, name, reaction });
    return { ok: true };
  }

  async #seat({ tx, room, race, now }: LockedRoom, playerId: string): Promise<void> {
    const reserved = memberOf(room, playerId)?.reserved ?? false;
    if (race) await this.races.seat(tx, race, { playerId, reserved }, now);
  }

  async #open(room: NewRoom): Promise<RoomKey> {
    const { db, clock, random } = this.env;
    const code = newRoomCode(random);
    const opened = await transaction(db, (tx) => insertRoom(tx, { ...room, code }, clock.now()));
    return opened ?? this.#open(room);
  }
}
