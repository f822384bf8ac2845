import {
  DRAW,
  formatScore,
  missingCards,
  playLine,
  type Position,
  type Rules,
  RULES,
  startPosition,
  topCard,
  unwrap,
} from '@under-par/engine';
import { type Solution, solve } from '@under-par/solver';
import { type Command, Option } from 'commander';

import { memoryOption, requireFlag } from '../blind';
import { boardsOf, describeMissing, type NamedBoard, takeBoards } from '../boards';
import { note, print, type Terminal } from '../terminal';
import { type BlindOptions, solveBoardBlind } from './blind';
import { cards, describePlays, describeProgress, nameOfCard } from './words';

interface SolveOptions extends BlindOptions {
  readonly blind?: true;
}

const EXAMPLES = `
Examples:
  under-par solve board.txt
  under-par solve --rules wrap --json boards/*.txt
  under-par solve --pysol 1-100 --json
  under-par solve --pysol ms24
  under-par solve --blind board.txt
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

For a real table, give --blind a file with the 36 open cards and no stock. It
advises each move, and asks what you draw.

Rules:
  wrap        ace and king are neighbours (PySolFC's Relaxed Golf)
  classic     they are not (Golf in PySolFC and KPat)
  dead-king   as classic, and nothing goes on a king (Dead King Golf)`;

export function addSolveCommand(program: Command, terminal: Terminal): void {
  takeBoards(program.command('solve'))
    .summary('find the perfect score of boards')
    .description('Find the perfect score of each board, won or lost, and a line that reaches it.')
    .addOption(new Option('--rules <rules>', 'the rules').choices(RULES).default('classic'))
    .option('--blind', "treat the stock's order as unknown, and give each move's expected score")
    .addOption(memoryOption())
    .option('--json', 'print a line of JSON for each board')
    .addHelpText('after', EXAMPLES)
    .action(async (_files, options: SolveOptions, command: Command) => {
      const { rules, json, blind } = options;
      requireFlag(command, 'blind', ['memory']);
      let separator = '';
      for await (const board of boardsOf(command, terminal)) {
        if (separator) await print(terminal, separator);
        if (!json) separator = '\n';
        if (blind) {
          await solveBoardBlind(board, options, terminal);
          continue;
        }
        const solution = solve(startPosition(rules, board.deal));
        if (json) {
          const { winnable, perfect, line } = solution;
          const warning = describeMissing(board);
          if (warning) note(terminal, warning);
          const missing = warning && missingCards(board);
          const record = { source: board.source, rules, winnable, perfect, line, missing };
          await print(terminal, `${JSON.stringify(record)}\n`);
        } else {
          await print(terminal, describeSolution(board, rules, solution));
        }
      }
    });
}

/** A solution as a person with the cards in front of them can follow it. */
function describeSolution(board: NamedBoard, rules: Rules, solution: Solution): string {
  const { perfect, winnable, line } = solution;
  const start = startPosition(rules, board.deal);
  const left = winnable ? `${cards(-perfect)} in the stock` : `${cards(perfect)} in the columns`;
  const warning = describeMissing(board);
  return [
    ...(warning ? [warning] : []),
    `${board.title} (${rules}): ${winnable ? 'winnable' : 'not winnable'}`,
    ...describeProgress(start),
    `Perfect score: ${formatScore(perfect)}, leaving ${left}`,
    ...(line === ''
      ? ['No move improves the score.']
      : [`Line: ${line}`, ...steps(board, start, line)]),
  ]
    .map((row) => `${row}\n`)
    .join('');
}

/** A row for each draw, with the cards that are played on it and their columns. */
function steps(board: NamedBoard, start: Position, line: string): string[] {
  let position = start;
  return line.split(DRAW).map((plays, draws) => {
    const from = draws === 0 ? start : unwrap(playLine(position, DRAW));
    position = unwrap(playLine(from, plays));
    const top = topCard(from);
    const opening = top
      ? `${draws === 0 ? 'pile' : 'draw'} ${nameOfCard(board, top)}`
      : 'empty pile';
    return plays === ''
      ? `  ${opening}`
      : `  ${opening}, play ${describePlays(board, from, plays)}`;
  });
}
