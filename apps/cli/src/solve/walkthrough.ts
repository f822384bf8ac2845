import { DRAW, formatScore, playLine, type Position, unwrap } from '@under-par/engine';
import type { Solution } from '@under-par/solver';

/** A solution as a person with the cards in front of them can follow it. */
export function describeSolution(name: string, start: Position, solution: Solution): string {
  const { perfect, winnable, line } = solution;
  const verdict = winnable ? 'winnable' : 'not winnable';
  const left = winnable ? `${cards(-perfect)} in the stock` : `${cards(perfect)} in the columns`;
  return [
    `${name} (${start.rules}): ${verdict}`,
    `Perfect score: ${formatScore(perfect)}, leaving ${left}`,
    ...(line === '' ? ['No move improves the score.'] : [`Line: ${line}`, ...steps(start, line)]),
  ]
    .map((row) => `${row}\n`)
    .join('');
}

/** A row for each draw, with the cards that are played on it and their columns. */
function steps(start: Position, line: string): string[] {
  const turned = unwrap(playLine(start, line)).pile.slice(start.pile.length);
  let run = { opening: `pile ${start.pile.at(-1) ?? '--'}`, plays: [] as string[] };
  const runs = [run];
  for (const [index, card] of turned.entries()) {
    const move = line.charAt(index);
    if (move === DRAW) {
      run = { opening: `draw ${card}`, plays: [] };
      runs.push(run);
    } else {
      run.plays.push(`${card} from ${move}`);
    }
  }
  return runs.map(({ opening, plays }) =>
    plays.length === 0 ? `  ${opening}` : `  ${opening}, play ${plays.join(', ')}`,
  );
}

function cards(count: number): string {
  return count === 1 ? '1 card' : `${count} cards`;
}
