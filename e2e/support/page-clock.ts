import type { Page, Request } from '@playwright/test';

/** The procedures that a page calls during some work, such as a jump of its clock. */
export async function callsWhile(page: Page, work: () => Promise<void>) {
  const calls: string[] = [];
  const note = (request: Request) => calls.push(request.url().replace(/^.*\/|\?.*$/g, ''));
  page.on('request', note);
  await work();
  // Requests are reported in order, so once this one is, every earlier one has been.
  await Promise.all([
    page.waitForRequest('**/healthz'),
    page.evaluate(() => void fetch('/healthz')),
  ]);
  page.off('request', note);
  return calls;
}

/** Takes over a page's clock. A jump of it must not look like a lost link, which resets idle timers. */
export async function installClockKeepingSocket(page: Page) {
  await page.clock.install();
  await page.routeWebSocket(/socket\.io/, (link) => {
    link.connectToServer().onMessage((message) => {
      link.send(String(message).replace(/"pingTimeout":\d+/, '"pingTimeout":600000'));
    });
  });
}
