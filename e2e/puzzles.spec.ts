import { expect, type Page } from '@playwright/test';
import { legalMoves, parseBoard, play, playLine, startPosition, unwrap } from '@under-par/engine';
import type { NextPuzzleInput } from '@under-par/protocol';
import { perfectScore, solve } from '@under-par/solver';

import { expectClean } from './support/axe';
import { PHONE, test } from './support/fixtures';
import { programFor } from './support/race';
import { Table } from './support/table';

/** The puzzle on a page, with a solution, and the shortest start of it that a wrong move can follow. */
async function puzzleOn(page: Page, url: string, input: NextPuzzleInput = {}) {
  await expect(page.getByTestId('note')).toContainText('Clear the columns');
  const puzzle = await (await programFor(page, url)).api.puzzle.next.mutate(input);
  const game = { rules: puzzle.rules, deal: unwrap(parseBoard(puzzle.board)) };
  const start = startPosition(game.rules, game.deal);
  const { line } = solve(start);
  const [trap] = Array.from(line).flatMap((_, moves) => {
    const position = unwrap(playLine(start, line.slice(0, moves)));
    const wrong = legalMoves(position).find(
      (move) => perfectScore(unwrap(play(position, move))) > puzzle.goal,
    );
    return wrong ? { sound: position.line, wrong } : [];
  });
  const table = new Table(page, game);
  await table.expectLine('');
  return { ...puzzle, ...trap!, game, line, table };
}

test('by keyboard: a wrong move is told at once, a second try is unrated, and a solution gains', async ({
  page,
  productUrl,
}) => {
  await page.goto('/puzzles');
  const missed = await puzzleOn(page, productUrl);
  const rating = async () => Number(await page.getByTestId('puzzle-record').innerText());
  await expect(page.getByTestId('open-stock').getByRole('listitem')).toHaveCount(
    missed.game.deal.stock.length,
  );
  await page.reload();
  await missed.table.expectLine('');

  await missed.table.type(missed.sound + missed.wrong);
  await expect(page.getByRole('alert').filter({ hasText: 'Not that' })).toBeVisible();
  await expect.poll(rating).toBeLessThan(1500);
  const lowered = await rating();
  await expectClean(page, 'a wrong move');
  await page.keyboard.press('Enter');
  await missed.table.expectLine(missed.sound);
  await missed.table.type(missed.line.slice(missed.sound.length));
  await expect(page.getByTestId('result')).toContainText(`Your rating: ${lowered}`);
  await expectClean(page, 'a solved puzzle');

  await page.keyboard.press('Enter');
  const solved = await puzzleOn(page, productUrl);
  expect(solved.id).not.toBe(missed.id);
  await solved.table.type(solved.line);
  await expect(page.getByTestId('result')).toContainText('Solved!');
  await expect.poll(rating).toBeGreaterThan(lowered);
});

test('on a phone: a streak, a theme, and a link that a friend solves without becoming a guest', async ({
  visitor,
  productUrl,
}) => {
  const page = await visitor(PHONE);
  const choose = async (name: string) => {
    await page.getByRole('button', { name: 'Choose puzzles' }).tap();
    await Promise.all([
      page.waitForResponse('**/puzzle.next'),
      page.getByRole('link', { name }).tap(),
    ]);
  };
  await page.goto('/puzzles');
  await puzzleOn(page, productUrl);
  await choose('Streak');
  const first = await puzzleOn(page, productUrl, { streak: true });
  await first.table.tap(first.line);
  await expect(page.getByTestId('result')).toContainText('1 in a row');

  await choose('Sometimes, draw anyway');
  const themed = await puzzleOn(page, productUrl, { theme: 'draw' });
  await themed.table.menu('Share this puzzle');
  const friend = await visitor(PHONE);
  await friend.goto(await page.getByTestId('link').innerText());
  const table = new Table(friend, themed.game);
  await table.expectLine('');
  await table.tap(themed.line);
  await expect(friend.getByTestId('result')).toContainText(
    'This one is not rated.Sometimes, draw anyway',
  );
  expect(await friend.context().cookies()).toEqual([]);

  await friend.goto('/puzzles?id=none');
  await expect(friend.getByText('There is no such puzzle')).toBeVisible();
});
