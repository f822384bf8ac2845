import {
  type Deal,
  formatScore,
  type Position,
  RULES,
  type Rules,
  startPosition,
} from '@under-par/engine';
import {
  attemptOf,
  bestTrack,
  type FileFault,
  type IllegalAction,
  movesWithForesight,
  parseReplayFile,
  positionAt,
  type Replay,
  wasHelped,
} from '@under-par/engine/replay';
import {
  type CostlyMove,
  judgeLuck,
  type Luck,
  RESHUFFLES,
  reviewLine,
} from '@under-par/solver/review';
import type { Command } from 'commander';

import { memoryOption, reportUnfinished, requireFlag, runBlind } from '../blind';
import { nameOf, print, readText, reportBadInput, type Terminal } from '../terminal';
import { moveName } from './move-name';
import { describeStrokes, strokesOf, strokesRecord } from './strokes';

interface ReviewOptions {
  readonly json?: true;
  readonly exact?: true;
  readonly memory: number;
}

const EXAMPLES = `
Examples:
  under-par review under-par-replay.txt
  under-par review --exact under-par-replay.txt
  under-par review --json - < under-par-replay.txt

Every replay's page has a Download button, which gives such a file.`;

export function addReviewCommand(program: Command, terminal: Terminal): void {
  program
    .command('review')
    .summary('find the moves that cost strokes in a replay')
    .description('Find each move that cost strokes in a replay, and tell mistakes from bad luck.')
    .argument('<file>', 'a replay file; - is standard input')
    .option('--exact', 'judge each decision with the blind solver, which takes some seconds')
    .addOption(memoryOption())
    .option('--json', 'print the findings as a line of JSON')
    .addHelpText('after', EXAMPLES)
    .action(async (file: string, { json, exact, memory }: ReviewOptions, command: Command) => {
      requireFlag(command, 'exact', ['memory']);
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
      const counted =
        exact && runBlind(terminal, memory, (options) => strokesOf(replay.value, options));
      if (counted && !counted.ok) {
        reportUnfinished(terminal, nameOf(file), counted);
        return;
      }
      const findings = findingsOf(replay.value);
      const record = { ...findings, strokes: counted && strokesRecord(counted.value) };
      const rows = json
        ? [JSON.stringify(record)]
        : [
            ...describeResult(replay.value, findings),
            ...(counted
              ? describeStrokes(replay.value, counted.value)
              : describeCosts(replay.value, findings)),
          ];
      return print(terminal, rows.map((row) => `${row}\n`).join(''));
    });
}

/** Why a file is not a replay. Quotes are stripped of control characters, for the terminal. */
function describeFault(fault: FileFault): string {
  const quoted = 'text' in fault ? quote(fault.text) : '';
  switch (fault.code) {
    case 'too-large':
      return 'is over 1 MB';
    case 'not-a-replay':
      return 'is not a replay: it has no heading "Under Par replay 1" with fields below it';
    case 'nul-bytes':
      return 'has NUL bytes, so it is UTF-16 with no byte-order mark, or not text; save it as UTF-8';
    case 'cut-short':
      return 'is cut short: its last line, "End", is missing';
    case 'several-replays':
      return 'holds more than one replay';
    case 'unknown-version':
      return `is a version ${fault.text} replay; this release reads version 1`;
    case 'unknown-rules':
      return `Rules: ${quoted} is not one of ${RULES.join(', ')}`;
    case 'missing-field':
      return `has no "${fault.field}:"`;
    case 'repeated-field':
      return `has "${fault.field}:" twice`;
    case 'unknown-card':
      return `${fault.field}: ${quoted} is not a card`;
    case 'repeated-card':
      return `${fault.field}: ${fault.text} is in the deal twice`;
    case 'bad-number':
      return `${fault.field}: ${quoted} is not a whole number in range`;
    case 'too-many':
      return `${fault.field}: found ${fault.found}; the most is ${fault.expected}`;
    case 'wrong-count':
      return `${fault.field}: found ${fault.found} between commas, for ${fault.expected} actions`;
    case 'illegal-action':
      return `move ${fault.number} (${quote(fault.action)}) is illegal: ${reasonOf(fault)}`;
  }
}

