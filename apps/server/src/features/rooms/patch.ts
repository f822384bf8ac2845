import { isDeepStrictEqual } from 'node:util';

import type { ListPatch, RoomPatch } from '@under-par/protocol';

import type { SharedView } from './view';

type SharedPatch = Pick<RoomPatch, 'changes' | 'members' | 'seats'>;

/** By the later view, and then the earlier. Most of a room's watchers were last sent the same one. */
const known = new WeakMap<SharedView, WeakMap<SharedView, SharedPatch>>();

export function sharedPatch(before: SharedView, after: SharedView): SharedPatch {
  const patches = known.get(after) ?? new WeakMap<SharedView, SharedPatch>();
  const patch = patches.get(before) ?? difference(before, after);
  known.set(after, patches.set(before, patch));
  return patch;
}

export function changedFields<Item extends object>(
  before: Partial<Item>,
  after: Item,
): Partial<Item> {
  const changed = Object.entries(after).filter(
    ([name, value]) => !isDeepStrictEqual(value, before[name as keyof Item]),
  );
  return Object.fromEntries(changed) as Partial<Item>;
}

function difference(before: SharedView, { members, seats, ...rest }: SharedView): SharedPatch {
  return {
    changes: changedFields(before, rest),
    members: listPatch(before.members, members),
    seats: listPatch(before.seats, seats),
  };
}

function listPatch<Item extends object>(
  before: readonly Item[],
  after: readonly Item[],
): ListPatch<Item> {
  const changed = after
    .map((item, index) => [index, changedFields(before[index] ?? {}, item)] as const)
    .filter(([, fields]) => Object.keys(fields).length > 0);
  return { length: after.length, changes: Object.fromEntries(changed) };
}
