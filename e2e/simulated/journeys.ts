// What simulated people do on the pages, from their arrival on.
import type { Browser } from './browser';
import { openDaily, playHole, playMedal } from './daily-pages';
import { HomePage, RoomPage } from './pages';

/** A person's usual pause between two actions. Everything else that they do takes a few of these. */
export type PauseMs = () => number;

const PAUSES_TO_READ = 3;

/** The first makes a room from the home page, and the others follow its link, `gapMs` apart. */
export async function gather(
  [host, ...guests]: readonly [Browser, ...Browser[]],
  pauseMs: PauseMs,
  gapMs = 0,
): Promise<[RoomPage, ...RoomPage[]]> {
  const home = await HomePage.open(host);
  await host.sleep(PAUSES_TO_READ * pauseMs());
  const hostPage = await home.makeRoom('friends');
  const guestPages = guests.map(async (guest, index) => {
    await guest.sleep(index * gapMs);
    return RoomPage.open(guest, hostPage.room.code);
  });
  return [hostPage, ...(await Promise.all(guestPages))];
}

/** The guests say that they are ready, and the host starts. */
export async function start(
  [host, ...guests]: readonly [RoomPage, ...RoomPage[]],
  pauseMs: PauseMs,
): Promise<void> {
  await Promise.all(guests.map((page) => page.browser.sleep(pauseMs()).then(() => page.ready())));
  await host.browser.sleep(pauseMs());
  await host.start();
}

export async function raceBots(browser: Browser, pauseMs: PauseMs): Promise<RoomPage> {
  const home = await HomePage.open(browser);
  await browser.sleep(PAUSES_TO_READ * pauseMs());
  return home.makeRoom('bots');
}

/** Races to the end, reads the results, and asks for a rematch. It resolves at the next "go". */
export async function raceAndRematch(page: RoomPage, pauseMs: PauseMs): Promise<void> {
  await page.race(pauseMs);
  await page.browser.sleep(PAUSES_TO_READ * pauseMs());
  await page.ready();
  await page.until(({ phase }) => phase === 'running');
}

/** Presses "Race now", races strangers, reads the result, and races again. It ends at that "go". */
export async function raceRated(browser: Browser, pauseMs: PauseMs): Promise<void> {
  const home = await HomePage.open(browser);
  await browser.sleep(PAUSES_TO_READ * pauseMs());
  const page = await home.joinQueue();
  await page.race(pauseMs);
  await browser.sleep(PAUSES_TO_READ * pauseMs());
  await page.raceAgain();
}

/** Looks at the Daily page, and plays its first hole or its Medal. */
export async function playDaily(
  browser: Browser,
  pauseMs: PauseMs,
  game: 'hole' | 'medal' = 'hole',
): Promise<void> {
  const daily = await openDaily(browser);
  await browser.sleep(2 * PAUSES_TO_READ * pauseMs());
  daily.leave();
  await (game === 'hole' ? playHole : playMedal)(browser, daily.round.day, pauseMs);
}
