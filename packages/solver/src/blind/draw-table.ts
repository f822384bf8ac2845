// The table from which the kernel values a draw. kernel/blind/index.ts describes its records.
import { LANES, type Outcome, type Stocks } from './stocks';

export const VALUE_BYTES = 2;
const WORD_BYTES = 4;
const PAIR_BYTES = 5 * WORD_BYTES;

/** One load of eight neighbouring stocks, which serves the lanes that draw one rank to them. */
interface Load {
  readonly rank: number;
  readonly first: number;
  /** For each lane, which two bytes of the load it takes. */
  readonly pattern: number[];
  /** For each lane, its ways to draw the rank. */
  readonly ways: number[];
}

export interface DrawTable {
  readonly words: Uint32Array;
  /** The address of each layer's records, and lastly where they end. */
  readonly starts: readonly number[];
}

/** The table as it must be to stand at `address`: its constant vectors, then its records. */
export function drawTableOf(stocks: Stocks, address: number): DrawTable {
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
  for (let left = 1; left < stocks.starts.length - 1; left++) {
    for (const { first, loads } of vectorsIn(stocks, left)) {
      records.push(word(first * VALUE_BYTES, Math.ceil(loads.length / 2) * PAIR_BYTES));
      for (const [index, one] of loads.entries()) {
        if (index % 2 === 1) continue;
        const two = loads[index + 1] ?? emptyLoad(one.rank, one.first);
        records.push(
          word(one.first * VALUE_BYTES, one.rank * WORD_BYTES),
          word(two.first * VALUE_BYTES, two.rank * WORD_BYTES),
          constant(one.pattern),
          constant(two.pattern),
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

/** A layer's stocks in eights. The processor foresees a loop's end if the last was as long. */
function vectorsIn({ starts, outcomes }: Stocks, left: number) {
  const vectors: { first: number; loads: Load[] }[] = [];
  for (let first = starts[left] ?? 0; first < (starts[left + 1] ?? 0); first += LANES) {
    vectors.push({ first, loads: loadsFor(outcomes.slice(first, first + LANES)) });
  }
  return vectors.sort((a, b) => a.loads.length - b.loads.length);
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
      const byte = (rest - load.first) * VALUE_BYTES;
      load.pattern[lane] = byte | ((byte + 1) << 8);
      load.ways[lane] = ways;
    }
  }
  return loads;
}

function emptyLoad(rank: number, first: number): Load {
  return { rank, first, pattern: Array<number>(LANES).fill(0), ways: Array<number>(LANES).fill(0) };
}

function word(low: number, high: number): number {
  return low | (high << 16);
}
