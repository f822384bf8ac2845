import { parseReplayFile } from '@under-par/engine/replay';
import type { Command } from 'commander';

import { print, reportBadInput, type Terminal } from '../terminal';
import { nameOf, readText } from '../text-file';
import { describeFault } from './fault';
import { describeFindings, findingsOf } from './report';

const EXAMPLES = `
Examples:
  under-par review under-par-replay.txt
  under-par review --json - < under-par-replay.txt

Every replay's page has a Download button, which gives such a file.`;

export function addReviewCommand(program: Command, terminal: Terminal): void {
  program
    .command('review')
    .summary('find the moves that cost strokes in a replay')
    .description('Find each move that cost strokes in a replay, and tell mistakes from bad luck.')
    .argument('<file>', 'a replay file; - is standard input')
    .option('--json', 'print the findings as a line of JSON')
    .addHelpText('after', EXAMPLES)
    .action(async (file: string, { json }: { json?: true }) => {
      const complain = (cause: string): void =>
        reportBadInput(terminal, `${nameOf(file)}: ${cause}`);
      const text = await readText(file, terminal.stdin);
      if (!text.ok) {
        complain(text.message);
        return;
      }
      const replay = parseReplayFile(text.value);
      if (!replay.ok) {
        complain(describeFault(replay));
        return;
      }
      const findings = findingsOf(replay.value);
      return print(
        terminal,
        json ? `${JSON.stringify(findings)}\n` : describeFindings(replay.value, findings),
      );
    });
}
