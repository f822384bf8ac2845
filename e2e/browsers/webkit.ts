import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { Builder, By } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';

import { Daemon } from '../support/daemon';
import { freePort } from '../support/free-port';
import { type Driver, type Preferences, WINDOW } from './driver';

/** WebKitGTK speaks classic WebDriver, and has no mode without a screen. */
export async function startWebKit({ blockCookies }: Preferences): Promise<Driver> {
  // It takes a display that is free, and prints its number.
  const number = /^\d+$/m;
  const screen = new Daemon(['Xvfb', '-displayfd', '1', '-screen', '0', '1400x1000x24'], number);
  await screen.start();
  const home = await mkdtemp(join(tmpdir(), 'under-par-webkit-'));
  // This asks pages for reduced motion. Without a graphics card, motion is most of a test's time.
  const settings = join(home, '.config/gtk-3.0');
  await mkdir(settings, { recursive: true });
  await writeFile(join(settings, 'settings.ini'), '[Settings]\ngtk-enable-animations=0\n');
  const port = await freePort();
  const service = new DriverService('WebKitWebDriver', {
    port,
    loopback: true,
    args: [`--port=${port}`],
    env: {
      PATH: process.env.PATH!,
      HOME: home,
      LANG: 'C.UTF-8',
      DISPLAY: `:${number.exec(screen.output)![0]}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  const args = ['--automation', ...(blockCookies ? ['--cookies-policy=never'] : [])];
  const browser = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start(60_000))
    .withCapabilities({ browserName: 'MiniBrowser', 'webkitgtk:browserOptions': { args } })
    .build();
  await browser.manage().window().setRect(WINDOW);
  return {
    open: (url) => browser.get(url),
    back: () => browser.navigate().back(),
    click: (selector) => browser.findElement(By.css(selector)).click(),
    type: (keys) => browser.actions().sendKeys(keys).perform(),
    evaluate: (expression) => browser.executeScript(`return ${expression}`),
    async quit() {
      await browser.quit();
      await service.kill();
      await screen.stop();
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
