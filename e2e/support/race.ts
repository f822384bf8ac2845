import { expect, type Page } from '@playwright/test';
import type { RoomView } from '@under-par/protocol';
import { Client, scout } from '@under-par/server/testing';

/** Makes a room from the page, and gives its invite link and code. */
export async function createRoom(page: Page, origin = '') {
  await page.goto(`${origin}/`);
  // The cards come with the script that makes the button work.
  await expect(page.locator('[data-card]')).toHaveCount(36);
  await page.getByTestId('create-room').click();
  const link = await page.getByTestId('link').innerText();
  return { link, code: link.slice(-6) };
}

/** Waits for "go" as a program, and learns the deal by drawing it. */
export async function scoutRace(client: Client, code: string) {
  let room: RoomView | undefined;
  const phase = async () => (room = await client.api.room.get.query({ code })).phase;
  await expect.poll(phase, { timeout: 30_000 }).toBe('running');
  return { rules: room!.attempt!.rules, ...(await scout(client, room!.attempt!)) };
}

/** A program that holds a page's cookie. */
export async function programFor(page: Page, url: string) {
  const cookies = await page.context().cookies();
  return Object.assign(new Client(url), {
    cookie: cookies.map(({ name, value }) => `${name}=${value}`).join('; '),
  });
}

export const lanes = (page: Page) => page.getByTestId('lanes').getByRole('listitem');

export const members = (page: Page) => page.getByTestId('members').getByRole('listitem');

/** Presses a button, and then the one of the same name in the dialog that asks if you are sure. */
export async function confirm(page: Page, name: string) {
  await page.getByRole('button', { name }).first().click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

/** The difference, in seconds, between the time left on a page and on the server. */
export async function clockError(page: Page, program: Client, code: string) {
  const shown = await page.getByRole('timer').filter({ visible: true }).innerText();
  const [minutes, seconds] = shown.split(':').map(Number);
  const { endsInMs } = await program.api.room.get.query({ code });
  return Math.abs(minutes! * 60 + seconds! - endsInMs! / 1000);
}
