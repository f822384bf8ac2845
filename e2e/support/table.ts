import { expect, type Locator, type Page } from '@playwright/test';
import {
  columnCards,
  type Deal,
  type Level,
  playLine,
  PLAYS,
  type Rules,
  scoreOf,
  startPosition,
  unwrap,
} from '@under-par/engine';
import { numberedDeal } from '@under-par/solver';

/** The table on a page, as a player works it. */
export class Table {
  #taps = 0;

  constructor(
    readonly page: Page,
    public game?: { rules: Rules; deal: Deal },
  ) {}

  /** Opens a numbered deal, and waits until its cards have settled. */
  static async open(page: Page, level: Level, number: number) {
    const vetted = numberedDeal(level, number);
    const table = new Table(page, vetted);
    await page.goto(`/play?level=${level}&deal=${number}`);
    await table.expectLine('');
    return Object.assign(table, { line: vetted.line, perfect: vetted.perfect });
  }

  source(move: string): Locator {
    return this.page.getByTestId(move === 'd' ? 'stock' : move === 'u' ? 'undo' : `column-${move}`);
  }

  async click(actions: string) {
    for (const action of actions) await this.source(action).click();
  }

  /** Alternates between two spots, since two taps this fast on one would be a double tap. */
  async tap(actions: string) {
    for (const action of actions) {
      await this.source(action).tap({ position: { x: 20, y: this.#taps++ % 2 ? 36 : 8 } });
    }
  }

  async type(actions: string) {
    const keys: Record<string, string> = { d: 'Space', u: 'ControlOrMeta+z' };
    for (const action of actions) await this.page.keyboard.press(keys[action] ?? action);
  }

  /**
   * Types a line, and waits for each drawn card: while disconnected, a table queues only one draw.
   */
  async follow(line: string) {
    const pile = this.page.getByTestId('pile').locator('[data-card]');
    const before = await pile.count();
    for (const [index, move] of Array.from(line).entries()) {
      await this.type(move);
      if (move === 'd') await expect(pile).toHaveCount(before + index + 1);
    }
  }

  async menu(action: string) {
    await this.page.getByRole('button', { name: 'This game' }).click();
    await this.page.getByRole('dialog').getByRole('button', { name: action }).click();
  }

  /** Opens the player's games or statistics, which are with the choice of a deal. */
  async records(action: string) {
    await this.menu('Choose a deal');
    await this.page.getByRole('dialog').getByRole('button', { name: action }).click();
  }

  async setting(name: string, checked: boolean) {
    await this.page.getByRole('button', { name: 'This game' }).click();
    await this.page.getByRole('switch', { name }).setChecked(checked);
    await this.page.keyboard.press('Escape');
  }

  /** The cards of the seven columns, and then of the pile. */
  cards(): Promise<string[][]> {
    return this.page
      .locator('[data-testid^="column-"], [data-testid="pile"]')
      .evaluateAll((holders) =>
        holders.map((holder) =>
          Array.from(
            holder.querySelectorAll<HTMLElement>('[data-card]'),
            (card) => card.dataset.card!,
          ),
        ),
      );
  }

  /** Expects exactly the position after a line, and waits for animations to end. */
  async expectLine(line: string) {
    const position = unwrap(playLine(startPosition(this.game!.rules, this.game!.deal), line));
    const columns = PLAYS.map((play) => columnCards(position, play));
    await expect.poll(() => this.cards()).toEqual([...columns, position.pile]);
    await expect(this.page.getByTestId('score')).toHaveAttribute(
      'data-score',
      String(scoreOf(position)),
    );
    await settled(this.page);
  }
}

export async function settled(page: Page) {
  await page.waitForFunction(() => document.getAnimations().length === 0);
}

export async function centreOf(locator: Locator) {
  const box = (await locator.boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Plays what fits, and otherwise draws, by what the table says, until it is stuck or clear. */
export async function playOut(page: Page) {
  const commentary = page.getByTestId('commentary');
  for (let said; !/No moves are left|is clear/.test((said = await commentary.innerText()));) {
    await page.keyboard.press(/Columns? (\d)/.exec(said)?.[1] ?? 'Space');
    await expect(commentary).not.toHaveText(said);
  }
}
