import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

import { settled } from './table';

/** The only rules whose verdict a theme can change. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Expects axe to find nothing in the page as it stands, in the light theme or the dark. */
export async function expectClean(page: Page, what: string) {
  // Legacy mode saves opening a second tab, which axe needs only for frames.
  const axe = () => new AxeBuilder({ page }).setLegacyMode();
  const check = async (builder: AxeBuilder, message: string) => {
    await settled(page);
    const { violations } = await builder.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, message).toEqual([]);
  };

  await check(axe().options({ rules: { 'target-size': { enabled: true } } }), what);
  const theme = await switchTheme(page);
  await check(axe().withRules(COLOUR_RULES), `${what}, ${theme}`);
  await switchTheme(page);
}

function switchTheme(page: Page): Promise<string> {
  return page.evaluate(() => {
    const { dataset } = document.documentElement;
    return (dataset.theme = dataset.theme === 'dark' ? 'light' : 'dark');
  });
}
