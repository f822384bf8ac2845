import { type Deal, parseBoard, unwrap } from '@under-par/engine';

/** The rivals at a deal arrive close together, so a few recent ones are enough. */
const MOST = 2000;
const recent = new Map<string, Deal>();

/** The cards of a stored deal, which never change. Its attempts share them, as thousands are kept. */
export function sharedDeal(id: string, board: string): Deal {
  const known = recent.get(id);
  if (known) return known;
  // What JSON gives has no spare room in its arrays, and shares its short strings.
  const deal = JSON.parse(JSON.stringify(unwrap(parseBoard(board)))) as Deal;
  if (recent.size >= MOST) recent.clear();
  recent.set(id, deal);
  return deal;
}
