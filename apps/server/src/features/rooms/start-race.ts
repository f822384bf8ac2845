import type { Random } from '@under-par/engine';

import { scheduleBots } from '../bots';
import { type Races, seatOf } from '../races';
import { droppedFrom, isAway, lineupOf, queueOf } from './attendance';
import { numberingAfter } from './match';
import { noteStart, sendToBack } from './member-store';
import type { LockedRoom } from './room';

/** Starts a room's next race, for those who would have a seat now. */
export async function startRace(races: Races, random: Random, locked: LockedRoom): Promise<void> {
  const { tx, room, race: last, now } = locked;
  const { level, format, capSeconds, undo } = room;
  const numbering = numberingAfter(last, room, now);
  const lineup = lineupOf(locked);
  const racers = lineup.map((member) => ({
    playerId: member.playerId,
    absent: isAway(locked, member),
    absentBefore: last?.evening === numbering.evening && seatOf(last, member.playerId)?.absent,
  }));
  const inRoom = { roomId: room.id, ...numbering };
  const setup = { level, format, capSeconds, undo, racers, channel: room.code, room: inRoom };
  const race = await races.start(tx, setup, now);
  const strengths = new Map(lineup.map(({ playerId, strength }) => [playerId, strength]));
  await scheduleBots(tx, race, strengths, random);
  const reservedIds = droppedFrom(locked).map(({ playerId }) => playerId);
  await noteStart(tx, room.id, reservedIds);
  // With more people than seats, they take turns.
  const racerIds = racers.map(({ playerId }) => playerId);
  if (queueOf(locked).length > lineup.length) await sendToBack(tx, room.id, racerIds);
}
