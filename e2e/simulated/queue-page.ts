// The calls that the queue's page makes, in the order in which it makes them.
import type { QueueAnswer, QueueNews, QueueRace, QueueView } from '@under-par/protocol';

import type { Browser } from './browser';
import type { LightSocket } from './socket';
import { accepted, enter, play } from './steps';

/** How often a page that waits for something reads again. */
const WAITING_READ_MS = 5000;

export class QueuePage {
  #queue: QueueView | undefined;
  #timer: NodeJS.Timeout | undefined;
  #hasWarmedUp = false;
  readonly #waiting: (() => void)[] = [];

  private constructor(
    readonly browser: Browser,
    private readonly socket: LightSocket,
  ) {
    socket.on('queue:news', ({ isWaiting }: QueueNews) => {
      if (isWaiting !== (this.#queue?.phase === 'waiting')) browser.inBackground(this.#read());
    });
    socket.on('queue:race', (race: QueueRace) => {
      if (this.#queue?.raceId === race.raceId) this.#show({ ...this.#queue, ...race });
    });
    browser.signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      this.#wake();
    });
  }

  static async open(browser: Browser): Promise<QueuePage> {
    await enter(browser, false);
    const page = new QueuePage(browser, await browser.connect());
    await page.#read();
    return page;
  }

  /** Waits for "go", plays, and waits for the change of rating. It makes no move in a warm-up. */
  async race(pauseMs: () => number): Promise<void> {
    const { attempt } = await this.#until((queue) => queue.attempt !== null);
    if (attempt) await play(this.browser, this.socket, attempt, pauseMs);
    await this.#until(({ seats }) =>
      seats.some(({ rating }) => typeof rating?.change === 'number'),
    );
  }

  /** Presses "Race again". It resolves at the next "go". */
  async raceAgain(): Promise<void> {
    this.#hasWarmedUp = false;
    await this.browser.api.queue.join.mutate({});
    await this.#read();
    await this.#until(({ phase }) => phase === 'running');
  }

  async #until(holds: (queue: QueueView) => boolean): Promise<QueueView> {
    while (!this.#queue || !holds(this.#queue)) {
      this.browser.signal.throwIfAborted();
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
    return this.#queue;
  }

  async #read(): Promise<void> {
    const watch = () =>
      this.socket.request<QueueAnswer>('queue:watch', {}, (answer) => {
        if (answer.ok) this.#show(answer.queue);
      });
    accepted(await this.browser.time('procedure', 'queue:watch', watch));
  }

  #wake(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  #show(queue: QueueView): void {
    const { browser } = this;
    const { phase, startsInMs, endsInMs, attempt } = queue;
    this.#queue = queue;
    this.#wake();

    // In case an event is lost.
    const isWaiting = phase === 'waiting' || (phase === 'running' && attempt?.final);
    const dueInMs = (startsInMs ?? endsInMs ?? Infinity) + browser.version.graceMs;
    const readInMs = Math.min(dueInMs, isWaiting ? WAITING_READ_MS : Infinity);
    clearTimeout(this.#timer);
    if (Number.isFinite(readInMs) && !browser.signal.aborted) {
      this.#timer = setTimeout(() => browser.inBackground(this.#read()), readInMs);
    }

    if (phase !== 'waiting' || queue.waiting > 1 || queue.warmUp || this.#hasWarmedUp) return;
    this.#hasWarmedUp = true;
    // It is refused if a rated race has come first.
    const warmUp = browser.api.queue.warmUp.mutate({}).catch(() => undefined);
    browser.inBackground(warmUp.then(() => this.#read()));
  }
}
