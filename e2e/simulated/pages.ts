// The calls that the home page and a room make, in the order in which they make them.
import {
  type ActAnswer,
  applyRoomPatch,
  type RoomPatch,
  type RoomView,
  type WatchAnswer,
} from '@under-par/protocol';

import type { Browser } from './browser';
import { QueuePage } from './queue-page';
import type { LightSocket } from './socket';
import { accepted, enter, play } from './steps';

/** The home page, on a desktop. */
export class HomePage {
  readonly #stopPolls: (() => void)[];

  private constructor(
    private readonly browser: Browser,
    /** Resolves when the service worker has done its work. */
    readonly stored: Promise<void>,
  ) {
    const { api, version } = browser;
    this.#stopPolls = [
      browser.poll(version.pollMs.homeRound, () => api.daily.round.query({})),
      browser.poll(version.pollMs.ownRooms, () => api.club.mine.query()),
    ];
  }

  static async open(browser: Browser): Promise<HomePage> {
    const page = new HomePage(browser, (await browser.open('/')).stored);
    await Promise.all([browser.api.player.me.query(), page.#query()]);
    return page;
  }

  /** Presses "Invite", or goes to race bots. */
  async makeRoom(against: 'friends' | 'bots'): Promise<RoomPage> {
    const { browser } = this;
    const { api, version } = browser;
    const isByRacePage = against === 'bots' && version.hasCompetition;
    const queryRacePage = () =>
      Promise.all([
        api.queue.counts.query({}),
        api.club.mine.query(),
        api.challenge.mine.query(),
        api.tournament.lists.query({}),
      ]);
    if (isByRacePage) await browser.navigate('/race', '/').then(queryRacePage);
    await enter(browser, true);
    if (version.requeriesOnEnter) {
      browser.inBackground(isByRacePage ? queryRacePage() : this.#query());
    }
    const { code } = await (against === 'bots'
      ? api.room.raceNow.mutate({})
      : api.room.create.mutate({ level: 'easy' }));
    await browser.navigate(`/race/${code}`, '/');
    for (const stop of this.#stopPolls) stop();
    return RoomPage.join(browser, code, false);
  }

  /** Presses "Race now". */
  async joinQueue(): Promise<QueuePage> {
    const { browser } = this;
    await enter(browser, true);
    browser.inBackground(this.#query());
    await browser.api.queue.join.mutate({});
    await browser.navigate('/race/now', '/');
    for (const stop of this.#stopPolls) stop();
    return QueuePage.open(browser);
  }

  #query(): Promise<unknown> {
    const { api, version } = this.browser;
    const today = version.hasCompetition ? api.player.today.query() : api.daily.round.query({});
    return Promise.all([today, api.club.mine.query()]);
  }
}

export class RoomPage {
  #reading: Promise<void> | undefined;
  #stale = false;
  /** The room as the socket was last sent it. */
  #sent: RoomView | undefined;
  #timer: NodeJS.Timeout | undefined;
  readonly #waiting: (() => void)[] = [];
  #screen: 'table' | 'clubhouse' | undefined;
  #stopPoll: (() => void) | undefined;

  private constructor(
    readonly browser: Browser,
    private readonly socket: LightSocket,
    private readonly playerId: string,
    public room: RoomView,
  ) {
    socket.on('room:changed', () => browser.inBackground(this.#read()));
    socket.on('room:patch', (patch: RoomPatch) => {
      if (this.#sent) this.#show((this.#sent = applyRoomPatch(this.#sent, patch)));
      else browser.inBackground(this.#read());
    });
    browser.signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      this.#wake();
    });
  }

  /** Follows an invitation's link. */
  static async open(browser: Browser, code: string): Promise<RoomPage> {
    await browser.open(`/race/${code}`);
    browser.inBackground(browser.api.player.me.query());
    return RoomPage.join(browser, code, true);
  }

  static async join(browser: Browser, code: string, isNew: boolean): Promise<RoomPage> {
    const { api, version } = browser;
    await api.room[version.looksUpRoomWith].query({ code });
    const playerId = await enter(browser, isNew);
    const room = await api.room.join.mutate({ code, wait: true });
    const page = new RoomPage(browser, await browser.connect(), playerId, room);
    for (let read = 0; read < version.readsOnConnect; read++) await page.#read();
    return page;
  }

  ready(): Promise<void> {
    return this.#command(this.browser.api.room.ready.mutate({ code: this.room.code, ready: true }));
  }

  start(): Promise<void> {
    return this.#command(this.browser.api.room.start.mutate({ code: this.room.code }));
  }

  /** One action in the race under way, for a caller who keeps the time. */
  async act(seq: number, actions: string): Promise<void> {
    const input = { attemptId: this.room.attempt?.id, seq, actions };
    accepted(await this.socket.request<ActAnswer>('attempt:act', input));
  }

  /** Resigns, unless the attempt has ended. */
  async resign(attempt = this.room.attempt): Promise<void> {
    if (attempt?.final !== false) return;
    await this.#command(this.browser.api.attempt.resign.mutate({ attemptId: attempt.id }));
  }

  /** Waits for "go", plays if it has a seat, and waits for the results. */
  async race(pauseMs: () => number): Promise<void> {
    // On a slow site, a watcher may never see the race under way.
    await this.until(({ phase }) => phase === 'running' || phase === 'finished');
    const { attempt, raceId } = this.room;
    if (attempt) await this.resign(await play(this.browser, this.socket, attempt, pauseMs));
    await this.until((room) => room.phase === 'finished' || room.raceId !== raceId);
  }

  async until(holds: (room: RoomView) => boolean): Promise<void> {
    while (!holds(this.room)) {
      this.browser.signal.throwIfAborted();
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
  }

  async #command(call: Promise<unknown>): Promise<void> {
    const { browser, room: before } = this;
    await call;
    if (browser.version.readsAfterCommand) return this.#read();
    // A page reads only if the command's patch is late.
    const readIfUntold = () => (this.room === before ? this.#read() : undefined);
    browser.inBackground(browser.sleep(browser.version.graceMs).then(readIfUntold));
    await this.until((room) => room !== before);
  }

  /** Reasons to read that come during a read share one more. */
  #read(): Promise<void> {
    const { browser, socket } = this;
    const input = { code: this.room.code, ...browser.version.watchOptions };
    // A patch can come in the same chunk as the answer, and so before a promise could settle.
    const watch = () =>
      socket.request<WatchAnswer>('room:watch', input, (answer) => {
        if (answer.ok) this.#show((this.#sent = answer.room));
      });
    const readWhileStale = async () => {
      while (this.#stale) {
        this.#stale = false;
        accepted(await browser.time('procedure', 'room:watch', watch));
      }
      this.#reading = undefined;
    };
    this.#stale = true;
    return (this.#reading ??= readWhileStale());
  }

  #wake(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  #show(room: RoomView): void {
    const { browser } = this;
    this.room = room;
    this.#wake();

    // In case the event at "go" or at the cap is lost.
    const dueInMs = room.startsInMs ?? room.endsInMs;
    clearTimeout(this.#timer);
    if (dueInMs !== null) {
      this.#timer = setTimeout(
        () => browser.inBackground(this.#read()),
        dueInMs + browser.version.graceMs,
      );
    }

    const isOn = room.phase === 'countdown' || room.phase === 'running';
    const isSeated = room.seats.some(({ playerId }) => playerId === this.playerId);
    const screen = isOn && isSeated ? 'table' : 'clubhouse';
    if (screen === this.#screen) return;
    this.#screen = screen;
    this.#stopPoll?.();
    if (screen === 'clubhouse' && browser.version.alwaysAsksOwnRooms) {
      const query = () => browser.api.club.mine.query();
      browser.inBackground(query());
      this.#stopPoll = browser.poll(browser.version.pollMs.ownRooms, query);
    }
  }
}
