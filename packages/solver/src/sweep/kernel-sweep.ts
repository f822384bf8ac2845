import { COLUMN_COUNT } from '@under-par/engine';

import { type Layout, NO_RANK, topAfter } from '../layout';
import { KERNEL } from './generated/kernel';
import type { Heights, Sweep } from './sweep';

/** What kernel/index.ts exports. The capitals are addresses, described in kernel/layout.ts. */
interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly COLUMNS: { readonly value: number };
  readonly TOPS: { readonly value: number };
  readonly ACCEPTS: { readonly value: number };
  readonly sweep: (mostDraws: number, mostCards: number) => Heights;
  readonly drawsTo: (heights: Heights) => number;
}

/** TypeScript declares WebAssembly only in its DOM library, which this package does not use. */
declare const WebAssembly: {
  readonly Module: new (bytes: Uint8Array) => object;
  readonly Instance: new (module: object) => { readonly exports: Kernel };
};

const COLUMN_BYTES = 8;

/** The WebAssembly sweep. There is none where WebAssembly or its SIMD is missing or forbidden. */
export function createKernelSweep(): Sweep | undefined {
  let kernel: Kernel;
  try {
    kernel = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(KERNEL))).exports;
  } catch {
    return undefined;
  }
  const { buffer } = kernel.memory;
  const columns = new Uint8Array(buffer, kernel.COLUMNS.value, COLUMN_COUNT * COLUMN_BYTES);
  const tops = new Uint8Array(buffer, kernel.TOPS.value);
  const accepts = new Uint16Array(buffer, kernel.ACCEPTS.value, NO_RANK + 1);

  function load(layout: Layout): void {
    columns.fill(NO_RANK);
    layout.columns.forEach((ranks, column) => columns.set(ranks, column * COLUMN_BYTES + 1));
    for (let draws = 0; draws <= layout.stock.length; draws++)
      tops[draws] = topAfter(layout, draws);
    accepts.set(layout.accepts);
  }

  return {
    run(layout, mostDraws, mostCards) {
      load(layout);
      return kernel.sweep(mostDraws, mostCards);
    },
    drawsTo(heights) {
      const draws = kernel.drawsTo(heights);
      return draws < 0 ? Infinity : draws;
    },
  };
}
