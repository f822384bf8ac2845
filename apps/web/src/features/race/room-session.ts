import { refuse, type Result } from '@under-par/engine';
import type {
  Progress,
  Reaction,
  RoomProgress,
  RoomReaction,
  RoomView,
  SelfView,
} from '@under-par/protocol';

import { outcome } from '@/api/client';
import type { Problem } from '@/api/problem';
import type { RemoteAttempt } from '@/features/attempt/remote-attempt';
import type { GameSocket } from '@/features/live/game-socket';
import { LiveSession } from '@/features/live/live-session';
import type { Transport } from '@/features/live/transport';
import { followedRoom } from '@/features/reminders/followed';
import { EVENT_GRACE_MS, hasSeatToKeep, nextReadInMs } from '@/features/reminders/reminder';
import { Store } from '@/state/store';

import { type HostChange, hostChangeOf, Reports } from './room-view';

/** What each of a room's screens is given. */
export interface RoomProps {
  readonly session: RoomSession;
  readonly room: RoomView;
  readonly playerId: string;
  /** When the room's times remaining were true, by `performance.now()`. */
  readonly receivedAt: number;
  readonly attempt: RemoteAttempt | undefined;
  /** Says that the connection is down, or that the last command was refused. */
  readonly problemText: string | undefined;
}

const REACTION_MS = 3500;
const REACTIONS_SHOWN = 3;
const PROBLEM_MS = 8000;

/** A room that is open in this tab. Opening it joins the room. */
export class RoomSession extends LiveSession<RoomView> {
  /** The seats' latest counts. They change too often to draw the whole room again for each. */
  readonly progress = new Store<readonly Progress[]>([]);
  readonly reactions = new Store<readonly (RoomReaction & { readonly key: number })[]>([]);
  /** The latest change of host, until the player has been shown it. */
  readonly hostChange = new Store<HostChange | undefined>(undefined);
  /** After an idle warning: when the attempt ends unless a move is made, by `performance.now()`. */
  readonly idleUntil = new Store<number | undefined>(undefined);
  /** Each read tells the server whether the tab is hidden, which is how a player becomes away. */
  protected override readonly readsWhileHidden = true;
  #playerId: string | undefined;
  /** Whether the connection has been down since the last view. */
  #wasCutOff = false;
  #pendingCommand: Promise<Result<unknown, Problem>> | undefined;
  #cancelIdleTimer: (() => void) | undefined;
  #cancelProblemTimer: (() => void) | undefined;
  #reactionCount = 0;
  readonly #reports = new Reports();

