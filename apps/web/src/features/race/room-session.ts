import { refuse, type Result } from '@under-par/engine';
import type {
  IdleWarning,
  Progress,
  Reaction,
  RoomProgress,
  RoomReaction,
  RoomView,
} from '@under-par/protocol';

import { api, outcome } from '@/api/client';
import { insist } from '@/api/insist';
import type { Problem } from '@/api/problem';
import type { Line, LineStatus } from '@/features/attempt/line';
import type { RemoteAttempt } from '@/features/attempt/remote-attempt';
import { resume } from '@/features/attempt/resume';
import { enter } from '@/features/players/player';
import { hasSeatToKeep } from '@/features/recall/call';
import { heldRoom } from '@/features/recall/holds';
import { Store } from '@/state/store';

import { type HostChange, hostChangeOf } from './host-change';
import { withProgress } from './progress';
import { RoomFeed } from './room-feed';

export interface RoomState {
  readonly room: RoomView;
  readonly playerId: string;
  /** When the room's times remaining were true, by `performance.now()`, which no wrong clock moves. */
  readonly receivedAt: number;
  readonly attempt: RemoteAttempt | undefined;
}

interface SessionState {
  readonly current?: RoomState;
  readonly status: LineStatus;
  /** Why the last command failed, or why the room cannot be opened. */
  readonly problem?: Problem | undefined;
}

const REACTION_MS = 3500;
const REACTIONS_SHOWN = 3;
const PROBLEM_MS = 8000;

/** One tab's stay in a room. */
export class RoomSession {
  readonly store = new Store<SessionState>({ status: 'up' });
  /** The seats' latest counts. They change too often to draw the whole room again for each. */
  readonly progress = new Store<readonly Progress[]>([]);
  readonly reactions = new Store<readonly (RoomReaction & { readonly key: number })[]>([]);
  /** Until the player has been shown it. */
  readonly hostChange = new Store<HostChange | undefined>(undefined);
  /** By `performance.now()`: when the attempt ends unless a move is made, once the server has warned. */
  readonly idleUntil = new Store<number | undefined>(undefined);
  #stop = new AbortController();
  #feed: RoomFeed | undefined;
  /** Whether the line has been down since the room was last read. */
  #wasCutOff = false;
  #pendingCommand: Promise<Result<unknown, Problem>> | undefined;
  #idleAlarm: ReturnType<typeof setTimeout> | undefined;
  #forgetProblem: ReturnType<typeof setTimeout> | undefined;
  #reactionCount = 0;
  readonly #reports = new Map<string, RoomProgress>();

  constructor(private code: string) {}

  /** Joins the room and follows it. Gives the function that ends the stay. */
  open(): () => void {
    this.#stop = new AbortController();
    void this.#arrive(this.#stop.signal);
    return () => this.#close();
  }

  /** Makes a call about this room, and shows its effect or its refusal. Says whether it worked. */
  readonly command = async (
    call: (room: { code: string }) => Promise<unknown>,
  ): Promise<boolean> => {
    const made = (this.#pendingCommand = this.#inTurn(() => call({ code: this.code })));
    const result = await made;
    if (this.#pendingCommand === made) this.#pendingCommand = undefined;
    return this.#conclude(result);
  };

  readonly join = async (): Promise<boolean> =>
    this.#conclude(await this.#insist(() => api.room.join.mutate({ code: this.code, wait: true })));

  /** Resigns or signs, after the moves that are still on their way. */
  async end(attempt: RemoteAttempt): Promise<boolean> {
    await attempt.delivered();
    const attemptId = attempt.id;
    return this.#conclude(await this.#insist(() => api.attempt.resign.mutate({ attemptId })));
  }

  async react(reaction: Reaction): Promise<void> {
    const answer = await this.#feed?.line.react({ code: this.code, reaction });
    if (!answer?.ok) this.#report(answer?.code ?? 'unreachable');
  }

  /** So that "start" neither overtakes the change of level tapped before it, nor goes without it. */
  async #inTurn(call: () => Promise<unknown>): Promise<Result<unknown, Problem>> {
    const { signal } = this.#stop;
    const before = await this.#pendingCommand;
    if (before && !before.ok) return before;
    return signal.aborted ? refuse('unreachable') : outcome(call());
  }

  #close(): void {
    this.#stop.abort();
    this.#warn(null);
    const { current } = this.store.get();
    if (current && hasSeatToKeep(current.room)) heldRoom.take(current.room.code);
    this.#feed?.close(current?.attempt?.delivered());
    this.#feed = undefined;
    // The attempt is bound to that line.
    this.store.patch({
      status: 'up',
      ...(current && { current: { ...current, attempt: undefined } }),
    });
  }

