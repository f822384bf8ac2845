import { setTimeout as sleep } from 'node:timers/promises';

import {
  Browser,
  type BrowserOptions,
  gather,
  type Kind,
  type PauseMs,
  playDaily,
  raceAndRematch,
  type RoomPage,
  start,
  type Timing,
  type Version,
} from '@under-par/e2e/simulated';

import { RACE_SIZE } from '../pacer';
import type { Site } from '../site';
import { cpuMs, familyCpuMs } from '../usage';

export interface Options {
  readonly players: readonly [number, ...number[]];
  readonly seconds: number;
  readonly runs: number;
  /** A player's actions a second. */
  readonly pace: number;
  /** The percentage of visitors who have none of the site's files yet. */
  readonly firstVisits: number;
}

/** In ms. The server's includes the process that draws pages. */
type Cpu = Readonly<Record<'server' | 'database' | 'generator', number>>;

/** Under this share of a core, a site counts as idle. */
const IDLE = 0.1;
const MOST_SECONDS_TO_IDLE = 30;

/** One run of a scenario on one site: its visitors, and how long each of their requests took. */
export class Run {
  timings: Timing[] = [];
  browsers: Browser[] = [];

  constructor(
    readonly site: Site,
    private readonly version: Version,
    readonly options: Options,
  ) {}

  readonly pauseMs: PauseMs = () => ((0.5 + Math.random()) * 1000) / this.options.pace;

  browser(options: Partial<BrowserOptions> = {}): Browser {
    const { timings } = this;
    // The golden ratio spreads first visits evenly among the others.
    const returning = ((this.browsers.length * 0.618) % 1) * 100 >= this.options.firstVisits;
    const browser = new Browser({
      url: this.site.nodes[0].url,
      version: this.version,
      returning,
      onTiming: (timing) => timings.push(timing),
      ...options,
    });
    this.browsers.push(browser);
    return browser;
  }

  group(size = RACE_SIZE, options: Partial<BrowserOptions> = {}): [Browser, ...Browser[]] {
    return [
      this.browser(options),
      ...Array.from({ length: size - 1 }, () => this.browser(options)),
    ];
  }

  /** The times of what began in an interval, by `performance.now()`. */
  times(kind: Kind, from = 0, to = Infinity): number[] {
    return this.timings
      .filter((one) => one.kind === kind && one.startedAt >= from && one.startedAt < to)
      .map(({ ms }) => ms);
  }

  /** Gives a function that says what has been used since this call. */
  meter(): () => Cpu {
    const sum = (pids: readonly number[]): number =>
      pids.reduce((ms, pid) => ms + familyCpuMs(pid), 0);
    const read = (): Cpu => ({
      server: sum(this.site.servers),
      database: sum(this.site.stores),
      generator: cpuMs(process.pid),
    });
    const before = read();
    return () => {
      const { server, database, generator } = read();
      return {
        server: server - before.server,
        database: database - before.database,
        generator: generator - before.generator,
      };
    };
  }

  /** Takes every path once, so that loading and compiling code is not measured. */
  async warmUp(): Promise<void> {
    const hurry = (): number => 0;
    const race = async (): Promise<RoomPage[]> => {
      const pages = await gather(this.group(RACE_SIZE, { returning: false }), hurry);
      await start(pages, hurry);
      await Promise.all(pages.map((page) => raceAndRematch(page, hurry)));
      return pages;
    };
    const [pages] = await Promise.all([
      race(),
      playDaily(this.browser({ returning: false }), hurry),
    ]);
    await Promise.all(pages.map((page) => page.resign()));
    await this.reset();
  }

  /** Sends everyone away, forgets their timings, and waits until the site is idle. */
  async reset(): Promise<void> {
    this.closeBrowsers();
    this.timings = [];
    await this.untilIdle();
  }

  async untilIdle(): Promise<void> {
    for (let second = 0; second < MOST_SECONDS_TO_IDLE; second++) {
      const used = this.meter();
      await sleep(1000);
      const { server, database } = used();
      if (server + database < IDLE * 1000) return;
    }
  }

  closeBrowsers(): void {
    for (const browser of this.browsers.splice(0)) browser.close();
  }
}
