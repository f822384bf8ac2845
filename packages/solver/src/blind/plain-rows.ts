import type { Plan } from './plan';
import type { Rows, RowStore } from './rows';

/** The reference, and the fallback without WebAssembly SIMD: 32-bit floats, one at a time. */
export const plainRows: RowStore = {
  valueBytes: Float32Array.BYTES_PER_ELEMENT,
  allocate,
};

/** `Math.min` is slower, since it must look out for NaN and −0. */
function lower(one: number, other: number): number {
  return one < other ? one : other;
}

function allocate({ values: size, stocks: { starts, outcomes } }: Plan): Rows {
  const values = new Float32Array(size);
  const all = outcomes.flat();
  const ranks = Uint8Array.from(all, ({ rank }) => rank);
  const chances = Float64Array.from(
    outcomes.flatMap((stock) => {
      const left = stock.reduce((sum, { ways }) => sum + ways, 0);
      return stock.map(({ ways }) => ways / left);
    }),
  );
  const rests = Int32Array.from(all, ({ rest }) => rest);
  const counts = Uint8Array.from(outcomes, ({ length }) => length);

  return {
    fill: (start, end, score) => void values.fill(score, start, end),
    least(to, one, other, length) {
      for (let stock = 0; stock < length; stock++) {
        values[to + stock] = lower(values[one + stock] ?? 0, values[other + stock] ?? 0);
      }
    },
    draw(to, plays, layers) {
      const end = starts[layers] ?? 0;
      for (let stock = starts[1] ?? 0, next = 0; stock < end; stock++) {
        let mean = 0;
        for (const last = next + (counts[stock] ?? 0); next < last; next++) {
          const rest = rests[next] ?? 0;
          const play = plays[ranks[next] ?? 0] ?? 0;
          mean += (chances[next] ?? 0) * lower(values[to + rest] ?? 0, values[play + rest] ?? 0);
        }
        values[to + stock] = mean;
      }
    },
    read: (row, stock) => values[row + stock] ?? NaN,
    release: () => undefined,
  };
}
