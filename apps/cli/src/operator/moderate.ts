import { formatScore } from '@under-par/engine';
import { type FoundPlayer, operate, type Order, readSettings, StartError } from '@under-par/server';

import { flagBadInput, print, type Terminal } from '../terminal';

const CAUSES = {
  'unknown-player': 'no player has that id',
  'unknown-attempt': 'no result has that id',
};

export async function moderate(order: Order, terminal: Terminal): Promise<void> {
  function complain(cause: string): void {
    terminal.stderr.write(`error: ${cause}\n`);
    flagBadInput(terminal);
  }

  try {
    const outcome = await operate(readSettings(process.env), order);
    if (!outcome.ok) complain(CAUSES[outcome.code]);
    else await print(terminal, outcome.value.map(describe).join('\n') || 'No player matches.\n');
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    complain(error.message);
  }
}

function describe({ id, name, hiddenName, attempts }: FoundPlayer): string {
  const hiding = hiddenName === null ? '' : ` (hidden: ${JSON.stringify(hiddenName)})`;
  const results = attempts.map((attempt) => {
    const where = attempt.contest === 'hole' ? `hole ${attempt.contestId}` : attempt.contest;
    const score = formatScore(attempt.bestScore).padStart(3);
    return `  result ${attempt.id}  ${score}  ${where}${attempt.hidden ? ' (hidden)' : ''}\n`;
  });
  return `player ${id}  ${JSON.stringify(name)}${hiding}\n${results.join('')}`;
}
