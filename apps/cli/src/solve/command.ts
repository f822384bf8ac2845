import {
  type Card,
  cardsLeft,
  COLUMN_CARDS,
  DRAW,
  formatScore,
  missingCards,
  playLine,
  type Position,
  rankOf,
  type Rules,
  RULES,
  startPosition,
  STOCK_SIZE,
  stockLeft,
  unwrap,
} from '@under-par/engine';
import { type Solution, solve } from '@under-par/solver';
import { type Command, Option } from 'commander';

import { boardsOf, describeMissing, type NamedBoard, takeBoards } from '../boards';
import { note, print, type Terminal } from '../terminal';

interface SolveOptions {
  readonly rules: Rules;
  readonly json?: true;
}

const EXAMPLES = `
Examples:
  under-par solve board.txt
  under-par solve --rules wrap --json boards/*.txt
  under-par solve --pysol 1-100 --json
  under-par solve --pysol ms24
  under-par solve --kpat 1234567
  under-par deal --level hard --number 7 | under-par solve -

A board is the stock (next card first), the pile card, and seven columns with
the exposed card last. Suits may be left out. A game in progress has fewer
cards, and "-" for an empty column.
  Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
  Foundations: TH
  JD 5H KH AS 4H
  ...
A file may also be a KPat save, Solvitaire's JSON or black-hole-solver's output.

Rules:
  wrap        ace and king are neighbours (PySolFC's Relaxed Golf)
  classic     they are not (Golf in PySolFC and KPat)
  dead-king   as classic, and nothing goes on a king (Dead King Golf)`;

export function addSolveCommand(program: Command, terminal: Terminal): void {
  takeBoards(program.command('solve'))
    .summary('find the perfect score of boards')
    .description('Find the perfect score of each board, won or lost, and a line that reaches it.')
    .addOption(new Option('--rules <rules>', 'the rules').choices(RULES).default('classic'))
    .option('--json', 'print a line of JSON for each board')
    .addHelpText('after', EXAMPLES)
    .action(async (_files, { rules, json }: SolveOptions, command: Command) => {
      let separator = '';
      for await (const board of boardsOf(command, terminal)) {
        const solution = solve(startPosition(rules, board.deal));
        if (json) {
          const { winnable, perfect, line } = solution;
          const warning = describeMissing(board);
          if (warning) note(terminal, warning);
          const missing = warning && missingCards(board);
          const record = { source: board.source, rules, winnable, perfect, line, missing };
          await print(terminal, `${JSON.stringify(record)}\n`);
        } else {
          await print(terminal, separator + describeSolution(board, rules, solution));
          separator = '\n';
        }
      }
    });
}

/** A solution as a person with the cards in front of them can follow it. */
function describeSolution(board: NamedBoard, rules: Rules, solution: Solution): string {
  const { perfect, winnable, line } = solution;
  const start = startPosition(rules, board.deal);
  const left = winnable ? `${cards(-perfect)} in the stock` : `${cards(perfect)} in the columns`;
  // Suits that we made up would not match the reader's cards.
  const name = (card: Card): string => (board.hasSuits ? card : rankOf(card));
  const warning = describeMissing(board);
  return [
    ...(warning ? [warning] : []),
    `${board.title} (${rules}): ${winnable ? 'winnable' : 'not winnable'}`,
    ...progress(start),
    `Perfect score: ${formatScore(perfect)}, leaving ${left}`,
    ...(line === ''
      ? ['No move improves the score.']
      : [`Line: ${line}`, ...steps(start, line, name)]),
  ]
    .map((row) => `${row}\n`)
    .join('');
}

/** Always says that a game is in progress, since a card left out by mistake looks like one. */
function progress(start: Position): string[] {
  const [open, stock] = [cardsLeft(start), stockLeft(start)];
  if (open === COLUMN_CARDS && stock === STOCK_SIZE) return [];
  return [`A game in progress: ${cards(open)} in the columns, ${stock} in the stock`];
}

/** A row for each draw, with the cards that are played on it and their columns. */
function steps(start: Position, line: string, name: (card: Card) => string): string[] {
  const turned = unwrap(playLine(start, line)).pile.slice(start.pile.length).map(name);
  const top = start.pile.map(name).at(-1);
  let run = { opening: top === undefined ? 'empty pile' : `pile ${top}`, plays: [] as string[] };
  const runs = [run];
  for (const [index, card] of turned.entries()) {
    const move = line.charAt(index);
    if (move === DRAW) {
      run = { opening: `draw ${card}`, plays: [] };
      runs.push(run);
    } else {
      run.plays.push(`${card} from ${run.plays.length === 0 ? 'column ' : ''}${move}`);
    }
  }
  return runs.map(({ opening, plays }) =>
    plays.length === 0 ? `  ${opening}` : `  ${opening}, play ${plays.join(', ')}`,
  );
}

function cards(count: number): string {
  return count === 1 ? '1 card' : `${count} cards`;
}
