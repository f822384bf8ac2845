/**
 * The server's features, from the lowest floor up. A feature may import, and read the tables of,
 * only those on lower floors. ESLint and `server-floors.test.ts` both go by this list.
 */
export const FLOORS = [
  ['players', 'deals'],
  ['attempts', 'solo'],
  ['races', 'leaderboards'],
  ['bots'],
  ['rooms'],
  ['daily', 'challenges', 'ratings', 'tournaments'],
  ['medal', 'puzzles', 'queue'],
  ['accounts', 'clubs', 'moderation', 'profiles', 'replays', 'today'],
  ['upkeep'],
];

/** @param {string} feature */
export function featuresBelow(feature) {
  const floor = FLOORS.findIndex((features) => features.includes(feature));
  return FLOORS.slice(0, Math.max(0, floor)).flat();
}
