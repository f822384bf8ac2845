import { join } from 'node:path';

import { formatScore } from '@under-par/engine';
import * as site from '@under-par/server';

import { print, reportBadInput, type Terminal } from '../terminal';

/** Resolves to the text to print. */
export type Task = (settings: Settings) => Promise<string>;
type Settings = ReturnType<typeof site.readSettings>;

const CAUSES = {
  'unknown-player': 'no player has that id',
  'unknown-attempt': 'no result has that id',
};

export async function run(task: Task, terminal: Terminal): Promise<void> {
  try {
    await print(terminal, await task(site.readSettings(process.env)));
  } catch (error) {
    if (!(error instanceof site.StartError)) throw error;
    reportBadInput(terminal, error.message);
  }
}

export function moderate(order: site.Order): Task {
  return async (settings) => {
    const outcome = await site.moderate(settings, order);
    if (!outcome.ok) throw new site.StartError(CAUSES[outcome.code]);
    return outcome.value.map(describe).join('\n') || 'No player matches.\n';
  };
}

export function backUp(path: string, overwrite: boolean): Task {
  return async (settings) => {
    await site.backUp(settings, path, overwrite);
    return `Wrote ${path}. Keep it private: it can sign in as anyone.\n`;
  };
}

export function restore(path: string, overwrite: boolean): Task {
  return async (settings) => {
    const { createdAt, secret } = await site.restore(settings, path, overwrite);
    const file = join(settings.dataDir, 'secret');
    const advice = {
      'in-use': `The secret that signs its cookies is in ${file}.`,
      overridden: `AUTH_SECRET is not the backup's. Set it to what ${file} holds, or guests lose their history.`,
      absent: 'Its server had an AUTH_SECRET. Use the same one, or guests lose their history.',
    };
    return `Restored the backup of ${createdAt}.\n${advice[secret]}\n`;
  };
}

function describe({ id, name, hiddenName, attempts }: site.FoundPlayer): string {
  const hiding = hiddenName === null ? '' : ` (hidden: ${JSON.stringify(hiddenName)})`;
  const results = attempts.map((attempt) => {
    const where = attempt.contest === 'hole' ? `hole ${attempt.contestId}` : attempt.contest;
    const score = formatScore(attempt.bestScore).padStart(3);
    return `  result ${attempt.id}  ${score}  ${where}${attempt.hidden ? ' (hidden)' : ''}\n`;
  });
  return `player ${id}  ${JSON.stringify(name)}${hiding}\n${results.join('')}`;
}
