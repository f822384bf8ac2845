import { drawTableOf, VALUE_BYTES } from './draw-table';
import { KERNEL } from './generated/kernel';
import type { Plan } from './plan';
import type { Rows, RowStore } from './rows';

interface Memory {
  readonly buffer: ArrayBuffer;
  readonly grow: (pages: number) => number;
}

/** What kernel/blind/index.ts exports. */
interface Kernel {
  readonly least: (to: number, one: number, other: number, bytes: number) => void;
  readonly draw: (to: number, table: number, tableEnd: number, left: number) => void;
}

/** TypeScript declares WebAssembly only in its DOM library, which this package does not use. */
declare const WebAssembly: {
  readonly Module: new (bytes: Uint8Array) => object;
  readonly Memory: new (pages: { initial: number }) => Memory;
  readonly Instance: new (module: object, imports: object) => { readonly exports: Kernel };
};

/** 35 strokes must fit in a signed 16 bits. Every number up to 8 divides this one. */
const UNITS_A_STROKE = 840;
const CACHE_LINE = 64;
const PAGE_BYTES = 65_536;
/** The memory starts with the address of each rank's best play. The table follows, then the rows. */
const TABLE = 64;
/** A load that starts in the last row can end past it. */
const OVERRUN_BYTES = 16;

/** The WebAssembly rows. There are none where WebAssembly or its SIMD is missing or forbidden. */
export function createKernelRows(): RowStore | undefined {
  let module: object;
  try {
    module = new WebAssembly.Module(Uint8Array.from(KERNEL));
  } catch {
    return undefined;
  }
  // A pass takes over the last one's memory if that is not yet collected, so that two never add up.
  let spare: WeakRef<Memory> | undefined;

  function memoryOf(bytes: number): Memory {
    const memory = spare?.deref() ?? new WebAssembly.Memory({ initial: 0 });
    spare = undefined;
    memory.grow(Math.max(Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES), 0));
    return memory;
  }

  function allocate(plan: Plan): Rows {
    const table = drawTableOf(plan.stocks, TABLE);
    const base = Math.ceil((TABLE + table.words.byteLength) / CACHE_LINE) * CACHE_LINE;
    const memory = memoryOf(base + plan.values * VALUE_BYTES + OVERRUN_BYTES);
    const kernel = new WebAssembly.Instance(module, { env: { memory } }).exports;
    new Uint32Array(memory.buffer, TABLE).set(table.words);
    const playAddresses = new Uint32Array(memory.buffer, 0, TABLE / 4);
    const values = new Int16Array(memory.buffer, base, plan.values);
    const address = (row: number): number => base + row * VALUE_BYTES;

    return {
      fill: (start, end, score) => void values.fill(score * UNITS_A_STROKE, start, end),
      least: (to, one, other, length) =>
        kernel.least(address(to), address(one), address(other), length * VALUE_BYTES),
      draw(to, plays, layers) {
        for (let rank = 0; rank < plays.length; rank++) {
          playAddresses[rank] = address(plays[rank] ?? 0);
        }
        for (let left = 1; left < layers; left++) {
          kernel.draw(address(to), table.starts[left] ?? 0, table.starts[left + 1] ?? 0, 1 / left);
        }
      },
      read: (row, stock) => (values[row + stock] ?? NaN) / UNITS_A_STROKE,
      release: () => void (spare = new WeakRef(memory)),
    };
  }

  return { valueBytes: VALUE_BYTES, allocate };
}