function reasonOf({ reason, action, card, top }: IllegalAction): string {
  return {
    'not-adjacent': `${card ?? ''} does not go on ${top ?? ''}`,
    'empty-column': `column ${action} is empty`,
    'empty-stock': 'the stock is empty',
    cleared: 'the table is already clear',
    'nothing-to-undo': 'there is nothing to undo',
    'unknown-action': 'a move is 1 to 7, d to draw, or u to undo',
  }[reason];
}

function quote(text: string): string {
  return `"${text.replace(/\p{C}/gu, '\uFFFD')}"`;
}

interface Findings {
  readonly rules: Rules;
  readonly score: number;
  readonly line: string;
  readonly best: readonly number[];
  readonly movesWithForesight: number;
  readonly costly: readonly (CostlyMove & { readonly luck: Luck })[];
}

/** All that the review page finds about a replay's best line. */
function findingsOf(replay: Replay): Findings {
  const track = bestTrack(replay);
  const { line, best, costly } = reviewLine(
    startPosition(replay.rules, replay.deal),
    track.actions,
  );
  return {
    rules: replay.rules,
    score: attemptOf(replay).best.score,
    line,
    best,
    movesWithForesight: movesWithForesight(track),
    costly: costly.map((costlyMove) => {
      const { index, move } = costlyMove;
      const position = positionAt(replay, line.slice(0, index));
      return { ...costlyMove, luck: judgeLuck(position, move, track.seen[index] ?? 0) };
    }),
  };
}

function describeResult(replay: Replay, findings: Findings): string[] {
  const { rules, score, line, best, movesWithForesight } = findings;
  const rows = [
    `Result: ${formatScore(score)}. Perfect: ${formatScore(best[0] ?? score)} (${rules}).`,
    `Line: ${line || 'no moves'}`,
  ];
  if (movesWithForesight > 0) {
    rows.push(`Played with the stock already seen: ${movesWithForesight} of ${line.length} moves.`);
  }
  if (wasHelped(replay)) rows.push('The player took a hint.');
  return rows;
}

/** The moves that cost strokes with the true stock. They count from 1, as on the page. */
function describeCosts(replay: Replay, { score, line, best, costly }: Findings): string[] {
  const scoreAt = (moves: number): string => formatScore(best[moves] ?? score);
  const rows = costly.length === 0 ? ['', 'No move cost a stroke.'] : [];

  for (const { index, move, cost, better, losesDeal, luck } of costly) {
    const position = positionAt(replay, line.slice(0, index));
    rows.push(
      '',
      `Move ${index + 1} cost ${strokes(cost)}${losesDeal ? ' and lost the deal' : ''}: ` +
        `${scoreAt(index)} became ${scoreAt(index + 1)}.`,
      `  Played: ${moveName(position, move)}. Better: ${moveName(position, better)}.`,
      `  ${describeLuck(position, luck)}`,
    );
  }
  if (best.at(-1) !== score) {
    rows.push('', `The line stops with ${scoreAt(line.length)} still within reach.`);
  }
  if (costly.some(({ luck }) => luck.unseen > 0)) {
    rows.push(
      '',
      `Costs are exact. Mistake or bad luck is an estimate, from ${RESHUFFLES} reshuffles of the unseen cards.`,
    );
  }
  return rows;
}

function describeLuck(position: Position<Deal>, { verdict, unseen, rival, margin }: Luck): string {
  if (unseen === 0) return 'Mistake: the whole stock was known.';
  const cards = `with the ${unseen} unseen cards reshuffled`;
  return verdict === 'mistake'
    ? `Mistake: ${cards}, ${moveName(position, rival)} is better by ${margin.toFixed(1)} on average.`
    : `Unlucky: ${cards}, it is not clearly worse.`;
}

function strokes(count: number): string {
  return count === 1 ? '1 stroke' : `${count} strokes`;
}
