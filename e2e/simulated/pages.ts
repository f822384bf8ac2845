// The calls that each page makes, in the order in which it makes them.
import {
  type ActAnswer,
  applyRoomPatch,
  type AttemptView,
  type LeaderboardAnswer,
  type RoomPatch,
  type RoomView,
  type RoundView,
  type WatchAnswer,
} from '@under-par/protocol';

import type { Browser } from './browser';
import type { LightSocket } from './socket';
import { Strategy } from './strategy';

/** Makes a guest, or checks that the browser still has its player. */
async function enter({ api, version }: Browser, isNew: boolean): Promise<string> {
  const entered = isNew || !version.confirmsPlayer ? await api.player.enter.mutate({}) : null;
  const player = version.confirmsPlayer ? await api.player.me.query() : entered;
  if (!player) throw new Error('The browser has no player');
  return player.id;
}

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

  /** Presses "Invite friends" or "Race now". */
  async makeRoom(against: 'friends' | 'bots'): Promise<RoomPage> {
    const { browser } = this;
    const { api, version } = browser;
    await enter(browser, true);
    if (version.requeriesOnEnter) browser.inBackground(this.#query());
    const { code } = await (against === 'bots'
      ? api.room.raceNow.mutate({})
      : api.room.create.mutate({ level: 'easy' }));
    await browser.navigate(`/race/${code}`, '/');
    for (const stop of this.#stopPolls) stop();
    return RoomPage.join(browser, code, false);
  }

  #query(): Promise<unknown> {
    const { api } = this.browser;
    return Promise.all([api.daily.round.query({}), api.club.mine.query()]);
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

/** Opens the Daily page. `leave` stops its polls. */
export async function openDaily(browser: Browser): Promise<{ round: RoundView; leave(): void }> {
  const { api, version } = browser;
  await browser.open('/daily');
  const [round] = await Promise.all([api.daily.round.query({}), api.player.me.query()]);
  const { day } = round;
  const readRound = () => api.daily.round.query({ day });
  const leaderboard = { kind: 'day', day, limit: 5 } as const;
  const readLeaderboard = () => api.daily.leaderboard.query(leaderboard);
  await Promise.all([version.asksRoundTwice && readRound(), readLeaderboard()]);
  const stops = [
    browser.poll(version.pollMs.dailyRound, readRound),
    browser.poll(version.pollMs.leaderboard, readLeaderboard),
    watchLeaderboard(browser, leaderboard),
  ];
  return { round, leave: () => stops.forEach((stop) => stop()) };
}

/** Gives the function that ends the watch, or keeps it from beginning. */
function watchLeaderboard(browser: Browser, input: object): () => void {
  const afterMs = browser.version.watchesLeaderboardAfterMs;
  if (afterMs === undefined) return () => undefined;
  let watching: Promise<LightSocket> | undefined;
  const watch = async () => {
    const socket = await browser.connect();
    const ask = () => socket.request<LeaderboardAnswer>('leaderboard:watch', input);
    accepted(await browser.time('procedure', 'leaderboard:watch', ask));
    return socket;
  };
  const timer = setTimeout(() => browser.inBackground((watching = watch())), afterMs);
  return () => {
    clearTimeout(timer);
    if (watching) browser.inBackground(watching.then((socket) => browser.disconnect(socket)));
  };
}

/** Goes from the Daily page to the first hole, plays one line, and signs. */
export async function playHole(
  browser: Browser,
  day: string,
  pauseMs: () => number,
): Promise<void> {
  const { api, version } = browser;
  const readRound = () => api.daily.round.query({ day });
  const start = () => api.daily.start.mutate({ day, hole: 1 });
  await browser.navigate(`/daily/${day}/1`, '/daily');
  browser.poll(version.pollMs.holeRound, readRound);
  await readRound();
  await enter(browser, true);
  const attempt = await start();
  const socket = await browser.connect();
  browser.inBackground(version.asksRoundTwice ? readRound().then(start) : start());

  const played = await play(browser, socket, attempt, pauseMs);
  await readRound();
  if (played.final) return;
  await browser.sleep(pauseMs());
  await api.daily.sign.mutate({ attemptId: attempt.id });
  await readRound();
}

/** Plays one line to its end. Each action is timed from when it was due. */
async function play(
  browser: Browser,
  socket: LightSocket,
  from: AttemptView,
  pauseMs: () => number,
): Promise<AttemptView> {
  const strategy = new Strategy(from, 'longest');
  let attempt = from;
  while (!attempt.final && !strategy.isOver) {
    const dueAt = performance.now() + pauseMs();
    await browser.sleep(dueAt - performance.now());
    const action = strategy.choose();
    const input = { attemptId: attempt.id, seq: attempt.seq, actions: action };
    const act = () => socket.request<ActAnswer>('attempt:act', input);
    const answer = await browser.time('action', 'attempt:act', act, dueAt);
    // The race has ended meanwhile.
    if (answer?.attempt?.final) return answer.attempt;
    attempt = accepted(answer).attempt;
    strategy.took(action, attempt.seen);
  }
  return attempt;
}

function accepted<Answer extends ActAnswer | WatchAnswer | LeaderboardAnswer>(
  answer: Answer | undefined,
) {
  if (!answer?.ok) throw new Error(`An event was refused: ${answer?.code ?? 'no answer'}`);
  return answer as Extract<Answer, { ok: true }>;
}
