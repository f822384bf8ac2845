import type { Act } from '@under-par/server';
import { Argument, type Command } from 'commander';

import type { Terminal } from '../terminal';
import type * as Tasks from './tasks';

const NOTES = `
Give it the server's DATA_DIR or DATABASE_URL. The server may be running.`;

const ACTS_ON_PLAYERS = [
  ['ban', 'ban a player from ranked and public play', 'lift the ban'],
  ['dismiss', "close a player's reports and flags", 'open them again'],
  ['moderator', 'make a player with an account a moderator', 'make them an ordinary player again'],
] as const;

interface Undoable {
  readonly undo?: boolean;
}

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

  const act = (kind: Act['kind'], id: string, { undo = false }: Undoable): Promise<void> =>
    run((tasks) => tasks.moderate({ task: 'act', kind, id, undo }));

  command('hide')
    .description(
      "hide a player's name, one or all of their results, or the name of a room or a tournament",
    )
    .addArgument(
      new Argument('<what>').choices(['name', 'result', 'results', 'room', 'tournament']),
    )
    .argument('<id>', "from `under-par players` or a page's address; for results, the player's")
    .option('--undo', 'show it again')
    .action(act);

  for (const [kind, does, undoes] of ACTS_ON_PLAYERS) {
    command(kind)
      .description(does)
      .argument('<player-id>', "from `under-par players` or a profile's address")
      .option('--undo', undoes)
      .action((id: string, options: Undoable) => act(kind, id, options));
  }

  command('reports')
    .description('list the players who are reported or flagged')
    .action(() => run((tasks) => tasks.moderate({ task: 'queue' })));

  command('log')
    .description('list the latest acts of moderators and of these commands')
    .action(() => run((tasks) => tasks.moderate({ task: 'log' })));
}
