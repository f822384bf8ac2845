import { type Deal, parseBoard, unwrap } from '@under-par/engine';

const inUse = new Map<string, WeakRef<Deal>>();
const collected = new FinalizationRegistry<string>((id) => {
  // It may have been read again since.
  if (!inUse.get(id)?.deref()) inUse.delete(id);
});

/** The cards of a stored deal, which never change. Its attempts share them, as thousands are kept. */
export function sharedDeal(id: string, board: string): Deal {
  const known = inUse.get(id)?.deref();
  if (known) return known;
  // What JSON gives has no spare room in its arrays, and shares its short strings.
  const deal = JSON.parse(JSON.stringify(unwrap(parseBoard(board)))) as Deal;
  inUse.set(id, new WeakRef(deal));
  collected.register(deal, id);
  return deal;
}
