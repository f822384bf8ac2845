import type { Reason } from './reasons';

/** The habits of good play, as How to play lists them. A mistake's kind is the tip that it broke. */
export const TIPS = ['look', 'runs', 'ends', 'count', 'level', 'draw'] as const;
export type Tip = (typeof TIPS)[number];

export const TIP_OF_REASON: Readonly<Record<Reason['kind'], Tip>> = {
  longer: 'look',
  lastLink: 'ends',
  fewLinks: 'ends',
  outs: 'count',
  nextRun: 'runs',
  patience: 'draw',
  tallColumn: 'level',
};
