import { formatScore, PAR } from '@under-par/engine';
import type { Placing, RoundView } from '@under-par/protocol';

import { scoresOf, totalsOf } from './round';

interface Words {
  readonly title: string;
  readonly standing: (placing: Placing) => string;
  readonly streak: string | undefined;
}

/** A round for a chat: scores and a place, and nothing of the cards. */
export function shareText(round: RoundView, words: Words): string {
  const holes = scoresOf(round);
  const { placing } = round;
  const marks = holes.map(({ score, perfect }) =>
    score === null ? '▫️' : `${markOf(score, perfect)}${formatScore(score)}`,
  );
  const standing = placing && words.standing(placing);
  return [
    `${words.title} ⛳ ${formatScore(totalsOf(holes).score)}`,
    marks.join(' '),
    [standing, words.streak].filter(Boolean).join(' · '),
  ].join('\n');
}

function markOf(score: number, perfect: number): string {
  if (score === perfect) return '⭐';
  return score < PAR ? '🟢' : score === PAR ? '⚪' : '🟥';
}
