import { DECK, RANKS } from '../card';
import { COLUMN_COUNT } from '../deal';
import { fault, type Parsed } from './fault';
import { type Row, rowsOf } from './rows';

// KPat saves a game as XML: a list of states, each with the cards that moved to reach it.

/** The older format, `dealer`, is recognised only so that the error can give its deal number. */
const ROOT = /<(kpat-game|dealer)\s[^<>]*>/g;
const TAG = /<(\/?state|move|card)\b[^<>]*>/g;
const GOLF = ['golf', '12'];
const RANK_NAMES = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');

interface Place {
  readonly pile: string;
  readonly position: number;
}

/** The rows of a KPat save, as the game stood when it was saved, or nothing for any other text. */
export function readKpatSave(text: string): Parsed<Row[]> | undefined {
  const roots = text.match(ROOT) ?? [];
  const [root] = roots;
  if (root === undefined) return undefined;
  if (roots.length > 1) return fault(undefined, { kind: 'several-deals', count: roots.length });
  if (!GOLF.includes(attribute(root, 'game-type') || attribute(root, 'id'))) {
    return fault(undefined, { kind: 'other-game' });
  }

  const places = [...currentPlaces(text)].sort(([, a], [, b]) => a.position - b.position);
  const cardsOn = (name: string): string[] =>
    places.filter(([, { pile }]) => pile === name).map(([card]) => card);
  const columns = Array.from({ length: COLUMN_COUNT }, (_, index) => cardsOn(`stack${index}`));
  const [stock, pile] = [cardsOn('talon'), cardsOn('waste')];
  if ([...columns, stock, pile].flat().length === DECK.length)
    return rowsOf({ columns, stock, pile });
  const [word = 'N'] = /^\d{1,10}$/.exec(attribute(root, '(?:deal-)?number')) ?? [];
  return fault(undefined, { kind: 'bad-kpat-save', word });
}

/** Where each card is in the current state; later states are undone moves. Empty if truncated. */
function currentPlaces(text: string): Map<string, Place> {
  const places = new Map<string, Place>();
  let next: Place = { pile: '', position: 0 };
  let isCurrent = false;
  for (const [tag, name] of text.matchAll(TAG)) {
    if (name === 'move') {
      next = { pile: attribute(tag, 'pile'), position: Number(attribute(tag, 'position')) };
    } else if (name === 'card') {
      const rank = RANKS[RANK_NAMES.indexOf(attribute(tag, 'rank'))] ?? '?';
      places.set(rank + attribute(tag, 'suit').charAt(0), next);
      next = { ...next, position: next.position + 1 };
    } else if (isCurrent) {
      return places;
    } else {
      isCurrent = attribute(tag, 'current') === 'true';
    }
  }
  return new Map();
}

function attribute(tag: string, name: string): string {
  return new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1] ?? '';
}

// Solvitaire keeps a deal as JSON: {"tableau piles": [["7S", …], …], "stock": […], "hole": "4C"}.

/** Board text never starts a line with an object's first key. */
const OPENING = /^[^\S\r\n]{0,80}(\[\s{0,80})?\{\s*"/m;

/** The rows of a deal in Solvitaire's JSON, or nothing if the text is no JSON. */
export function readSolvitaireDeal(text: string): Parsed<Row[]> | undefined {
  const opening = OPENING.exec(text);
  if (!opening) return undefined;
  const json = text.slice(text.indexOf('{', opening.index), text.lastIndexOf('}') + 1);
  const { 'tableau piles': tableau, stock = [], hole, ...others } = fieldsOf(json);

  const columns = Array.isArray(tableau) ? tableau.map(pileOf) : undefined;
  const cards = pileOf(stock);
  if (!columns?.every((column) => column !== undefined) || !cards) {
    return fault(undefined, { kind: 'bad-json' });
  }
  // Other piles, such as cells or a reserve, mean that this is another of Solvitaire's games.
  if (Object.values(others).some((value) => Array.isArray(value) && value.length > 0)) {
    return fault(undefined, { kind: 'other-game' });
  }
  if (typeof hole !== 'string') return fault(undefined, { kind: 'bad-json' });
  return rowsOf({ columns, stock: cards, pile: [hole] });
}

function fieldsOf(json: string): Record<string, unknown> {
  try {
    return JSON.parse(json) as Record<string, unknown>;
  } catch {
    return {};
  }
}

/** Solvitaire writes an empty pile as an empty string. */
function pileOf(value: unknown): string[] | undefined {
  if (value === '') return [];
  return Array.isArray(value) && value.every((card) => typeof card === 'string')
    ? value
    : undefined;
}
