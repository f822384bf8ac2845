// The blind solver in the browser: the review's verdicts, hints' reasons, statistics, a real table.
import { expect, type Page } from '@playwright/test';
import {
  type Deal,
  legalMoves,
  makeBoard,
  playLine,
  type Position,
  rankOf,
  RANKS,
  type Rules,
  scoreOf,
  startPosition,
  unwrap,
} from '@under-par/engine';
import { numberedDeal, pysolDeal } from '@under-par/solver';
import { countStrokes } from '@under-par/solver/blind';

import { expectClean } from '../support/axe';
import { PHONE, test } from '../support/fixtures';
import { Table } from '../support/table';

/** A deal that is cheap to solve whole. */
const WEAK_DEAL = 15;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Always plays the leftmost card that fits. */
function weakLine({ rules, deal }: { rules: Rules; deal: Deal }): string {
  let position: Position = startPosition(rules, deal);
  for (let move; (move = legalMoves(position)[0]);) position = unwrap(playLine(position, move));
  return position.line;
}

test('a weak game is explained, goes deeper, leads to its tip, and shows in the statistics', async ({
  page,
}) => {
  const game = numberedDeal('hard', WEAK_DEAL);
  const line = weakLine(game);
  const table = await Table.open(page, 'hard', WEAK_DEAL);
  await table.type(line);
  await table.menu('Review');
  const [lead, estimate] = [page.getByTestId('lead'), page.getByTestId('estimate')];
  await expect(lead).toContainText(/^Best play expects about .* You gave away/);
  await expect(estimate).toContainText(/The first \d+ moves are judged by estimate/);

  await button(page, 'Go deeper').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Stop').press('Enter');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await button(page, 'Go deeper').press('Enter');
  const exact = unwrap(countStrokes(startPosition(game.rules, game.deal), line, { whole: true }));
  await expect(estimate).toContainText('Every move is now judged exactly', { timeout: 60_000 });
  await expect(button(page, 'Go deeper')).toBeFocused();
  await expect(lead).toContainText(`You gave away ${Number(exact.lost.toFixed(1))} strokes`);
  await expect(lead).not.toContainText('about');

  const mistakes = exact.moves.flatMap(({ lost }, index) => (lost >= 0.5 ? [index + 1] : []));
  const rows = page.getByTestId('notable-moves').getByRole('button', { name: /gave away/ });
  await expect(rows).toHaveText(mistakes.map((number) => new RegExp(`^Move ${number} `)));
  await rows.first().click();
  await table.expectLine(line.slice(0, mistakes[0]! - 1));
  await expect(page.getByTestId('runs').getByRole('definition')).toHaveCount(2);
  await expectClean(page, 'a mistake');
  const tip = page.getByTestId('reason').getByRole('link', { name: /^Tip/ });
  const name = (await tip.innerText()).replace('Tip: ', '');
  await tip.click();
  await expect(page.getByRole('listitem').filter({ hasText: name })).toBeInViewport();

  await page.goto('/play');
  await table.records('Statistics');
  const strokes = page.getByTestId('strokes');
  await expect(strokes.getByRole('listitem')).toHaveCount(1);
  await expect(strokes).toContainText(/Your last game gave away about.*Commonest mistake/);
  await expectClean(page, 'strokes lost');
});

test('a hint says why', async ({ page }) => {
  await Table.open(page, 'hard', 3);
  await page.getByTestId('hint').click();
  await expect(page.locator('[data-hinted]')).toHaveCount(1);
  await expect(page.getByTestId('callout')).toContainText(
    'Better than a draw. It plays 10 cards before the next draw.',
  );
});

test('with the stock face down, Solve advises each move and asks each draw', async ({
  visitor,
  productUrl,
}) => {
  const deal = pysolDeal(2n);
  const page = await visitor(PHONE);
  await page.goto(`${productUrl}/solve`, { waitUntil: 'networkidle' });
  await page.getByRole('textbox').fill(makeBoard(deal).replace(/^Talon.*\n/, ''));
  await button(page, 'Solve').tap();
  const [step, onward] = [page.getByTestId('step'), page.getByTestId('redo')];
  await expect(page.getByTestId('estimate')).toBeVisible();
  await expectClean(page, 'advice');

  let position: Position = startPosition('classic', deal);
  while (legalMoves(position).length > 0) {
    await expect(
      page.getByText(position.line ? `After move ${position.line.length}` : 'At the start'),
    ).toBeVisible();
    await expect(step).toContainText(/^(Play|Draw)/);
    const move = /^Play .*? column (\d)/.exec(await step.innerText())?.[1] ?? 'd';
    await onward.press('Enter');
    if (move === 'd') {
      const dialog = page.getByRole('dialog', { name: 'What did you draw?' });
      const left = deal.stock.slice(position.drawn).map(rankOf);
      await expect(dialog.locator('[data-rank][aria-disabled=false]')).toHaveCount(
        new Set(left).size,
      );
      if (position.drawn === 3) {
        await expectClean(page, 'a draw');
        await page.keyboard.press(RANKS.find((rank) => !left.includes(rank))!);
        await expect(dialog).toContainText('are left in the stock');
      }
      await dialog.locator(`[data-rank="${left[0]!}"]`).tap();
    }
    position = unwrap(playLine(position, move));
    if (position.line.length === 12) await page.reload();
  }
  await expect(step).toContainText('The game is over');
  await expect(page.getByTestId('score')).toHaveAttribute('data-score', String(scoreOf(position)));
});
