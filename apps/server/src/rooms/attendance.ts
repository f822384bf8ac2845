import { LIMITS, RACE_TIMES } from '@under-par/protocol';

import { after, earliest, msBetween } from '../clock';
import { phaseOf, type Race } from '../races/race';
import { type Member, memberOf, peopleOf, type Room } from './room';

/** A room at a moment, and who is watching it then. */
export interface Scene {
  readonly room: Room;
  readonly race: Race | undefined;
  readonly watchers: ReadonlySet<string>;
  readonly now: Date;
}

/** Whether a person is watching the room, or has called it in the last 30 s. */
export function isPresent({ watchers, now }: Scene, member: Member): boolean {
  const called = msBetween(member.seenAt, now) <= RACE_TIMES.presenceMs;
  return member.stance !== 'out' && (watchers.has(member.playerId) || called);
}

/** The people who are present and want a seat, in the order in which they get one. */
export function queueOf(scene: Scene): Member[] {
  return peopleOf(scene.room).filter((one) => one.stance === 'racing' && isPresent(scene, one));
}

/** Those whom a race would seat now. Bots give way to people. */
export function lineupOf(scene: Scene): Member[] {
  const bots = scene.room.members.filter((member) => member.strength !== null);
  return [...queueOf(scene), ...bots].slice(0, LIMITS.seatsInRoom);
}

/** The people who have begun or stopped watching since that was last written down. */
export function comingsAndGoings({ room, watchers }: Scene): { came: string[]; went: string[] } {
  const changed = peopleOf(room)
    .filter(({ playerId, watching }) => watching !== watchers.has(playerId))
    .map(({ playerId }) => playerId);
  return {
    came: changed.filter((playerId) => watchers.has(playerId)),
    went: changed.filter((playerId) => !watchers.has(playerId)),
  };
}

/** Who should take the roles that have fallen vacant, if anyone can. */
export function successorsOf(scene: Scene): { hostId?: string; ownerId?: string } {
  const { room, watchers, now } = scene;
  const people = peopleOf(room);
  const present = people.filter((member) => isPresent(scene, member));
  const host = memberOf(room, room.hostId);
  const vacant = !host || host.stance === 'out' || isPast(hostLapse(scene), now);
  const heir =
    present.find(({ playerId }) => watchers.has(playerId)) ??
    present[0] ??
    (host ? undefined : people[0]);
  const [senior] = people.toSorted((a, b) => msBetween(b.joinedAt, a.joinedAt));
  return {
    ...(vacant && heir && heir !== host && { hostId: heir.playerId }),
    ...(!memberOf(room, room.ownerId) && senior && { ownerId: senior.playerId }),
  };
}

/** Whether a race has ended and everyone who is still here to race has asked for the next. */
export function agreesOnRematch(scene: Scene): boolean {
  const { race, watchers, now } = scene;
  const isHere = (member: Member): boolean =>
    watchers.has(member.playerId) || !isPast(rematchLapse(member), now);
  const here = voters(scene).filter(isHere);
  return phaseOf(race, now) === 'finished' && here.length > 0 && here.every(({ ready }) => ready);
}

/** When an absence that goes on will pass the host's role or start a rematch. */
export function nextLapse(scene: Scene): Date | null {
  const { room, watchers, now } = scene;
  const others = peopleOf(room).some(
    ({ playerId }) => playerId !== room.hostId && watchers.has(playerId),
  );
  const awaited = voters(scene).some(({ ready }) => ready)
    ? voters(scene).filter(({ playerId, ready }) => !ready && !watchers.has(playerId))
    : [];
  const lapses = [others ? hostLapse(scene) : null, ...awaited.map(rematchLapse)];
  return earliest(lapses.filter((lapse) => !isPast(lapse, now)));
}

/** The people who have a seat in the next race, or had one until their page closed. */
function voters(scene: Scene): Member[] {
  const lineup = lineupOf(scene);
  return peopleOf(scene.room).filter(
    (member) => lineup.includes(member) || (member.stance === 'racing' && member.leftAt !== null),
  );
}

function hostLapse({ room, watchers }: Scene): Date | null {
  const host = memberOf(room, room.hostId);
  if (!host || watchers.has(host.playerId)) return null;
  return after(host.leftAt ?? host.seenAt, RACE_TIMES.presenceMs);
}

function rematchLapse({ leftAt, seenAt }: Member): Date {
  return leftAt ? after(leftAt, RACE_TIMES.reloadMs) : after(seenAt, RACE_TIMES.presenceMs);
}

function isPast(time: Date | null, now: Date): boolean {
  return time !== null && time <= now;
}
