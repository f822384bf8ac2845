/** The five places that hold everything: each one's name and address, and the other addresses under it. */
export const PLACES = [
  ['play', '/play'],
  ['race', '/race', '/challenge', '/tournament'],
  ['daily', '/daily'],
  ['learn', '/learn', '/puzzles', '/how-to-play', '/replays', '/replay', '/review', '/solve'],
  ['boards', '/leaderboard', '/players'],
] as const;

export type Place = (typeof PLACES)[number][0];

export function placeOf(path: string): Place | undefined {
  if (path === '/') return 'play';
  return PLACES.find(([, ...addresses]) =>
    addresses.some((one) => `${path}/`.startsWith(`${one}/`)),
  )?.[0];
}
