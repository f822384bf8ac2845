import type { RoomView } from '@under-par/protocol';

/** All that the servers have told the racers, for the audit to hold against the database. */
export class Ledger {
  /** By attempt, the actions that were acknowledged. */
  readonly logs = new Map<string, string>();
  /** By race and player. */
  readonly places = new Map<string, number>();
  /** What no server should have said. */
  readonly complaints: string[] = [];
  /** How many times an action went without a verdict, and had to be tried again. */
  resent = 0;
  /** How many acknowledged actions cleared a deal. */
  clears = 0;

  acknowledge(attemptId: string, action: string): void {
    this.logs.set(attemptId, (this.logs.get(attemptId) ?? '') + action);
  }

  notePlaces({ raceId, seats }: RoomView): void {
    for (const { playerId, place } of seats) {
      if (place === null || raceId === null) continue;
      const key = seatKey(raceId, playerId);
      const told = this.places.get(key) ?? place;
      if (told !== place) this.complaints.push(`${key} was told place ${told}, and then ${place}`);
      this.places.set(key, place);
    }
  }
}

export function seatKey(raceId: string, playerId: string): string {
  return `player ${playerId} in race ${raceId}`;
}
