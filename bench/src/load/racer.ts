import { ReconnectingSocket, RETRY_MS, Strategy, type Style } from '@under-par/e2e/simulated';
import type { ActAnswer, RoomProgress, RoomView, WatchAnswer } from '@under-par/protocol';
import { Client } from '@under-par/server/testing';

import type { Actor } from './pacer';
import type { RacerLogin } from './races';

/** All that the servers have told the racers, for the audit to compare with the database. */
export class AnswerLog {
  /** By attempt, the actions that were acknowledged. */
  readonly logs = new Map<string, string>();
  /** By race and player. */
  readonly places = new Map<string, number>();
  /** What no server should have said. */
  readonly errors: string[] = [];
  /** How many times an action went unanswered, and had to be tried again. */
  resent = 0;
  /** How many acknowledged actions cleared a deal. */
  clears = 0;

  acknowledge(attemptId: string, action: string): void {
    this.logs.set(attemptId, (this.logs.get(attemptId) ?? '') + action);
  }

  notePlaces({ raceId, seats }: RoomView): void {
    for (const { playerId, place } of seats) {
      if (place === null || raceId === null) continue;
      const key = seatKey(raceId, playerId);
      const told = this.places.get(key) ?? place;
      if (told !== place) this.errors.push(`${key} was told place ${told}, and then ${place}`);
      this.places.set(key, place);
    }
  }
}

export function seatKey(raceId: string, playerId: string): string {
  return `player ${playerId} in race ${raceId}`;
}

interface RacerOptions extends RacerLogin {
  readonly urls: readonly string[];
  readonly style: Style;
  readonly answers: AnswerLog;
}

/** A racer who only acts and follows the room, through any fault, and logs every answer. */
export class Racer implements Actor {
  room: RoomView | undefined;
  /** When it was last acknowledged, by `performance.now()`. */
  actedAt = 0;
  /** The rivals whose progress it has been told of. */
  readonly heardOf = new Set<string>();
  #game:
    { readonly id: string; readonly strategy: Strategy; seq: number; final: boolean } | undefined;
  #retiring = false;
  #syncing: Promise<void> | undefined;
  #stale = false;
  #timer: NodeJS.Timeout | undefined;
  readonly #socket: ReconnectingSocket;

  constructor(private readonly options: RacerOptions) {
    this.#socket = new ReconnectingSocket(options.urls, options.cookie);
    const hear = ({ playerId }: RoomProgress): void => {
      if (playerId !== options.playerId) this.heardOf.add(playerId);
    };
    void this.#socket.keepOpen((socket) => {
      if (this.wantsRematch) {
        socket.on('room:changed', () => void this.sync());
        socket.on('room:progress', hear);
        socket.on('room:digest', (reports: RoomProgress[]) => reports.forEach(hear));
      }
      void this.sync();
    });
  }

  /** Whether it goes from race to race, or stays in one. */
  get wantsRematch(): boolean {
    return this.options.style !== 'endless';
  }

  async act(): Promise<boolean> {
    const game = this.#game;
    if (!game || game.final) return false;
    const { answers } = this.options;
    const action = game.strategy.choose();
    const input = { attemptId: game.id, seq: game.seq, actions: action };
    const answer = await this.#socket.request<ActAnswer>(
      'attempt:act',
      input,
      () => answers.resent++,
    );
    if (!answer) return false;
    game.final = !answer.ok || answer.attempt.final;
    if (answer.ok) {
      answers.acknowledge(game.id, action);
      game.strategy.took(action, answer.attempt.seen);
      game.seq++;
      if (game.strategy.left === 0) answers.clears++;
      this.actedAt = performance.now();
    } else if (answer.code !== 'attempt-final') {
      answers.errors.push(`${JSON.stringify(input)} was refused as ${answer.code}`);
    }
    return answer.ok;
  }

  /** Reads the room. Events that come meanwhile share one more read. */
  sync(): Promise<void> {
    this.#stale = true;
    return (this.#syncing ??= this.#read());
  }

  /** From now on it resigns, and asks for no rematch. */
  retire(): Promise<void> {
    this.#retiring = true;
    return this.sync();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#socket.close();
  }

  async #read(): Promise<void> {
    const { code, answers } = this.options;
    while (this.#stale) {
      this.#stale = false;
      const answer = await this.#socket.request<WatchAnswer>('room:watch', { code, digest: true });
      if (answer?.ok) await this.#follow(answer.room);
      else if (answer) answers.errors.push(`Watching ${code} was refused as ${answer.code}`);
    }
    this.#syncing = undefined;
  }

  async #follow(room: RoomView): Promise<void> {
    const { attempt } = room;
    const { answers, style } = this.options;
    this.room = room;
    answers.notePlaces(room);
    if (attempt && attempt.id !== this.#game?.id) {
      const { id, seq, final } = attempt;
      this.#game = { id, seq, final, strategy: new Strategy(attempt, style) };
    }
    const replied = await this.#reply(room).then(
      () => true,
      () => false,
    );
    // An event can be lost, so it also reads the room when something is due.
    const dueInMs = replied ? (room.startsInMs ?? room.endsInMs ?? 4 * RETRY_MS) : RETRY_MS;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.sync(), dueInMs + 50).unref();
  }

  async #reply({ code, phase, attempt, members }: RoomView): Promise<void> {
    const { cookie, playerId } = this.options;
    const api = (): Client['api'] => Object.assign(new Client(this.#socket.url), { cookie }).api;
    const isReady = members.some((one) => one.playerId === playerId && one.ready);
    if (this.#retiring) {
      if (attempt?.final === false) await api().attempt.resign.mutate({ attemptId: attempt.id });
    } else if (phase === 'finished' && !isReady) {
      await api().room.ready.mutate({ code, ready: true });
    }
  }
}
