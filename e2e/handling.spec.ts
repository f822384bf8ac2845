import { expect } from '@playwright/test';
import { numberedDeal } from '@under-par/solver';

import { finger } from './support/finger';
import { PHONE, test } from './support/fixtures';
import { centreOf, settled, Table } from './support/table';

/** An easy deal whose perfect line opens with a run. */
const RUNNING_DEAL = 3;

const exposed = (table: Table, move: string) => table.source(move).locator('[data-card]').last();

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

test.describe('mouse', () => {
  test('a dragged card keeps its grip point, and plays when dropped near the pile', async ({
    page,
  }) => {
    const table = await Table.open(page, 'easy', RUNNING_DEAL);
    const move = table.line[0]!;
    const card = exposed(table, move);
    const before = (await card.boundingBox())!;
    const pile = (await page.getByTestId('pile').boundingBox())!;
    const drop = { x: pile.x - 20, y: pile.y - 20 };
    await page.mouse.move(before.x + 10, before.y + 30);
    await page.mouse.down();
    await page.mouse.move(drop.x, drop.y, { steps: 5 });
    const held = (await card.boundingBox())!;
    expect([drop.x - held.x, drop.y - held.y]).toEqual([
      expect.closeTo(10, 0),
      expect.closeTo(30, 0),
    ]);
    await page.mouse.up();
    await table.expectLine(move);
  });

  test('a card that is dropped elsewhere returns', async ({ page }) => {
    const table = await Table.open(page, 'easy', RUNNING_DEAL);
    const card = exposed(table, table.line[0]!);
    const home = await centreOf(card);
    await page.mouse.move(home.x, home.y);
    await page.mouse.down();
    await page.mouse.move(home.x + 15, 100, { steps: 3 });
    await page.mouse.up();
    await table.expectLine('');
    expect(await centreOf(card)).toEqual(home);
  });

  test('a card that does not fit says why', async ({ page }) => {
    const table = await Table.open(page, 'hard', 2);
    await table.click('1');
    await expect(page.getByTestId('notice')).toHaveText('6 doesn’t fit: the pile takes 3 or 5.');
    await table.expectLine('');
  });

  test('cards fly, and input does not wait for them', async ({ page }) => {
    const table = await Table.open(page, 'easy', RUNNING_DEAL);
    const flying = await page.evaluate(
      (line) => {
        for (const move of line)
          document.querySelector<HTMLElement>(`[data-move="${move}"]`)!.click();
        return document.querySelectorAll('[data-in-flight]').length;
      },
      table.line.slice(0, 12),
    );
    expect(flying).toBe(12);
    await table.expectLine(table.line.slice(0, 12));
  });

  test('with reduced motion nothing moves', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await Table.open(page, 'easy', RUNNING_DEAL);
    const moving = await page.getByTestId('stock').evaluate((stock: HTMLElement) => {
      stock.click();
      return document.getAnimations().length;
    });
    expect(moving).toBe(0);
  });

  test('ten undos and ten redos 30 ms apart leave every card in its place', async ({ page }) => {
    const table = await Table.open(page, 'hard', 2);
    const line = table.line.slice(0, 16);
    await table.type(line);
    await table.expectLine(line);
    const places = () =>
      page
        .locator('[data-card]')
        .evaluateAll((cards) => cards.map((card) => JSON.stringify(card.getBoundingClientRect())));
    const before = await places();
    for (const key of ['ControlOrMeta+z', 'ControlOrMeta+Shift+z']) {
      for (let count = 0; count < 10; count++) await page.keyboard.press(key, { delay: 30 });
    }
    await table.expectLine(line);
    expect(await places()).toEqual(before);
  });
});

