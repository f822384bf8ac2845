// The boards that a command is given: files, standard input, and other programs' deal numbers.
import { type Board, describeBoardFault, readBoard } from '@under-par/engine';
import { kpatDeal, pysolDeal } from '@under-par/solver';
import type { Command } from 'commander';

import { type DealRange, parseKpatRange, parsePysolRange } from './deal-range';
import { flagBadInput, type Terminal } from './terminal';
import { nameOf, readText } from './text-file';

export interface NamedBoard extends Board {
  /** The file as it was given, `pysol:N` or `kpat:N`. */
  readonly source: string;
}

const PROGRAMS = [
  { option: 'pysol', name: 'PySolFC', parse: parsePysolRange, deal: pysolDeal },
  { option: 'kpat', name: 'KPat', parse: parseKpatRange, deal: kpatDeal },
] as const;

/** Gives a command the arguments and options that `boardsOf` reads. */
export function takeBoards(command: Command): Command {
  command.argument('[file...]', 'board files; - is standard input');
  for (const { option, name, parse } of PROGRAMS) {
    command.option(
      `--${option} <range>`,
      `a ${name} deal number, or a range such as 1-100`,
      (text, earlier: readonly DealRange[] | undefined) => [...(earlier ?? []), parse(text)],
    );
  }
  return command;
}

/** One board at a time, so that a range can be of any size. A bad file is reported and passed. */
export async function* boardsOf(command: Command, terminal: Terminal): AsyncGenerator<NamedBoard> {
  const ranges = command.opts<{ pysol?: DealRange[]; kpat?: DealRange[] }>();
  if (command.args.length === 0 && !ranges.pysol && !ranges.kpat) {
    command.error('error: no board: give a file, - for standard input, --pysol or --kpat');
  }
  for (const { option, deal } of PROGRAMS) {
    for (const { first, last } of ranges[option] ?? []) {
      for (let number = first; number <= last; number++) {
        yield { source: `${option}:${number}`, deal: deal(number), hasSuits: true };
      }
    }
  }
  for (const file of command.args) {
    const board = await boardIn(file, terminal);
    if (board) yield { source: file, ...board };
  }
}

async function boardIn(file: string, terminal: Terminal): Promise<Board | undefined> {
  const complain = (cause: string): void => {
    terminal.stderr.write(`error: ${nameOf(file)}${cause}\n`);
    flagBadInput(terminal);
  };
  const text = await readText(file, terminal.stdin);
  if (!text.ok) {
    complain(`: ${text.message}`);
    return undefined;
  }
  const board = readBoard(text.value);
  if (board.ok) return board.value;
  complain(`${board.line === undefined ? ':' : ','} ${describeBoardFault(board)}`);
  return undefined;
}
