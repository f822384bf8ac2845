import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

import { unwrap } from '@under-par/engine';
import { makeReplayFile, parseReplayFile } from '@under-par/engine/replay';
import { numberedDeal } from '@under-par/solver';
import { describe, expect, it } from 'vitest';

import { jsonLines, underPar } from '../testing/command-line';

const FILE = `Under Par replay 1
Rules: classic
Stock: 3C KC 7C KD
Pile: 5H
Column 1: 4S
Column 2: 6S
Column 3:
Column 4:
Column 5:
Column 6:
Column 7:
Actions: 1dddd
End
`;

const review = (text: string | Buffer, ...options: string[]) =>
  underPar(['review', ...options, '-'], [Buffer.from(text)]);

describe('under-par review', () => {
  it('prints each costly move, the better one, and whether it was bad luck', async () => {
    expect(await review(FILE)).toEqual({
      status: 0,
      stderr: '',
      stdout: `Result: +1. Perfect: −3 (classic).
Line: 1dddd

Move 1 cost 2 strokes: −3 became −1.
  Played: 4S from column 1. Better: 6S from column 2.
  Unlucky: with the 4 unseen cards reshuffled, it is not clearly worse.

Move 5 cost 2 strokes and lost the deal: −1 became +1.
  Played: a draw. Better: 6S from column 2.
  Mistake: the whole stock was known.

Costs are exact. Mistake or bad luck is an estimate, from 64 reshuffles of the unseen cards.
`,
    });
  });

  it('marks a line that was played with the stock seen, or left unfinished', async () => {
    const { stdout } = await review(FILE.replace('1dddd', 'du1'));
    expect(stdout).toContain('Played with the stock already seen: 1 of 1 moves.');
    expect(stdout).toContain('Mistake: with the 3 unseen cards reshuffled, 6S from column 2 is');
    expect(stdout).toContain('The line stops with −1 still within reach.');
  });

  it('judges a line as it stood before a restart and a return to it', async () => {
    const line = '22113d4221d6d263d3d1656d46d334d41dd4d5d77d755ddd7';
    const judge = async (actions: string) =>
      (await review(makeReplayFile({ ...numberedDeal('medium', 7), actions }), '--json')).stdout;
    const returned = await judge(`${line}${'u'.repeat(line.length)}5u${line}`);
    expect(returned).toBe(await judge(line));
    const costly = Object.entries({ 4: 'unlucky', 7: 'unlucky', 20: 'mistake', 33: 'unlucky' });
    expect(jsonLines(returned)).toMatchObject([
      {
        movesWithForesight: 0,
        costly: costly.map(([move, verdict]) => ({ index: Number(move) - 1, luck: { verdict } })),
      },
    ]);
  });

  it('tells of a hint only if it came before the line was finished', async () => {
    const hinted = async (after: number) =>
      (await review(FILE.replace('1dddd', `2d1u\nHint: ${after}`))).stdout;
    expect(await hinted(2)).toContain('The player took a hint.');
    expect(await hinted(3)).not.toContain('hint');
  });

  it('prints the findings as JSON', async () => {
    const { stdout } = await review(FILE.replace('1dddd', '2d1'), '--json');
    expect(jsonLines(stdout)).toEqual([
      {
        rules: 'classic',
        score: -3,
        line: '2d1',
        best: [-3, -3, -3, -3],
        movesWithForesight: 0,
        costly: [],
      },
    ]);
  });

  // People keep these files. If this fails, mend the code, not the file.
  it('opens a file that version 1 saved', async () => {
    const path = fileURLToPath(new URL('../testing/replay-version-1.txt', import.meta.url));
    const { actions, times, helpedAt } = unwrap(parseReplayFile(readFileSync(path, 'utf8')));
    expect([actions.length, times?.at(-1), helpedAt]).toEqual([54, 125_825, 49]);
    expect(jsonLines((await underPar(['review', '--json', path])).stdout)).toMatchObject([
      {
        rules: 'classic',
        score: 6,
        line: '4d75d2d6621d75d3dd661551d563d7d3744d1dd2d34dd',
        movesWithForesight: 5,
        costly: [3, 5, 25, 31, 41].map((index) => ({ index, losesDeal: index === 5 })),
      },
    ]);
  });

  it('reads a file that Notepad saved as UTF-16', async () => {
    const saved = Buffer.from(`\uFEFF${FILE.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(await review(saved)).toEqual(await review(FILE));
  });

  it.each([
    [FILE.replace('1dddd', '12'), 'move 2 ("2") is illegal: 6S does not go on 4S'],
    [FILE.replace('1dddd', '1d1'), 'move 3 ("1") is illegal: column 1 is empty'],
    [FILE.replace('classic', '\u001B[2J'), 'Rules: "\uFFFD[2j" is not one of'],
    [FILE.replace('End', ''), 'is cut short'],
    [FILE.padEnd(1_000_001), 'is over 1 MB'],
  ])('refuses bad file %#, and names the cause', async (text, cause) => {
    expect(await review(text)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(`error: standard input: ${cause}`),
    });
  });
});
