import type { Order } from '@under-par/server';
import { Argument, type Command } from 'commander';

import type { Terminal } from '../terminal';

const NOTES = `
Give it the server's DATA_DIR or DATABASE_URL. The server may be running.`;

export function addOperatorCommands(program: Command, terminal: Terminal): void {
  async function give(order: Order): Promise<void> {
    // Loaded on demand, so that the other commands start quickly.
    const { moderate } = await import('./moderate');
    await moderate(order, terminal);
  }

  program
    .command('players')
    .description("find a site's players, with their ids and latest results")
    .argument('<text>', 'a part of a name, or an id')
    .addHelpText('after', NOTES)
    .action((text: string) => give({ task: 'find', text }));

  program
    .command('hide')
    .description("hide a player's name, or take a result off the boards and close its replay")
    .addArgument(new Argument('<what>').choices(['name', 'result']))
    .argument('<id>', "the player's or the result's, from `under-par players` or a page's address")
    .option('--undo', 'show it again')
    .addHelpText('after', NOTES)
    .action((task: 'name' | 'result', id: string, { undo = false }: { undo?: boolean }) =>
      give({ task, id, hidden: !undo }),
    );
}
