// The table from which the kernel values a draw. kernel/blind/index.ts describes its records.
import { LANES, type Outcome, type Stocks } from './stocks';

export const VALUE_BYTES = 2;
const WORD_BYTES = 4;
const PAIR_BYTES = 4 * WORD_BYTES;

/** One load of eight neighbouring stocks, which serves the lanes that draw one rank to them. */
interface Load {
  readonly rank: number;
  readonly first: number;
  /** For each lane, which of the eight it takes. */
  readonly sources: number[];
  /** For each lane, its ways to draw the rank. */
  readonly ways: number[];
}

export interface DrawTable {
  readonly words: Uint32Array;
  /** The address of each layer's records, and lastly where they end. */
  readonly starts: readonly number[];
}

/** The table as it must be to stand at `address`: its constant vectors, then its records. */
export function drawTableOf({ starts, outcomes }: Stocks, address: number): DrawTable {
  const constants: number[] = [];
  const addresses = new Map<string, number>();

  /** Most vectors recur, and a table that holds each once stays in the processor's cache. */
  function constant(lanes: readonly number[]): number {
    const key = String.fromCharCode(...lanes);
    const at = addresses.get(key) ?? address + constants.length * WORD_BYTES;
    if (!addresses.has(key)) {
      addresses.set(key, at);
      constants.push(...new Uint32Array(Uint16Array.from(lanes).buffer));
    }
    return at;
  }

  const records: number[] = [];
  const ends = [0, 0];
  for (let left = 1; left < starts.length - 1; left++) {
    for (let first = starts[left] ?? 0; first < (starts[left + 1] ?? 0); first += LANES) {
      const pairs = pairsOf(loadsFor(outcomes.slice(first, first + LANES)));
      records.push(word(first * VALUE_BYTES, pairs.length * PAIR_BYTES));
      for (const [one, two] of pairs) {
        records.push(
          word(one.first * VALUE_BYTES, one.rank * WORD_BYTES),
          word(two.first * VALUE_BYTES, two.rank * WORD_BYTES),
          constant(one.sources.map(swizzleBytes)),
          constant(one.ways.flatMap((ways, lane) => [ways, two.ways[lane] ?? 0])),
        );
      }
    }
    ends.push(records.length);
  }
  return {
    words: Uint32Array.from(constants.concat(records)),
    starts: ends.map((end) => address + (constants.length + end) * WORD_BYTES),
  };
}

/** Few loads that cover all the outcomes of eight stocks. */
function loadsFor(stocks: readonly (readonly Outcome[])[]): Load[] {
  const loads: Load[] = [];
  for (const [lane, outcomes] of stocks.entries()) {
    for (const { rank, ways, rest } of outcomes) {
      const covers = (load: Load) =>
        load.rank === rank && load.first <= rest && rest < load.first + LANES;
      const load = loads.find(covers) ?? emptyLoad(rank, rest);
      if (!loads.includes(load)) loads.push(load);
      load.sources[lane] = rest - load.first;
      load.ways[lane] = ways;
    }
  }
  return loads;
}

/** Two loads in three need no swizzle, so the kernel swizzles only the first of each pair. */
function pairsOf(loads: readonly Load[]): [Load, Load][] {
  const straight = loads.flatMap((load) => straightened(load) ?? []);
  const crooked = loads.filter((load) => !straightened(load));
  const pairs: [Load, Load][] = [];
  for (let one; (one = crooked.pop() ?? straight.pop());) {
    pairs.push([one, straight.pop() ?? emptyLoad(one.rank, one.first)]);
  }
  return pairs;
}

/** The same load from where each lane finds its value in its own place, if there is such a start. */
function straightened(load: Load): Load | undefined {
  const firsts = load.sources.flatMap((source, lane) =>
    load.ways[lane] === 0 ? [] : load.first + source - lane,
  );
  const [first = -1] = firsts;
  if (first < 0 || firsts.some((other) => other !== first)) return undefined;
  return { ...emptyLoad(load.rank, first), ways: load.ways };
}

function emptyLoad(rank: number, first: number): Load {
  return { rank, first, sources: [...Array(LANES).keys()], ways: Array<number>(LANES).fill(0) };
}

/** The numbers of a lane's two bytes. */
function swizzleBytes(lane: number): number {
  return (lane * VALUE_BYTES) | ((lane * VALUE_BYTES + 1) << 8);
}

function word(low: number, high: number): number {
  return low | (high << 16);
}
