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
//   u32                         address of the swizzle that moves the first's values to their lanes
//   u32                         address of 16 weights: for each lane, the first's and the second's

const VECTOR_BYTES = 16;
const HEADER_BYTES = 4;
const PAIR_BYTES = 16;
/** Adding this rounds a float to the nearest integer, and leaves that in its lowest bits. */
const ROUNDER = <f32>(3 << 22);

/** Writes the lower of two rows' values. */
export function least(to: usize, one: usize, other: usize, bytes: usize): void {
  const end = to + bytes;
  // Four to a turn share their address arithmetic, which is otherwise half of the instructions.
  for (; to + 64 <= end; to += 64, one += 64, other += 64) {
    v128.store(to, i16x8.min_s(v128.load(one), v128.load(other)));
    v128.store(to, i16x8.min_s(v128.load(one, 16), v128.load(other, 16)), 16);
    v128.store(to, i16x8.min_s(v128.load(one, 32), v128.load(other, 32)), 32);
    v128.store(to, i16x8.min_s(v128.load(one, 48), v128.load(other, 48)), 48);
  }
  for (; to < end; to += 16, one += 16, other += 16) {
    v128.store(to, i16x8.min_s(v128.load(one), v128.load(other)));
  }
}

/** Values a draw for one layer from the layer below it. `chance` is that of any one card. */
export function draw(row: usize, table: usize, tableEnd: usize, chance: f32): void {
  const share = f32x4.splat(chance);
  const rounder = f32x4.splat(ROUNDER);
  for (let at = table; at < tableEnd;) {
    const target = row + load<u16>(at);
    const end = at + HEADER_BYTES + load<u16>(at, 2);
    // The sums are exact in 32 bits, so a value is rounded only once for each draw.
    let low = i32x4.splat(0);
    let high = low;
    at += HEADER_BYTES;
    do {
      const loaded = afterDraw(row, load<u16>(at), load<u16>(at, 2));
      const one = i8x16.swizzle(loaded, v128.load(load<u32>(at, 8)));
      const two = afterDraw(row, load<u16>(at, 4), load<u16>(at, 6));
      const lows = i16x8.shuffle(one, two, 0, 8, 1, 9, 2, 10, 3, 11);
      const highs = i16x8.shuffle(one, two, 4, 12, 5, 13, 6, 14, 7, 15);
      const weights = load<u32>(at, 12);
      low = i32x4.add(low, i32x4.dot_i16x8_s(lows, v128.load(weights)));
      high = i32x4.add(high, i32x4.dot_i16x8_s(highs, v128.load(weights, VECTOR_BYTES)));
      at += PAIR_BYTES;
    } while (at < end);
    low = f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(low), share), rounder);
    high = f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(high), share), rounder);
    v128.store(target, i16x8.shuffle(low, high, 0, 2, 4, 6, 8, 10, 12, 14));
  }
}

/** The better of drawing again and playing, for eight stocks that a draw can leave. */
function afterDraw(row: usize, offset: u32, bestPlay: u32): v128 {
  return i16x8.min_s(v128.load(row + offset), v128.load(load<u32>(bestPlay) + offset));
}