  async #arrive(signal: AbortSignal): Promise<void> {
    // The room is looked up first, so that a wrong link makes no guest.
    const found = await this.#insist(() => api.room.get.query({ code: this.code }));
    const entered = found.ok ? await insist(enter, signal, this.#report) : found;
    if (entered.ok && !signal.aborted) await this.join();
    if (signal.aborted) return;
    if (entered.ok) this.#listen(entered.value.id);
    else {
      // This is no answer to a tap, so it stays.
      clearTimeout(this.#forgetProblem);
      this.store.patch({ problem: entered.code });
    }
  }

  #listen(playerId: string): void {
    const feed: RoomFeed = (this.#feed = new RoomFeed(this.code, {
      isAway: () => document.hidden,
      onAnswer: (answer) => {
        if (!answer.ok) this.store.set({ status: 'up', problem: answer.code });
        // A page that has become another player's is about to begin afresh.
        else if (answer.room.callerId === playerId) this.#receive(answer.room, playerId, feed.line);
      },
      onStatus: (status) => {
        this.#wasCutOff ||= status !== 'up';
        this.store.patch({ status });
      },
    }));
    feed.line.socket
      .on('disconnect', () => this.#warn(null))
      .on('room:idle', ({ closesInMs }) => this.#warn(closesInMs))
      .on('room:progress', (report) => this.#progress([report]))
      .on('room:digest', (reports) => this.#progress(reports))
      .on('room:reaction', (reaction) => this.#show(reaction))
      .on('attempt:changed', (view) => {
        const attempt = this.store.get().current?.attempt;
        if (attempt?.id === view.id) attempt.adopt(view);
      });
  }

  #warn(closesInMs: IdleWarning['closesInMs']): void {
    clearTimeout(this.#idleAlarm);
    this.idleUntil.set(closesInMs === null ? undefined : performance.now() + closesInMs);
    // The server goes through with it only once the link has shown that it is alive.
    if (closesInMs !== null)
      this.#idleAlarm = setTimeout(() => void this.#feed?.sync(), closesInMs);
  }

  #receive(room: RoomView, playerId: string, line: Line): void {
    const before = this.store.get().current;
    const attempt = resume(before?.attempt, room.attempt, line);
    if (hasSeatToKeep(room)) heldRoom.take(room.code);
    else heldRoom.release(this.code);
    this.code = room.code;
    this.progress.set(withProgress(room, this.#reports.values()).seats);
    this.store.patch({ current: { room, playerId, receivedAt: performance.now(), attempt } });

    const change = before && hostChangeOf(before.room, room, this.#wasCutOff);
    if (change) this.hostChange.set(change);
    this.#wasCutOff = false;

    // A member who was away when the race began can still take a seat in the countdown.
    const isOwn = (person: { playerId: string }): boolean => person.playerId === playerId;
    const isNewCountdown = room.phase === 'countdown' && room.raceId !== before?.room.raceId;
    if (isNewCountdown && room.members.find(isOwn)?.seated && !room.seats.some(isOwn)) {
      void this.join();
    }
  }

  #progress(reports: readonly RoomProgress[]): void {
    for (const report of reports) {
      const last = this.#reports.get(report.playerId);
      if (last?.raceId !== report.raceId || last.seq < report.seq) {
        this.#reports.set(report.playerId, report);
      }
    }
    const { current } = this.store.get();
    if (current) this.progress.set(withProgress(current.room, this.#reports.values()).seats);
  }

  #show(reaction: RoomReaction): void {
    const { reactions } = this;
    const shown = { ...reaction, key: this.#reactionCount++ };
    reactions.set([...reactions.get(), shown].slice(-REACTIONS_SHOWN));
    setTimeout(() => reactions.set(reactions.get().filter((one) => one !== shown)), REACTION_MS);
  }

  #insist<Value>(call: () => Promise<Value>): Promise<Result<Value, Problem>> {
    return insist(() => outcome(call()), this.#stop.signal, this.#report);
  }

  async #conclude(result: Result<unknown, Problem>): Promise<boolean> {
    this.#report(result.ok ? undefined : result.code);
    // A refusal may mean that the page is behind, as when the host has changed.
    const syncing = this.#feed?.sync();
    if (result.ok) await syncing;
    return result.ok;
  }

  /** A refusal answers one tap, so it does not stay on the page. */
  readonly #report = (problem: Problem | undefined): void => {
    clearTimeout(this.#forgetProblem);
    this.store.patch({ problem });
    if (problem === undefined || problem === 'unknown-room') return;
    this.#forgetProblem = setTimeout(() => this.#report(undefined), PROBLEM_MS);
  };
}
