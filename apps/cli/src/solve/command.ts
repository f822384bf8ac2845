import { type Deal, parseBoard, RULES, type Rules, startPosition } from '@under-par/engine';
import { pysolDeal, solve } from '@under-par/solver';
import { type Command, Option } from 'commander';

import { flagBadInput, print, type Terminal } from '../terminal';
import { nameOf, readText } from '../text-file';
import { parsePysolRange, type PysolRange } from './pysol-range';
import { describeSolution } from './walkthrough';

interface SolveOptions {
  readonly rules: Rules;
  readonly pysol?: readonly PysolRange[];
  readonly json?: true;
}

interface Board {
  readonly source: string;
  readonly deal: Deal;
}

const EXAMPLES = `
Examples:
  under-par solve board.txt
  under-par solve --rules wrap --json boards/*.txt
  under-par solve --pysol 1-100 --json
  under-par deal --level hard --number 7 | under-par solve -

A board is the stock (next card first), the pile card, and seven columns with
the exposed card last:
  Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
  Foundations: TH
  JD 5H KH AS 4H
  ...`;

export function addSolveCommand(program: Command, terminal: Terminal): void {
  program
    .command('solve')
    .summary('find the perfect score of boards')
    .description('Find the perfect score of each board, won or lost, and a line that reaches it.')
    .argument('[file...]', 'board files; - is standard input')
    .addOption(new Option('--rules <rules>', 'the rules').choices(RULES).default('classic'))
    .option('--pysol <range>', 'a PySolFC deal number, or a range such as 1-100', addRange)
    .option('--json', 'print a line of JSON for each board')
    .addHelpText('after', EXAMPLES)
    .action(async (files: string[], options: SolveOptions, command: Command) => {
      if (files.length === 0 && !options.pysol) {
        command.error('error: nothing to solve: give a file, - for standard input, or --pysol');
      }
      await printSolutions(boardsOf(options.pysol ?? [], files, terminal), options, terminal);
    });
}

function addRange(text: string, earlier: readonly PysolRange[] = []): PysolRange[] {
  return [...earlier, parsePysolRange(text)];
}

/** One board at a time, so that a range can be of any size. A bad file is reported and passed. */
async function* boardsOf(
  ranges: readonly PysolRange[],
  files: readonly string[],
  terminal: Terminal,
): AsyncGenerator<Board> {
  for (const { first, last } of ranges) {
    for (let number = first; number <= last; number++) {
      yield { source: `pysol:${number}`, deal: pysolDeal(number) };
    }
  }
  for (const file of files) {
    const text = await readText(file, terminal.stdin);
    const board = text.ok ? parseBoard(text.value) : { ...text, line: undefined };
    if (board.ok) {
      yield { source: file, deal: board.value };
    } else {
      const place = board.line === undefined ? '' : `, line ${board.line}`;
      terminal.stderr.write(`error: ${nameOf(file)}${place}: ${board.message}\n`);
      flagBadInput(terminal);
    }
  }
}

async function printSolutions(
  boards: AsyncIterable<Board>,
  { rules, json }: SolveOptions,
  terminal: Terminal,
): Promise<void> {
  let separator = '';
  for await (const { source, deal } of boards) {
    const start = startPosition(rules, deal);
    const solution = solve(start);
    if (json) {
      const { winnable, perfect, line } = solution;
      await print(terminal, `${JSON.stringify({ source, rules, winnable, perfect, line })}\n`);
    } else {
      await print(terminal, separator + describeSolution(nameOf(source), start, solution));
      separator = '\n';
    }
  }
}
