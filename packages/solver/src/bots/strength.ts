/** From the weakest up. */
export const STRENGTHS = ['rookie', 'regular', 'pro'] as const;
export type Strength = (typeof STRENGTHS)[number];

export interface Character {
  /** Out of 100: how often it takes any run of plays, instead of looking for the longest. */
  readonly carelessness: number;
  /** How many other lines it pictures before it goes back to try one. */
  readonly imagination: number;
  /** Its usual time over one move. */
  readonly moveMs: number;
  /** How many actions it spends on lowering a score before it is content. */
  readonly patience: number;
}

export const CHARACTERS: Readonly<Record<Strength, Character>> = {
  rookie: { carelessness: 70, imagination: 1, moveMs: 2200, patience: 90 },
  regular: { carelessness: 20, imagination: 8, moveMs: 1600, patience: 140 },
  pro: { carelessness: 0, imagination: 120, moveMs: 1100, patience: 220 },
};
