import { Command, CommanderError } from 'commander';

import { addBoardCommand } from './board/command';
import { addDealCommand } from './deal/command';
import { addOperatorCommands } from './operator/command';
import { addReviewCommand } from './review/command';
import { addServeCommand } from './serve/command';
import { addSolveCommand } from './solve/command';
import { addSurveyCommand } from './survey/command';
import { describeSystemError, flagBadInput, isSystemError, type Terminal } from './terminal';

const EXAMPLES = `
Examples:
  under-par serve --lan                      the game, for you and friends on your network
  under-par solve board.txt                  the perfect score of a board, and how to reach it
  under-par survey --rules wrap              the share of deals that can be won
  under-par deal --level hard --number 7     a vetted deal, as board text
  under-par help solve                       the options of one command`;

/** Runs a command line, and leaves its exit status on the terminal. */
export async function run(args: readonly string[], terminal: Terminal): Promise<void> {
  // A failed `print` rejects; without a listener the stream would throw the same error again.
  terminal.stdout.on('error', () => undefined);
  try {
    await createProgram(terminal).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      // Commander has printed the cause, or the help that was asked for.
      if (error.exitCode !== 0) flagBadInput(terminal);
    } else if (isSystemError(error) && error.syscall === 'write') {
      // A closed pipe is no failure: the reader has all that it wants, as `head` does.
      if (error.code === 'EPIPE') return;
      terminal.stderr.write(`error: cannot write the output: ${describeSystemError(error)}\n`);
      terminal.exitCode = 1;
    } else {
      throw error;
    }
  }
}

function createProgram(terminal: Terminal): Command {
  const program = new Command('under-par')
    .description('Golf solitaire with rivals and proof.')
    .addHelpText('after', EXAMPLES)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
    });
  addServeCommand(program, terminal);
  addSolveCommand(program, terminal);
  addSurveyCommand(program, terminal);
  addDealCommand(program, terminal);
  addReviewCommand(program, terminal);
  addBoardCommand(program, terminal);
  addOperatorCommands(program, terminal);
  return program;
}
