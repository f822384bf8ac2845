// How long a room waits for someone who is away, and what it does then.
import { RACE_TIMES } from '@under-par/protocol';

import { after, earliest, latest, msBetween } from '../../platform/clock';
import { isUnderWay, lastFinishOf, phaseOf, seatOf } from '../races/race';
import {
  awaySince,
  droppedFrom,
  isAway,
  isInMatch,
  isPresent,
  lineupOf,
  type Scene,
} from './attendance';
import { type Member, memberOf, peopleOf } from './room';

interface Wait {
  readonly member: Member;
  /** Null for someone who is looking at the room: their own page times them out. */
  readonly endsAt: Date | null;
}

/** Whom a rematch waits for. There is no rematch to wait until someone is ready for it. */
export function waitsOf(scene: Scene): Wait[] {
  const ready = readyOnes(scene);
  if (phaseOf(scene.race, scene.now) !== 'finished' || ready.length === 0) return [];
  return [...lineupOf(scene), ...droppedFrom(scene)]
    .filter((one) => one.strength === null && (!one.ready || isAway(scene, one)))
    .map((member) => ({ member, endsAt: waitEnd(scene, member, ready) }))
    .filter(({ endsAt }) => !isPast(endsAt, scene.now));
}

/** Whether a race has ended, someone is here and ready for the next, and nobody is waited for. */
export function agreesOnRematch(scene: Scene): boolean {
  const finished = phaseOf(scene.race, scene.now) === 'finished';
  return finished && isAnyoneWaiting(scene) && waitsOf(scene).length === 0;
}

/** When a rematch that waits only for people who are away starts without them. */
export function rematchLapse(scene: Scene): Date | null {
  const waits = waitsOf(scene);
  if (waits.length === 0 || !isAnyoneWaiting(scene)) return null;
  if (!waits.every(({ member }) => isAway(scene, member))) return null;
  return latest(scene.now, ...waits.map(({ endsAt }) => endsAt));
}

/** Who should take the roles that have fallen vacant, if anyone can. */
export function successorsOf(scene: Scene): { hostId?: string; ownerId?: string } {
  const { room, watchers, now } = scene;
  const people = peopleOf(room);
  const present = people.filter((member) => isPresent(scene, member));
  const here = present.filter((member) => !isAway(scene, member));
  const host = memberOf(room, room.hostId);
  const vacant = !host || host.stance === 'out' || isPast(hostLapse(scene), now);
  const heir =
    here.find(({ playerId }) => watchers.has(playerId)) ??
    here[0] ??
    present[0] ??
    (host ? undefined : people[0]);
  const [senior] = people.toSorted((a, b) => msBetween(b.joinedAt, a.joinedAt));
  return {
    ...(vacant && heir && heir !== host && { hostId: heir.playerId }),
    ...(!memberOf(room, room.ownerId) && senior && { ownerId: senior.playerId }),
  };
}

/** When an absence that goes on will pass the host's role or start a rematch. */
export function nextLapse(scene: Scene): Date | null {
  const { room, watchers, now } = scene;
  const others = peopleOf(room).some(
    ({ playerId }) => playerId !== room.hostId && watchers.has(playerId),
  );
  const lapses = [others ? hostLapse(scene) : null, ...waitsOf(scene).map(({ endsAt }) => endsAt)];
  return earliest(lapses.filter((lapse) => !isPast(lapse, now)));
}

function readyOnes(scene: Scene): Member[] {
  return lineupOf(scene).filter(({ ready }) => ready);
}

function isAnyoneWaiting(scene: Scene): boolean {
  return readyOnes(scene).some((member) => !isAway(scene, member));
}

function waitEnd(scene: Scene, member: Member, ready: readonly Member[]): Date | null {
  const { race, watchers } = scene;
  const watching = watchers.has(member.playerId);
  const since = awaySince(scene, member);
  if (!since) return watching ? null : after(member.seenAt, RACE_TIMES.presenceMs);
  // Someone who has been away for the whole of the last race is not waited for a second time.
  const missed = seatOf(race, member.playerId)?.absent === true;
  if (missed && race?.settledAt && since < race.settledAt) return since;
  // A page that has gone may have been closed for good, and only a match has a place to lose.
  if (!watching && !isInMatch(scene, member)) return after(since, RACE_TIMES.presenceMs);
  return callEnd(since, member, ready);
}

/** Whoever is called back has their time from when the last of the others became ready. */
function callEnd(awayAt: Date, member: Member, ready: readonly Member[]): Date {
  const marks = ready.filter((one) => one !== member).map(({ readyAt }) => readyAt);
  return after(latest(awayAt, ...marks), RACE_TIMES.awayMs);
}

function hostLapse(scene: Scene): Date | null {
  const { room, race, watchers } = scene;
  const host = memberOf(room, room.hostId);
  if (!host) return null;
  if (!watchers.has(host.playerId)) return after(host.leftAt ?? host.seenAt, RACE_TIMES.presenceMs);
  if (!host.awayAt) return null;
  // A host is needed to start a room's first race, and to end one that waits for people away.
  if (!race) return isAnyoneWaiting(scene) ? callEnd(host.awayAt, host, readyOnes(scene)) : null;
  const since = isUnderWay(race) ? heldUpSince(scene) : null;
  return since && after(latest(host.awayAt, since), RACE_TIMES.awayMs);
}

/** When the last of the racers who are here finished, if they all have. */
function heldUpSince(scene: Scene): Date | null {
  const here = peopleOf(scene.room).filter((one) => isPresent(scene, one) && !isAway(scene, one));
  return lastFinishOf(here.flatMap(({ playerId }) => seatOf(scene.race, playerId) ?? []));
}

function isPast(time: Date | null, now: Date): boolean {
  return time !== null && time <= now;
}
