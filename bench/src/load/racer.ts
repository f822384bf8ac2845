import type { ActAnswer, RoomProgress, RoomView, WatchAnswer } from '@under-par/protocol';
import { Client } from '@under-par/server/testing';

import type { Ticket } from './entrance';
import { Hand, type Style } from './hand';
import type { Ledger } from './ledger';
import { Line, RETRY_MS } from './line';
import type { Mover } from './pace';

interface Seating extends Ticket {
  readonly urls: readonly string[];
  readonly style: Style;
  readonly ledger: Ledger;
}

/** A player of ours, who follows a room as its page does. */
export class Racer implements Mover {
  room: RoomView | undefined;
  /** When it was last acknowledged, by `performance.now()`. */
  actedAt = 0;
  /** The rivals whose progress it has been told of. */
  readonly heardOf = new Set<string>();
  #game: { readonly id: string; readonly hand: Hand; seq: number; final: boolean } | undefined;
  #retiring = false;
  #syncing: Promise<void> | undefined;
  #stale = false;
  #alarm: NodeJS.Timeout | undefined;
  readonly #line: Line;

  constructor(private readonly seating: Seating) {
    this.#line = new Line(seating.urls, seating.cookie);
    const hear = ({ playerId }: RoomProgress): void => {
      if (playerId !== seating.playerId) this.heardOf.add(playerId);
    };
    void this.#line.keepOpen((wire) => {
      if (this.isRegular) {
        wire.on('room:changed', () => void this.sync());
        wire.on('room:progress', hear);
        wire.on('room:digest', (reports: RoomProgress[]) => reports.forEach(hear));
      }
      void this.sync();
    });
  }

  /** Whether it goes from race to race, or stays in one. */
  get isRegular(): boolean {
    return this.seating.style !== 'staller';
  }

  async move(): Promise<boolean> {
    const game = this.#game;
    if (!game || game.final) return false;
    const { ledger } = this.seating;
    const action = game.hand.choose();
    const input = { attemptId: game.id, seq: game.seq, actions: action };
    const answer = await this.#line.insist<ActAnswer>('attempt:act', input, () => ledger.resent++);
    if (!answer) return false;
    game.final = !answer.ok || answer.attempt.final;
    if (answer.ok) {
      ledger.acknowledge(game.id, action);
      game.hand.took(action, answer.attempt.seen);
      game.seq++;
      if (game.hand.left === 0) ledger.clears++;
      this.actedAt = performance.now();
    } else if (answer.code !== 'attempt-final') {
      ledger.complaints.push(`${JSON.stringify(input)} was refused as ${answer.code}`);
    }
    return answer.ok;
  }

  /** Reads the room. Prompts that come meanwhile share one more read. */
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
    clearTimeout(this.#alarm);
    this.#line.close();
  }

  async #read(): Promise<void> {
    const { code, ledger } = this.seating;
    while (this.#stale) {
      this.#stale = false;
      const answer = await this.#line.insist<WatchAnswer>('room:watch', { code, digest: true });
      if (answer?.ok) await this.#follow(answer.room);
      else if (answer) ledger.complaints.push(`Watching ${code} was refused as ${answer.code}`);
    }
    this.#syncing = undefined;
  }

  async #follow(room: RoomView): Promise<void> {
    const { attempt } = room;
    const { ledger, style } = this.seating;
    this.room = room;
    ledger.notePlaces(room);
    if (attempt && attempt.id !== this.#game?.id) {
      const { id, seq, final } = attempt;
      this.#game = { id, seq, final, hand: new Hand(attempt, style) };
    }
    const replied = await this.#reply(room).then(
      () => true,
      () => false,
    );
    // An event can be lost, so it also reads the room when something is due.
    const dueInMs = replied ? (room.startsInMs ?? room.endsInMs ?? 4 * RETRY_MS) : RETRY_MS;
    clearTimeout(this.#alarm);
    this.#alarm = setTimeout(() => void this.sync(), dueInMs + 50).unref();
  }

  async #reply({ code, phase, attempt, members }: RoomView): Promise<void> {
    const { cookie, playerId } = this.seating;
    const api = (): Client['api'] => Object.assign(new Client(this.#line.url), { cookie }).api;
    const isReady = members.some((one) => one.playerId === playerId && one.ready);
    if (this.#retiring) {
      if (attempt?.final === false) await api().attempt.resign.mutate({ attemptId: attempt.id });
    } else if (phase === 'finished' && !isReady) {
      await api().room.ready.mutate({ code, ready: true });
    }
  }
}
