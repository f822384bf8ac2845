import { makeBoard } from '@under-par/engine';
import type { Command } from 'commander';

import { boardsOf, describeMissing, takeBoards } from '../boards';
import { note, print, type Terminal } from '../terminal';

const EXAMPLES = `
Examples:
  under-par board --pysol 32001
  under-par board notes.txt > clean.txt
  under-par board --kpat 7 | black-hole-solve --game golf --queens-on-kings -`;

export function addBoardCommand(program: Command, terminal: Terminal): void {
  takeBoards(program.command('board'))
    .summary('print boards in the form that other solvers read')
    .description('Print each board as clean board text, which black-hole-solve reads.')
    .addHelpText('after', EXAMPLES)
    .action(async (_files, _options, command: Command) => {
      let separator = '';
      for await (const board of boardsOf(command, terminal)) {
        const warning = describeMissing(board);
        if (warning) note(terminal, warning);
        await print(terminal, separator + makeBoard(board.deal));
        separator = '\n';
      }
    });
}
