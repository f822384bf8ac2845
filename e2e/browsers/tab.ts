import { expect } from '@playwright/test';
import {
  columnCards,
  type Deal,
  playLine,
  PLAYS,
  type Rules,
  startPosition,
  unwrap,
} from '@under-par/engine';

import type { Driver } from './driver';

interface Game {
  readonly rules: Rules;
  readonly deal: Deal;
}

export const testId = (id: string) => `[data-testid="${id}"]`;

/** The site in a real browser, as a player works it. WebDriver waits for nothing, so this does. */
export class Tab {
  constructor(
    readonly driver: Driver,
    private readonly origin: string,
  ) {}

  open(path: string): Promise<void> {
    return this.driver.open(this.origin + path);
  }

  run<Args extends unknown[], Value>(script: (...args: Args) => Value, ...args: Args) {
    const call = `(${String(script)})(...${JSON.stringify(args)})`;
    return this.driver.evaluate(call) as Promise<Value>;
  }

  /** Polls a script. One that meets a page as it unloads fails, and is tried again. */
  expect<Args extends unknown[]>(script: (...args: Args) => unknown, ...args: Args) {
    return expect.poll(() => this.run(script, ...args).catch(String));
  }

  async expectText(selector: string, text: string | RegExp) {
    const textOf = (query: string) => document.querySelector(query)?.textContent ?? 'nothing';
    await this.expect(textOf, selector).toMatch(text);
  }

  /** Clicks the last control that shows these words, which is a dialog's if one is open. */
  async press(words: string) {
    await this.expect((wanted) => {
      document.querySelector('[data-pressed]')?.removeAttribute('data-pressed');
      const control = Array.from(document.querySelectorAll('a, button, label')).findLast(
        (one) => one.textContent.trim() === wanted && one.getClientRects().length > 0,
      );
      return control?.toggleAttribute('data-pressed');
    }, words).toBe(true);
    await this.driver.click('[data-pressed]');
  }

  async click(selector: string) {
    await this.expect((query) => document.querySelector(query) !== null, selector).toBe(true);
    await this.driver.click(selector);
  }

  /** Types the rest of a line. A card that is drawn may come from the server, so it waits for each. */
  async play(game: Game, line: string, from = '') {
    let played = from;
    for (const run of line.slice(from.length).match(/[^d]*d|[^d]+/g) ?? []) {
      await this.driver.type(run.replace('d', ' '));
      played += run;
      if (run.endsWith('d')) await this.expectLine(game, played);
    }
  }

  async expectLine({ rules, deal }: Game, line: string) {
    const position = unwrap(playLine(startPosition(rules, deal), line));
    await this.expect(() =>
      Array.from(
        document.querySelectorAll('[data-testid^="column-"], [data-testid="pile"]'),
        (holder) =>
          Array.from(
            holder.querySelectorAll<HTMLElement>('[data-card]'),
            (card) => card.dataset.card,
          ),
      ),
    ).toEqual([...PLAYS.map((play) => columnCards(position, play)), position.pile]);
  }
}
