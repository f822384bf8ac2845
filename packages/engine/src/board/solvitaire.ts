// Solvitaire keeps a deal as JSON: {"tableau piles": [["7S", …], …], "stock": […], "hole": "4C"}.
import { fault, type Parsed } from './fault';
import { type Row, rowsOf } from './rows';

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
