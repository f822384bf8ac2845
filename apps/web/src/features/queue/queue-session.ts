import { refuse, type Result } from '@under-par/engine';
import type {
  Progress,
  QueueCounts,
  QueueNews,
  QueueRace,
  QueueView,
  RoomProgress,
} from '@under-par/protocol';

import type { Problem } from '@/api/problem';
import type { RemoteAttempt } from '@/features/attempt/remote-attempt';
import type { GameSocket } from '@/features/live/game-socket';
import { LiveSession } from '@/features/live/live-session';
import type { Transport } from '@/features/live/transport';
import { Reports } from '@/features/race/room-view';
import { followedRace } from '@/features/reminders/followed';
import { EVENT_GRACE_MS } from '@/features/reminders/reminder';
import { Store } from '@/state/store';

/** How often a page that waits for something reads again, in case its event was lost. */
const WAITING_READ_MS = 5000;

/** The race on the page: the player's rated one, or their warm-up. */
export function raceIn(queue: QueueView): QueueRace | null {
  const { phase, raceId } = queue;
  if (phase === 'idle' || phase === 'waiting' || raceId === null) return queue.warmUp;
  return { ...queue, phase, raceId };
}

/** The queue's page in this tab. */
export class QueueSession extends LiveSession<QueueView> {
  /** The seats' latest counts. They change too often to draw the whole page again for each. */
  readonly progress = new Store<readonly Progress[]>([]);
  /** The latest counts, and when their time was true, by `performance.now()`. */
  readonly news = new Store<(QueueCounts & { at: number }) | undefined>(undefined);
  /** Whether a call to join is on its way. */
  readonly joining = new Store(false);
  /** A hidden tab must still hear that it is called. */
  protected override readonly readsWhileHidden = true;
  readonly #reports = new Reports();
  #playerId: string | undefined;
  /** Whether the connection has been down since the last view. */
  #wasCutOff = false;
  #hasLeft = false;
  /** The first warm-up of each wait starts by itself. */
  #hasWarmedUp = false;

  /** With `joinsAtOnce` it joins the queue, unless the player is in it or has a race to see. */
  constructor(
    transport: Transport,
    private readonly joinsAtOnce: boolean,
  ) {
    super(transport);
    this.store.subscribe(() => (this.#wasCutOff ||= this.store.get().status !== 'up'));
  }

  readonly join = async (): Promise<void> => {
    if (this.joining.get()) return;
    this.#hasWarmedUp = this.#hasLeft = false;
    this.joining.set(true);
    await this.#command((queue) => queue.join.mutate({}));
    this.joining.set(false);
  };

  /** If a race has just been made, the player is shown it, and does not lose it unawares. */
  readonly leave = (): Promise<void> => {
    this.#hasLeft = true;
    return this.#command((queue) => queue.leave.mutate({ ifWaiting: true }));
  };

  readonly warmUp = (): Promise<void> => {
    this.#hasWarmedUp = true;
    return this.#command((queue) => queue.warmUp.mutate({}));
  };

  /** Resigns, after the moves that are still on their way. */
  async end(attempt: RemoteAttempt): Promise<void> {
    await attempt.delivered();
    await this.call(() => this.transport.api.attempt.resign.mutate({ attemptId: attempt.id }));
    await this.refresh();
  }

  protected async read(signal: AbortSignal): Promise<Result<QueueView, Problem>> {
    if (!this.socket) {
      // Each further try would only make another guest that the browser cannot keep.
      if (this.store.get().problem === 'cookies-blocked') return refuse('cookies-blocked');
      const entered = await this.retry(this.transport.enter, signal);
      if (!entered.ok) return entered;
      if (signal.aborted) return refuse('unreachable');
      this.#playerId = entered.value.id;
    }
    const queue = await this.connect().watchQueue(signal);
    if (queue.ok) this.news.set({ ...queue.value, at: performance.now() });
    return queue;
  }

  protected override listen(socket: GameSocket): void {
    socket.events
      .on('queue:news', (news) => this.#addNews(news))
      .on('queue:race', (race) => this.#addRace(race))
      .on('room:changed', () => void this.refresh())
      .on('room:progress', (report) => this.#addProgress([report]))
      .on('room:digest', (reports) => this.#addProgress(reports));
  }

  protected receive(queue: QueueView): void {
    // The browser has become another player, and `PlayerGate` is about to start the page afresh.
    if (queue.callerId !== this.#playerId) return;
    const before = this.store.get().view;
    const race = raceIn(queue);
    // A place that lapsed while the connection was down was not given up.
    const wantsPlace = before
      ? before.phase === 'waiting' && this.#wasCutOff && !this.#hasLeft
      : this.joinsAtOnce;
    this.#wasCutOff = false;
    // A hidden tab may be one that a browser has restored, or that has slept for hours.
    if (queue.phase === 'idle' && wantsPlace && !this.transport.isHidden()) void this.join();
    this.progress.set(race ? this.#reports.seatsOf(race) : []);
    this.show(queue, race?.attempt ?? null);
    this.refreshIn(nextReadInMs(queue, race));

    const isPlaying = queue.endsInMs !== null && !queue.attempt?.final;
    if (queue.raceId && isPlaying) followedRace.follow(queue.raceId);
    else followedRace.unfollow(followedRace.get().id);
    const isAlone = queue.phase === 'waiting' && queue.waiting < 2;
    if (isAlone && !queue.warmUp && !this.#hasWarmedUp) void this.warmUp();
  }

  /** Its effect is read through the socket, which then hears of the race that it has led to. */
  async #command(call: (queue: Transport['api']['queue']) => Promise<unknown>): Promise<void> {
    const done = await this.call(() => call(this.transport.api.queue));
    await this.refresh();
    // A warm-up is refused if a rated race has come first, which needs no apology.
    if (!done.ok && done.code !== 'not-waiting') this.store.patch({ problem: done.code });
  }

  #addNews({ isWaiting, ...counts }: QueueNews): void {
    this.news.set({ ...counts, at: performance.now() });
    if (isWaiting !== (this.store.get().view?.phase === 'waiting')) void this.refresh();
  }

  #addRace(race: QueueRace): void {
    const queue = this.store.get().view;
    if (!queue || raceIn(queue)?.raceId !== race.raceId) return;
    this.push({ ...queue, ...(queue.warmUp ? { warmUp: race } : race) });
  }

  #addProgress(reports: readonly RoomProgress[]): void {
    this.#reports.add(reports);
    const { view } = this.store.get();
    const race = view && raceIn(view);
    if (race) this.progress.set(this.#reports.seatsOf(race));
  }
}

function nextReadInMs({ phase, seats }: QueueView, race: QueueRace | null): number | null {
  const dueInMs = race && (race.startsInMs ?? race.endsInMs);
  const readAtDueMs = dueInMs === null ? null : dueInMs + EVENT_GRACE_MS;
  const awaitsRivals = phase === 'running' && race?.attempt?.final;
  const awaitsRating = phase === 'finished' && seats.every(({ rating }) => rating?.change === null);
  if (phase !== 'waiting' && !awaitsRivals && !awaitsRating) return readAtDueMs;
  return Math.min(readAtDueMs ?? Infinity, WAITING_READ_MS);
}
