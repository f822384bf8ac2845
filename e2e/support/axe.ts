import { expect, type Page } from '@playwright/test';
import axe, { type RunOptions } from 'axe-core';

import { settled } from './table';

/** The only rules whose verdict a theme can change. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Expects axe to find nothing in the page as it stands, in the light theme or the dark. */
export async function expectClean(page: Page, what: string) {
  // Loading axe takes longer than most checks, so it stays in the page.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const check = async (options: RunOptions, message: string) => {
    await settled(page);
    expect.soft(await page.evaluate(findViolations, options), message).toEqual([]);
  };

  await check({ rules: { 'target-size': { enabled: true } } }, what);
  const theme = await switchTheme(page);
  await check({ runOnly: COLOUR_RULES }, `${what}, ${theme}`);
  await switchTheme(page);
}

/** Runs in the page. */
async function findViolations(options: RunOptions) {
  const loaded = (window as unknown as { axe: typeof axe }).axe;
  const { violations } = await loaded.run({ ...options, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

function switchTheme(page: Page): Promise<string> {
  return page.evaluate(() => {
    const { dataset } = document.documentElement;
    return (dataset.theme = dataset.theme === 'dark' ? 'light' : 'dark');
  });
}