test.describe('touch', () => {
  test.use(PHONE);

  test('a deal is played by tapping', async ({ page }) => {
    const table = await Table.open(page, 'medium', 4);
    await table.tap(table.line);
    await table.expectLine(table.line);

    // The cheer comes first, and the card's buttons only after it.
    await page.getByTestId('undo').tap();
    await table.expectLine(table.line.slice(0, -1));
    const shown = await table.source(table.line.slice(-1)).evaluate((column: HTMLElement) => {
      column.click();
      return Array.from(document.querySelectorAll('[data-testid="result"] :is(h2, button)'))
        .filter((part) => part.checkVisibility({ visibilityProperty: true }))
        .map((part) => part.textContent);
    });
    expect(shown).toEqual(['Perfect!']);

    // The tap must not go on to the column that is dealt beneath it.
    await page.getByRole('button', { name: 'Next deal' }).tap();
    await expect(page).toHaveURL(/deal=(?!4$)\d+$/);
    const number = Number(new URL(page.url()).searchParams.get('deal'));
    await new Table(page, numberedDeal('medium', number)).expectLine('');
    await expect(page.getByTestId('notice')).toBeEmpty();
  });

  test('a tapped card sets off before it is played, and no later input overtakes it', async ({
    page,
  }) => {
    const table = await Table.open(page, 'easy', RUNNING_DEAL);
    const move = table.line[0]!;
    await settled(page);
    const flight = await exposed(table, move).evaluate((card: HTMLElement) => {
      for (const type of ['pointerdown', 'pointerup'])
        card.dispatchEvent(new PointerEvent(type, { pointerType: 'touch', bubbles: true }));
      const began = card.getAnimations()[0]?.startTime;
      const waited = card.isConnected;
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
      const onPile = document.querySelector(`[data-card="${card.dataset.card!}"]`)!;
      return { began, waited, goesOnFrom: onPile.getAnimations()[0]?.startTime };
    });
    expect(flight).toEqual({ began: expect.any(Number), waited: true, goesOnFrom: flight.began });
    await table.expectLine(`${move}d`);
  });

  test('a tool acts once for a tap, and not for a finger that slides off it', async ({ page }) => {
    const table = await Table.open(page, 'hard', 2);
    await table.tap('dddu');
    await table.expectLine('dd');
    const { touch } = await finger(page);
    const undo = await centreOf(page.getByTestId('undo'));
    await touch([undo, { x: undo.x, y: undo.y - 80 }]);
    await touch([await centreOf(table.source('d'))]);
    await table.expectLine('ddd');
  });

  test('a tap may slide, a drag plays, and the page never moves', async ({ page }) => {
    const table = await Table.open(page, 'easy', RUNNING_DEAL);
    const { touch } = await finger(page);
    const first = await centreOf(exposed(table, table.line[0]!));
    await touch([first, { x: first.x + 6, y: first.y + 7 }]);
    await table.expectLine(table.line.slice(0, 1));

    const second = await centreOf(exposed(table, table.line[1]!));
    await touch([second, { x: second.x, y: second.y - 60 }, { x: second.x, y: 20 }]);
    await table.expectLine(table.line.slice(0, 1));
    await touch([second, { x: 180, y: 400 }, await centreOf(page.getByTestId('pile'))]);
    await table.expectLine(table.line.slice(0, 2));

    const session = await page.context().newCDPSession(page);
    await session.send('Input.synthesizePinchGesture', {
      x: 187,
      y: 425,
      scaleFactor: 2,
      gestureSourceType: 'touch',
    });
    await session.send('Input.synthesizeScrollGesture', {
      x: 20,
      y: 425,
      yDistance: -200,
      gestureSourceType: 'touch',
    });
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale])).toEqual([0, 0, 1]);
  });
});

test.describe('keys', () => {
  test('digits work on AZERTY and on the keypad', async ({ page }) => {
    const table = await Table.open(page, 'easy', RUNNING_DEAL);
    const [first, second] = table.line;
    const azerty = { key: '&é"\'(-è'[Number(first) - 1], code: `Digit${first!}`, bubbles: true };
    await page.locator('body').dispatchEvent('keydown', azerty);
    await page.keyboard.press(`Numpad${second!}`);
    await table.expectLine(table.line.slice(0, 2));
  });

  test('typing in a field plays nothing, and ? opens the help', async ({ page }) => {
    const table = await Table.open(page, 'easy', RUNNING_DEAL);
    await table.menu('Choose a deal');
    await page.getByLabel('open a deal by number').pressSequentially('1234567 ih?');
    await page.keyboard.press('Escape');
    await table.expectLine('');
    await expect(page.locator('[data-hinted]')).toHaveCount(0);
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Help and keys' })).toBeVisible();
  });
});

test.describe('settings', () => {
  test('the highlight can be turned off', async ({ page }) => {
    const table = await Table.open(page, 'easy', RUNNING_DEAL);
    const card = exposed(table, table.line[0]!);
    const dropped = await centreOf(card);
    await table.setting('Highlight playable cards', false);
    await settled(page);
    expect((await centreOf(card)).y).toBeLessThan(dropped.y);
  });

  test('moves have sounds until they are muted', async ({ page }) => {
    await page.addInitScript(() => {
      OscillatorNode.prototype.start = () => document.body.append(document.createElement('audio'));
      OscillatorNode.prototype.stop = () => undefined;
    });
    const table = await Table.open(page, 'hard', 2);
    await table.click('d');
    await expect(page.locator('audio')).toHaveCount(1);
    await page.getByRole('button', { name: 'Mute' }).click();
    await table.click('d');
    await table.expectLine('dd');
    await expect(page.locator('audio')).toHaveCount(1);
  });

  test('the theme follows the system until one is chosen', async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await Table.open(page, 'hard', 2);
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('radio', { name: 'Light' }).check();
    await page.reload();
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'light only');
  });
});
