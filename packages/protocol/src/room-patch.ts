import type { MemberView, RoomView, SeatView } from './room-view';

/** How a list differs from the one before. */
export interface ListPatch<Item> {
  readonly length: number;
  /** By index, the fields that differ. An item past the end of the old list has them all. */
  readonly changes: Readonly<Record<number, Partial<Item>>>;
}

/** How a room differs from the view that this socket was last sent, whose version is one less. */
export interface RoomPatch {
  readonly code: string;
  readonly version: number;
  readonly changes: Partial<Omit<RoomView, 'members' | 'seats'>>;
  readonly members: ListPatch<MemberView>;
  readonly seats: ListPatch<SeatView>;
}

export function applyRoomPatch(room: RoomView, { changes, members, seats }: RoomPatch): RoomView {
  return {
    ...room,
    ...changes,
    members: applyListPatch(room.members, members),
    seats: applyListPatch(room.seats, seats),
  };
}

function applyListPatch<Item>(list: readonly Item[], { length, changes }: ListPatch<Item>): Item[] {
  return Array.from({ length }, (_, index) => ({ ...list[index], ...changes[index] }) as Item);
}
