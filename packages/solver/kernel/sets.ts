// A set holds any of the 6 x 6 x 6 heights of the inner slots, a bit for each, in two vectors.
//
// For heights (a, b, c), the half is b's parity, the 64-bit lane is c's parity, and the bit is
// a + 6 * (b / 2) + 18 * (c / 2). Playing a card from all of a set at once is then a shift.

export const SET_SIZE = 32;
/** The offset of the half where b is odd. */
export const ODD: usize = 16;

/** The place of three heights among a set's 256 bits. */
export function bitOf(a: i32, b: i32, c: i32): i32 {
  return (b & 1) * 128 + (c & 1) * 64 + a + 6 * (b >> 1) + 18 * (c >> 1);
}

export function has(set: usize, bit: i32): bool {
  return ((load<u8>(set + (bit >> 3)) >> ((<u8>bit) & 7)) & 1) != 0;
}

export function add(set: usize, bit: i32): void {
  store<u8>(set + (bit >> 3), load<u8>(set + (bit >> 3)) | (1 << ((<u8>bit) & 7)));
}

export function even(set: usize): v128 {
  return v128.load(set);
}

export function odd(set: usize): v128 {
  return v128.load(set, ODD);
}

export function write(set: usize, evens: v128, odds: v128): void {
  v128.store(set, evens);
  v128.store(set, odds, ODD);
}

export function merge(set: usize, evens: v128, odds: v128): void {
  write(set, v128.or(even(set), evens), v128.or(odd(set), odds));
}

export function overlap(one: usize, other: usize): bool {
  return v128.any_true(v128.or(v128.and(even(one), even(other)), v128.and(odd(one), odd(other))));
}

export function union(one: v128, two: v128, three: v128): v128 {
  return v128.or(v128.or(one, two), three);
}

export function lowerA(half: v128): v128 {
  return i64x2.shr_u(half, 1);
}

/** Makes the odd half out of the even one. The odd half becomes the even one as it is. */
export function lowerEvenB(half: v128): v128 {
  return i64x2.shr_u(half, 6);
}

export function lowerC(half: v128): v128 {
  return i64x2.shuffle(half, i64x2.shr_u(half, 18), 1, 2);
}