  constructor(
    transport: Transport,
    private code: string,
  ) {
    super(transport);
    this.store.subscribe(() => (this.#wasCutOff ||= this.store.get().status !== 'up'));
  }

  override open(): () => void {
    const close = super.open();
    return () => {
      close();
      this.#setIdleWarning(null);
      const room = this.store.get().view;
      if (room && hasSeatToKeep(room)) followedRoom.follow(room.code);
    };
  }

  /** Makes a call about this room, once, and shows its effect or its refusal. Says whether it worked. */
  command(call: (room: { code: string }) => Promise<unknown>): Promise<boolean> {
    const made = (this.#pendingCommand = this.#afterPending(() => call({ code: this.code })));
    void made.then(() => {
      if (this.#pendingCommand === made) this.#pendingCommand = undefined;
    });
    return this.#showResult(made);
  }

  join(): Promise<boolean> {
    return this.#showResult(this.#join(this.signal));
  }

  /** Resigns or signs, after the moves that are still on their way. */
  async end(attempt: RemoteAttempt): Promise<boolean> {
    await attempt.delivered();
    const { resign } = this.transport.api.attempt;
    return this.#showResult(this.call(() => resign.mutate({ attemptId: attempt.id })));
  }

  async react(reaction: Reaction): Promise<void> {
    const answer = await this.socket?.react({ code: this.code, reaction });
    if (!answer?.ok) this.#flashProblem(answer?.code ?? 'unreachable');
  }

  protected async read(signal: AbortSignal): Promise<Result<RoomView, Problem>> {
    if (!this.socket) {
      // Each further try would only make another guest that the browser cannot keep.
      if (this.store.get().problem === 'cookies-blocked') return refuse('cookies-blocked');
      const entered = await this.#enter(signal);
      if (!entered.ok) return entered;
      this.#playerId = entered.value.id;
      const joined = await this.#join(signal);
      if (signal.aborted) return refuse('unreachable');
      // Someone who may not join can still watch.
      if (!joined.ok) this.#flashProblem(joined.code);
    }
    return this.connect().watch(this.code, this.transport.isHidden, signal);
  }

  protected override listen(socket: GameSocket): void {
    socket.followRoom(
      (room) => this.receive(room),
      () => this.refresh(),
    );
    socket.events
      .on('room:progress', (report) => this.#addProgress([report]))
      .on('room:digest', (reports) => this.#addProgress(reports))
      .on('room:reaction', (reaction) => this.#showReaction(reaction))
      .on('room:idle', ({ closesInMs }) => this.#setIdleWarning(closesInMs))
      .on('disconnect', () => this.#setIdleWarning(null));
  }

  protected receive(room: RoomView): void {
    // The browser has become another player, and `PlayerGate` is about to start the page afresh.
    if (room.callerId !== this.#playerId) return;
    const before = this.store.get().view;
    if (hasSeatToKeep(room)) followedRoom.follow(room.code);
    else followedRoom.unfollow(this.code);
    this.code = room.code;
    this.progress.set(this.#reports.seatsOf(room));
    this.show(room, room.attempt);
    this.refreshIn(nextReadInMs(room));

    const change = before && hostChangeOf(before, room, this.#wasCutOff);
    if (change) this.hostChange.set(change);
    this.#wasCutOff = false;

    // A member who was away when the race began can still take a seat in the countdown.
    const isOwn = ({ playerId }: { playerId: string }): boolean => playerId === room.callerId;
    const isNewCountdown = room.phase === 'countdown' && room.raceId !== before?.raceId;
    if (isNewCountdown && room.members.find(isOwn)?.seated && !room.seats.some(isOwn)) {
      void this.join();
    }
  }

  protected override refused(problem: Problem): void {
    this.#cancelProblemTimer?.();
    this.store.patch({ view: undefined, problem });
  }

  /** Finds the player, or makes a guest. The room is looked up first, so that a wrong link makes none. */
  async #enter(signal: AbortSignal): Promise<Result<SelfView, Problem>> {
    const { api, enter } = this.transport;
    const found = await this.call(() => api.room.find.query({ code: this.code }), signal);
    const entered = found.ok ? await this.retry(enter, signal) : found;
    return signal.aborted ? refuse('unreachable') : entered;
  }

  #join(signal: AbortSignal): Promise<Result<RoomView, Problem>> {
    const { join } = this.transport.api.room;
    return this.call(() => join.mutate({ code: this.code, wait: true }), signal);
  }

  /** Commands run in order, and fail together: "start" must not go ahead of a change of level. */
  async #afterPending(call: () => Promise<unknown>): Promise<Result<unknown, Problem>> {
    const { signal } = this;
    const before = await this.#pendingCommand;
    if (before && !before.ok) return before;
    return signal.aborted ? refuse('unreachable') : outcome(call());
  }

  /** A call's answer can overtake an older patch, so its effect is shown only as the socket tells it. */
  async #showResult(call: Promise<Result<unknown, Problem>>): Promise<boolean> {
    const before = this.store.get().view;
    const result = await call;
    this.#flashProblem(result.ok ? undefined : result.code);
    // The page may be behind, as when the host has changed.
    if (!result.ok) void this.refresh();
    else if (!(await this.#getsViewAfter(before))) await this.refresh();
    return result.ok && !this.signal.aborted;
  }

  /** Whether another view has come, or does within the time that an event may take. */
  #getsViewAfter(before: RoomView | undefined): Promise<boolean> {
    const hasCome = (): boolean => this.store.get().view !== before;
    return new Promise((resolve) => {
      const end = (): void => {
        cancel();
        unsubscribe();
        resolve(hasCome());
      };
      const cancel = this.transport.after(EVENT_GRACE_MS, end);
      const unsubscribe = this.store.subscribe(() => hasCome() && end());
      if (hasCome()) end();
    });
  }

  /** The refusal of one tap is shown only for a while, unless the room itself is gone. */
  #flashProblem(problem: Problem | undefined): void {
    this.#cancelProblemTimer?.();
    this.store.patch({ problem });
    if (problem === undefined || problem === 'unknown-room') return;
    this.#cancelProblemTimer = this.transport.after(PROBLEM_MS, () =>
      this.#flashProblem(undefined),
    );
  }

  #setIdleWarning(closesInMs: number | null): void {
    this.#cancelIdleTimer?.();
    this.idleUntil.set(closesInMs === null ? undefined : performance.now() + closesInMs);
    if (closesInMs === null) return;
    // The server ends the attempt only once it hears from this socket, which this read ensures.
    this.#cancelIdleTimer = this.transport.after(closesInMs, () => void this.refresh());
  }

  #addProgress(reports: readonly RoomProgress[]): void {
    this.#reports.add(reports);
    const room = this.store.get().view;
    if (room) this.progress.set(this.#reports.seatsOf(room));
  }

  #showReaction(reaction: RoomReaction): void {
    const { reactions } = this;
    const shown = { ...reaction, key: this.#reactionCount++ };
    reactions.set([...reactions.get(), shown].slice(-REACTIONS_SHOWN));
    const hide = (): void => reactions.set(reactions.get().filter((one) => one !== shown));
    this.transport.after(REACTION_MS, hide);
  }
}
