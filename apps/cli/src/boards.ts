// The boards that a command is given: files, standard input, and other programs' deal numbers.
import {
  type Board,
  describeBoardFault,
  makeBoard,
  missingCards,
  readBoards,
} from '@under-par/engine';
import { disputedPysolDeal, kpatDeal, pysolDeal } from '@under-par/solver';
import type { Command } from 'commander';

import {
  type DealRange,
  DISPUTED_NOTE,
  hasDisputedDeal,
  parseKpatRange,
  parsePysolRange,
} from './number-options';
import { nameOf, note, readText, reportBadInput, type Terminal } from './terminal';

export interface NamedBoard extends Board {
  /** The file as it was given, `FILE:NAME` for one of several deals in it, `pysol:N` or `kpat:N`. */
  readonly source: string;
  /** What to call it in a message. */
  readonly title: string;
}

const PROGRAMS = [
  { option: 'pysol', name: 'PySolFC', parse: parsePysolRange },
  { option: 'kpat', name: 'KPat', parse: parseKpatRange },
] as const;

const DEALERS = { pysol: pysolDeal, kpat: kpatDeal };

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

/** Yields one board at a time, so a range can be any size. A bad file is reported and skipped. */
export async function* boardsOf(command: Command, terminal: Terminal): AsyncGenerator<NamedBoard> {
  const ranges = command.opts<{ pysol?: DealRange[]; kpat?: DealRange[] }>();
  if (command.args.length === 0 && !ranges.pysol && !ranges.kpat) {
    command.error('error: no board: give a file, - for standard input, --pysol or --kpat');
  }
  for (const range of [...(ranges.pysol ?? []), ...(ranges.kpat ?? [])]) {
    for (let number = range.first; number <= range.last; number++) {
      if (hasDisputedDeal({ ...range, first: number, last: number })) {
        note(terminal, `${DISPUTED_NOTE}:\n${makeBoard(disputedPysolDeal()).trimEnd()}`);
      }
      const source = `${range.program}:${number}`;
      yield { source, title: source, deal: DEALERS[range.program](number), hasSuits: true };
    }
  }
  for (const file of command.args) yield* boardsIn(file, terminal);
}

async function* boardsIn(file: string, terminal: Terminal): AsyncGenerator<NamedBoard> {
  const text = await readText(file, terminal.stdin);
  if (!text.ok) {
    reportBadInput(terminal, `${nameOf(file)}: ${text.message}`);
    return;
  }
  const readings = readBoards(text.value);
  const hasBoard = readings.some(({ board }) => board.ok);
  for (const { name, board } of readings) {
    const part = readings.length > 1 ? `:${name}` : '';
    const title = nameOf(file) + part;
    if (board.ok) {
      yield { source: file + part, title, ...board.value };
      continue;
    }
    const message = `${title}${board.line === undefined ? ':' : ','} ${describeBoardFault(board)}`;
    // Not an error: black-hole-solver prints no board for the deals that it lost.
    if (hasBoard && board.cause.kind === 'not-shown') note(terminal, message);
    else reportBadInput(terminal, message);
  }
}

/** A warning for a board from which cards may have been left out by mistake. */
export function describeMissing(board: NamedBoard): string | undefined {
  const missing = missingCards(board);
  if (missing.length === 0) return undefined;
  const count = missing.length === 1 ? '1 card is' : `${missing.length} cards are`;
  return `${board.title}: ${count} missing: ${missing.join(' ')}. That is right only for a game in progress.`;
}
