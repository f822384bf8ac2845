import { missingCards, type Rules, RULES, startPosition } from '@under-par/engine';
import { solve } from '@under-par/solver';
import { type Command, Option } from 'commander';

import { boardsOf, describeMissing, takeBoards } from '../boards';
import { note, print, type Terminal } from '../terminal';
import { describeSolution } from './walkthrough';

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
