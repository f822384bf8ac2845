// The blind solver's arithmetic in AssemblyScript, on eight 16-bit values at a time.
// docs/blind-solver.md explains it, and src/blind/kernel-rows.ts calls it with addresses.
//
// The table has a record for each eight stocks. Offsets are in bytes, from the start of a row:
//
//   u16 offset of the eight     u16 size of the pairs that follow
//
// and for each pair of loads:
//
//   u16 offset of the first     u16 address that holds the address of its rank's best play
//   u16, u16                    the same for the second
//   u32, u32                    address of each one's swizzle pattern
//   u32                         address of 16 weights: for each lane, the first's and the second's

const VECTOR_BYTES = 16;
const HEADER_BYTES = 4;
const PAIR_BYTES = 20;
/** Adding this rounds a float to the nearest integer, and leaves that in its lowest bits. */
const ROUNDER = <f32>(3 << 22);

/** Writes the lower of two rows' values. */
export function least(to: usize, one: usize, other: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += VECTOR_BYTES) {
    v128.store(to + at, i16x8.min_s(v128.load(one + at), v128.load(other + at)));
  }
}

/** Values a draw for the layer with `left` cards, from the layer below it. */
export function draw(row: usize, table: usize, tableEnd: usize, left: f32): void {
  const share = f32x4.splat(1 / left);
  const rounder = f32x4.splat(ROUNDER);
  for (let at = table; at < tableEnd;) {
    const target = row + load<u16>(at);
    const end = at + HEADER_BYTES + load<u16>(at, 2);
    // The sums are exact in 32 bits, so a value is rounded only once for each draw.
    let low = i32x4.splat(0);
    let high = low;
    at += HEADER_BYTES;
    do {
      const one = afterDraw(row, load<u16>(at), load<u16>(at, 2), load<u32>(at, 8));
      const two = afterDraw(row, load<u16>(at, 4), load<u16>(at, 6), load<u32>(at, 12));
      const lows = i16x8.shuffle(one, two, 0, 8, 1, 9, 2, 10, 3, 11);
      const highs = i16x8.shuffle(one, two, 4, 12, 5, 13, 6, 14, 7, 15);
      const weights = load<u32>(at, 16);
      low = i32x4.add(low, i32x4.dot_i16x8_s(lows, v128.load(weights)));
      high = i32x4.add(high, i32x4.dot_i16x8_s(highs, v128.load(weights, VECTOR_BYTES)));
      at += PAIR_BYTES;
    } while (at < end);
    low = f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(low), share), rounder);
    high = f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(high), share), rounder);
    v128.store(target, i16x8.shuffle(low, high, 0, 2, 4, 6, 8, 10, 12, 14));
  }
}

/** The better of drawing again and playing, moved to the lanes of the stocks that were drawn from. */
function afterDraw(row: usize, offset: u32, bestPlay: u32, pattern: u32): v128 {
  const best = i16x8.min_s(v128.load(row + offset), v128.load(load<u32>(bestPlay) + offset));
  return i8x16.swizzle(best, v128.load(pattern));
}
