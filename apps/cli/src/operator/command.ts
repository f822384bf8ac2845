import { Argument, type Command } from 'commander';

import type { Terminal } from '../terminal';
import type * as Tasks from './tasks';

const NOTES = `
Give it the server's DATA_DIR or DATABASE_URL. The server may be running.`;

export function addOperatorCommands(program: Command, terminal: Terminal): void {
  const command = (name: string): Command => program.command(name).addHelpText('after', NOTES);

  async function run(choose: (tasks: typeof Tasks) => Tasks.Task): Promise<void> {
    // Loaded on demand, so that the other commands start quickly.
    const tasks = await import('./tasks');
    await tasks.run(choose(tasks), terminal);
  }

  command('backup')
    .description("write a site's whole database to one file")
    .argument('<file>')
    .option('--overwrite', 'replace the file if it exists')
    .action((file: string, { overwrite = false }: { overwrite?: boolean }) =>
      run((tasks) => tasks.backUp(file, overwrite)),
    );

  command('restore')
    .description('fill either kind of database from a backup')
    .argument('<file>')
    .option('--overwrite', 'replace a database that has players')
    .action((file: string, { overwrite = false }: { overwrite?: boolean }) =>
      run((tasks) => tasks.restore(file, overwrite)),
    );

  command('players')
    .description("find a site's players, with their ids and latest results")
    .argument('<text>', 'a part of a name, or an id')
    .action((text: string) => run((tasks) => tasks.moderate({ task: 'find', text })));

  command('hide')
    .description("hide a player's name, or take a result off the boards and close its replay")
    .addArgument(new Argument('<what>').choices(['name', 'result']))
    .argument('<id>', "the player's or the result's, from `under-par players` or a page's address")
    .option('--undo', 'show it again')
    .action((task: 'name' | 'result', id: string, { undo = false }: { undo?: boolean }) =>
      run((tasks) => tasks.moderate({ task, id, hidden: !undo })),
    );
}
