// Glicko-2, as Mark Glickman describes it, with a weight on each game. docs/rated-races.md has why.
import { PROVISIONAL_DEVIATION } from '@under-par/protocol';

export interface Skill {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export type Rival = Pick<Skill, 'rating' | 'deviation'>;

export const NEW_PLAYER: Skill = { rating: 1500, deviation: 350, volatility: 0.06 };

const TAU = 0.75;
const LEAST_DEVIATION = 45;
const PERIODS_A_DAY = 0.214;
/** Rating points in one unit of the method's own scale. */
const SCALE = 400 / Math.LN10;
const TOLERANCE = 1e-6;

export function isProvisional({ deviation }: Rival): boolean {
  return deviation >= PROVISIONAL_DEVIATION;
}

/** A skill grows less certain while its player is away. */
export function afterIdling(skill: Skill, days: number): Skill {
  const widened = Math.sqrt(skill.deviation ** 2 + varianceADay(skill) * Math.max(0, days));
  return { ...skill, deviation: Math.min(widened, NEW_PLAYER.deviation) };
}

/** Not above 0 for a skill that is provisional already. */
export function daysUntilProvisional(skill: Skill): number {
  return (PROVISIONAL_DEVIATION ** 2 - skill.deviation ** 2) / varianceADay(skill);
}

function varianceADay({ volatility }: Skill): number {
  return (volatility * SCALE) ** 2 * PERIODS_A_DAY;
}

/** A race is a game against each rival. They share one deal, so together they count for less. */
export function afterRace(
  skill: Skill,
  place: number,
  rivals: readonly (Rival & { readonly place: number })[],
): Skill {
  const games = rivals.map((rival) => ({ rival, score: (1 + Math.sign(rival.place - place)) / 2 }));
  const racers = rivals.length + 1;
  return afterGames(skill, games, { weight: 3 / (racers + 1), tau: TAU });
}

export function afterDuel(skill: Skill, rival: Rival, won: boolean): Skill {
  return afterGames(skill, [{ rival, score: Number(won) }], { weight: 1, tau: TAU });
}

/** One rating period. A score is 1 for a win, ½ for a draw and 0 for a loss. */
export function afterGames(
  { rating, deviation, volatility: before }: Skill,
  games: readonly { readonly rival: Rival; readonly score: number }[],
  { weight, tau }: { weight: number; tau: number },
): Skill {
  let [information, surprise] = [0, 0];
  for (const { rival, score } of games) {
    const trust = 1 / Math.sqrt(1 + (3 * (rival.deviation / SCALE) ** 2) / Math.PI ** 2);
    const expected = 1 / (1 + Math.exp((trust * (rival.rating - rating)) / SCALE));
    information += weight * trust ** 2 * expected * (1 - expected);
    surprise += weight * trust * (score - expected);
  }
  const variance = (deviation / SCALE) ** 2;
  const volatility = nextVolatility(
    before,
    variance + 1 / information,
    surprise / information,
    tau,
  );
  const narrowed = 1 / (1 / (variance + volatility ** 2) + information);
  return {
    rating: rating + SCALE * narrowed * surprise,
    deviation: Math.min(
      Math.max(SCALE * Math.sqrt(narrowed), LEAST_DEVIATION),
      NEW_PLAYER.deviation,
    ),
    volatility,
  };
}

/** The root of Glickman's equation for the log of the squared volatility, found by halving. */
function nextVolatility(before: number, variance: number, gain: number, tau: number): number {
  const start = Math.log(before ** 2);
  const slope = (x: number): number => {
    const total = variance + Math.exp(x);
    return (Math.exp(x) * (gain ** 2 - total)) / (2 * total ** 2) - (x - start) / tau ** 2;
  };
  // The first term is above -½, and is negative once e^x passes the squared gain.
  let [low, high] = [start - tau ** 2, Math.max(start, Math.log(gain ** 2))];
  while (high - low > TOLERANCE) {
    const middle = (low + high) / 2;
    if (slope(middle) > 0) low = middle;
    else high = middle;
  }
  return Math.exp(low / 2);
}
