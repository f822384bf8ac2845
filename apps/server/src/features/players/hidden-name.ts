// The names of players, rooms and tournaments are all hidden in the same way.
import { readAlike } from '@under-par/protocol';

interface Named<Name> {
  readonly name: Name;
  readonly hiddenName: string | null;
}

/** Puts `none` in a name's place, or gives the name back unless another has been chosen since. */
export function withNameHidden<None extends string | null>(
  { name, hiddenName }: Named<string | None>,
  hidden: boolean,
  none: None,
): Named<string | None> {
  if (hidden) return { name: none, hiddenName: name === none ? hiddenName : name };
  return { name: name === none ? (hiddenName ?? name) : name, hiddenName: null };
}

/** Whether a name would bring back one that was hidden. */
export function isHiddenName(
  { hiddenName }: Pick<Named<string>, 'hiddenName'>,
  name: string,
): boolean {
  return hiddenName !== null && readAlike(hiddenName, name);
}
