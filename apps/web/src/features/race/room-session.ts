import type { ConfigureRoomInput, RoomProgress, RoomView } from '@under-par/protocol';

import { api, outcome } from '@/api/client';
import type { Problem } from '@/api/problem';
import { Line } from '@/features/attempt/line';
import { savedOutbox } from '@/features/attempt/outbox';
import { RemoteAttempt } from '@/features/attempt/remote-attempt';
import { enter } from '@/features/players/player';
import { Store } from '@/state/store';

import { withProgress } from './standings';

export interface RoomState {
  readonly room: RoomView;
  readonly playerId: string;
  /** When the room's times remaining were true, by `performance.now()`, which no wrong clock moves. */
  readonly receivedAt: number;
  readonly attempt: RemoteAttempt | undefined;
}

interface SessionState {
  readonly current?: RoomState;
  readonly connected: boolean;
  /** Why the last command failed, or why the room cannot be opened. */
  readonly problem?: Problem | undefined;
}

const RETRY_MS = 3000;

/** One tab's stay in a room. Events only prompt it to read the room again, so none can be missed. */
export class RoomSession {
  readonly store = new Store<SessionState>({ connected: true });
  #stop = new AbortController();
  #line: Line | undefined;
  #playerId = '';
  #syncing: Promise<void> | undefined;
  #stale = false;
  #alarm: ReturnType<typeof setTimeout> | undefined;
  readonly #reports = new Map<string, RoomProgress>();

  constructor(private readonly code: string) {}

  /** Joins the room and follows it. Gives the function that ends the stay. */
  open(): () => void {
    const stop = (this.#stop = new AbortController());
    void this.#arrive(stop.signal);
    return () => {
      stop.abort();
      clearTimeout(this.#alarm);
      this.#line?.close();
    };
  }

  readonly join = (): Promise<boolean> => this.#command(api.room.join.mutate({ code: this.code }));
  readonly start = (): Promise<boolean> =>
    this.#command(api.room.start.mutate({ code: this.code }));
  readonly leave = (): Promise<boolean> =>
    this.#command(api.room.leave.mutate({ code: this.code }));

  ready(ready: boolean): Promise<boolean> {
    clearTimeout(this.#alarm);
    return this.#command(api.room.ready.mutate({ code: this.code, ready }));
  }

  configure(settings: Omit<ConfigureRoomInput, 'code'>): Promise<boolean> {
    return this.#command(api.room.configure.mutate({ code: this.code, ...settings }));
  }

  resign(attemptId: string): Promise<boolean> {
    return this.#command(api.attempt.resign.mutate({ attemptId }));
  }

  async #arrive(signal: AbortSignal): Promise<void> {
    // The room is looked up first, so that a wrong link makes no guest.
    const found = await outcome(api.room.get.query({ code: this.code }));
    const entered = found.ok ? await enter() : found;
    if (entered.ok) await this.join();
    if (signal.aborted) return;
    if (entered.ok && entered.value) {
      this.#playerId = entered.value.id;
      this.#listen(signal);
    } else if (!entered.ok) {
      this.store.patch({ problem: entered.code });
      if (entered.code !== 'unknown-room') this.#setAlarm(RETRY_MS, () => this.#arrive(signal));
    }
  }

  #listen(signal: AbortSignal): void {
    const line = (this.#line = new Line());
    const sync = (): void => void this.#sync();
    this.#syncing = undefined;
    line.up.subscribe(() => {
      const connected = line.up.get();
      if (connected !== this.store.get().connected) this.store.patch({ connected });
    });
    line.socket.on('connect', sync).on('room:changed', sync).on('disconnect', sync);
    line.socket.on('room:progress', (report) => {
      const last = this.#reports.get(report.playerId);
      if (last?.raceId === report.raceId && last.seq > report.seq) return;
      this.#reports.set(report.playerId, report);
      const { current } = this.store.get();
      if (current)
        this.store.patch({ current: { ...current, room: withProgress(current.room, [report]) } });
    });
    line.socket.on('attempt:changed', (view) => {
      const attempt = this.store.get().current?.attempt;
      if (attempt?.id === view.id) attempt.adopt(view);
    });
    document.addEventListener('visibilitychange', sync, { signal });
    sync();
  }

  /** Reads the room. Prompts that come meanwhile share one more read. */
  #sync(): Promise<void> | undefined {
    this.#stale = true;
    if (this.#line) this.#syncing ??= this.#read(this.#line);
    return this.#syncing;
  }

  async #read(line: Line): Promise<void> {
    while (this.#stale) {
      this.#stale = false;
      const answer = await line.watch(this.code);
      if (answer.ok) this.#receive(answer.room, line);
      else this.store.set({ connected: true, problem: answer.code });
    }
    this.#syncing = undefined;
  }

  #receive(room: RoomView, line: Line): void {
    const playerId = this.#playerId;
    const before = this.store.get().current;
    let attempt = before?.attempt;
    if (!room.attempt) attempt = undefined;
    else if (attempt?.id === room.attempt.id) attempt.adopt(room.attempt);
    else {
      const link = {
        send: line.act.bind(line),
        isUp: line.up.get,
        keep: savedOutbox.write.bind(savedOutbox),
      };
      attempt = new RemoteAttempt(room.attempt, link, savedOutbox.read());
    }
    const receivedAt = performance.now();
    const current = {
      room: withProgress(room, this.#reports.values()),
      playerId,
      receivedAt,
      attempt,
    };
    const movedOn = before !== undefined && before.room.phase !== room.phase;
    this.store.patch({ current, ...(movedOn && { problem: undefined }) });

    // The server tells us at "go" and at the cap, but a message can be lost.
    const dueInMs = room.startsInMs ?? room.endsInMs;
    clearTimeout(this.#alarm);
    if (dueInMs !== null) this.#setAlarm(dueInMs + 50, () => this.#sync());

    // Those who closed their tab stop counting after a while, and asking again then starts it.
    const allReady = room.members.every((member) => member.ready || !member.online);
    const isReady = room.members.some((member) => member.playerId === playerId && member.ready);
    if (room.phase === 'finished' && isReady && allReady)
      this.#setAlarm(RETRY_MS, () => this.ready(true));

    // A member who was away when the host started can still take a seat in the countdown.
    const lists = (people: readonly { playerId: string }[]): boolean =>
      people.some((person) => person.playerId === playerId);
    const isNewRace = room.raceId !== before?.room.raceId;
    if (isNewRace && room.phase === 'countdown' && lists(room.members) && !lists(room.seats)) {
      void this.join();
    }
  }

  async #command(call: Promise<unknown>): Promise<boolean> {
    const result = await outcome(call);
    this.store.patch({ problem: result.ok ? undefined : result.code });
    if (result.ok) await this.#sync();
    return result.ok;
  }

  #setAlarm(ms: number, work: () => unknown): void {
    if (!this.#stop.signal.aborted) this.#alarm = setTimeout(() => void work(), ms);
  }
}
