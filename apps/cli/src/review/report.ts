import {
  type Deal,
  DRAW,
  formatScore,
  type Move,
  type Position,
  type Rules,
  startPosition,
} from '@under-par/engine';
import {
  attemptOf,
  bestTrack,
  cardOf,
  movesWithForesight,
  positionAt,
  type Replay,
  wasHelped,
} from '@under-par/engine/replay';
import {
  type CostlyMove,
  judgeLuck,
  type Luck,
  RESHUFFLES,
  reviewLine,
} from '@under-par/solver/review';

interface Findings {
  readonly rules: Rules;
  readonly score: number;
  readonly line: string;
  readonly best: readonly number[];
  readonly movesWithForesight: number;
  readonly costly: readonly (CostlyMove & { readonly luck: Luck })[];
}

/** All that the review page finds about a replay's best line. */
export function findingsOf(replay: Replay): Findings {
  const track = bestTrack(replay);
  const { line, best, costly } = reviewLine(
    startPosition(replay.rules, replay.deal),
    track.actions,
  );
  return {
    rules: replay.rules,
    score: attemptOf(replay).best.score,
    line,
    best,
    movesWithForesight: movesWithForesight(track),
    costly: costly.map((costlyMove) => {
      const { index, move } = costlyMove;
      const position = positionAt(replay, line.slice(0, index));
      return { ...costlyMove, luck: judgeLuck(position, move, track.seen[index] ?? 0) };
    }),
  };
}

/** The findings in words. Moves count from 1, as on the page. */
export function describeFindings(replay: Replay, findings: Findings): string {
  const { rules, score, line, best, costly, movesWithForesight } = findings;
  const scoreAt = (moves: number): string => formatScore(best[moves] ?? score);
  const rows = [
    `Result: ${formatScore(score)}. Perfect: ${scoreAt(0)} (${rules}).`,
    `Line: ${line || 'no moves'}`,
  ];
  if (movesWithForesight > 0) {
    rows.push(`Played with the stock already seen: ${movesWithForesight} of ${line.length} moves.`);
  }
  if (wasHelped(replay)) rows.push('The player took a hint.');
  if (costly.length === 0) rows.push('', 'No move cost a stroke.');

  for (const { index, move, cost, better, losesDeal, luck } of costly) {
    const position = positionAt(replay, line.slice(0, index));
    rows.push(
      '',
      `Move ${index + 1} cost ${strokes(cost)}${losesDeal ? ' and lost the deal' : ''}: ` +
        `${scoreAt(index)} became ${scoreAt(index + 1)}.`,
      `  Played: ${nameOf(position, move)}. Better: ${nameOf(position, better)}.`,
      `  ${describeLuck(position, luck)}`,
    );
  }
  if (best.at(-1) !== score) {
    rows.push('', `The line stops with ${scoreAt(line.length)} still within reach.`);
  }
  if (costly.some(({ luck }) => luck.unseen > 0)) {
    rows.push(
      '',
      `Costs are exact. Mistake or bad luck is an estimate, from ${RESHUFFLES} reshuffles of the unseen cards.`,
    );
  }
  return rows.map((row) => `${row}\n`).join('');
}

function describeLuck(position: Position<Deal>, { verdict, unseen, rival, margin }: Luck): string {
  if (unseen === 0) return 'Mistake: the whole stock was known.';
  const cards = `with the ${unseen} unseen cards reshuffled`;
  return verdict === 'mistake'
    ? `Mistake: ${cards}, ${nameOf(position, rival)} is better by ${margin.toFixed(1)} on average.`
    : `Unlucky: ${cards}, it is not clearly worse.`;
}

function nameOf(position: Position<Deal>, move: Move): string {
  return move === DRAW ? 'a draw' : `${cardOf(position, move) ?? ''} from column ${move}`;
}

function strokes(count: number): string {
  return count === 1 ? '1 stroke' : `${count} strokes`;
}
