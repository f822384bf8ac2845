import { setTimeout as sleep } from 'node:timers/promises';

import { ReconnectingSocket, RETRY_MS, Strategy } from '@under-par/e2e/simulated';
import { type ActAnswer, type AttemptView, QUEUE_RULES } from '@under-par/protocol';
import { Client } from '@under-par/server/testing';

import type { AnswerLog } from '../racer';

const POLL_MS = 250;
const ACTION_MS = 40;
const BETWEEN_MEDALS_MS = 2000;

/** Guests who play rated races and Medals through any fault, and note all that they are told. */
export class Competitors {
  /** By attempt, its change of rating or its strokes lost. */
  readonly told = new Map<string, number>();
  readonly finished = { ratedSeats: 0, medals: 0 };
  readonly #playing: Promise<void>[];
  readonly #stopping = new AbortController();

  /** A full race starts with no wait, so there are that many racers. */
  constructor(
    private readonly urls: readonly string[],
    private readonly answers: AnswerLog,
  ) {
    const racers = Array.from({ length: QUEUE_RULES.mostRacers }, (_, lane) => this.#race(lane));
    this.#playing = [...racers, this.#playMedals()];
  }

  /** Resolves when all have been told how their last game ended. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#playing);
  }

  async #race(lane: number): Promise<void> {
    const client = await this.#enter(lane);
    const { queue } = client.api;
    while (!this.#isStopping()) {
      let view = await persist(() => queue.join.mutate({}));
      for (; view.phase !== 'idle'; view = await persist(() => queue.get.query({}))) {
        const { attempt, phase, seats } = view;
        const change = seats.find(({ playerId }) => playerId === client.player.id)?.rating?.change;
        if (attempt && typeof change === 'number') {
          this.told.set(attempt.id, change);
          this.finished.ratedSeats++;
          break;
        }
        if (attempt?.final === false) await this.#play(client, attempt);
        else if (phase === 'waiting' && this.#isStopping())
          await persist(() => queue.leave.mutate({}));
        else await sleep(POLL_MS);
      }
    }
  }

  async #playMedals(): Promise<void> {
    const verdicts = [];
    for (let count = 0; !this.#isStopping(); count++) {
      const client = await this.#enter(count);
      const attempt = await persist(() => client.api.medal.start.mutate({}));
      await this.#play(client, attempt);
      verdicts.push(this.#awaitVerdict(client, attempt.id));
      await sleep(BETWEEN_MEDALS_MS);
    }
    await Promise.all(verdicts);
  }

  async #awaitVerdict({ api }: Client, id: string): Promise<void> {
    let review;
    while (!(review = await persist(() => api.medal.review.query({ id }))))
      await sleep(4 * POLL_MS);
    this.told.set(id, review.lost + review.stopping);
    this.finished.medals++;
  }

  #isStopping(): boolean {
    return this.#stopping.signal.aborted;
  }

  #enter(turn: number): Promise<Client> {
    return persist(() => Client.enter(this.urls[turn % this.urls.length] ?? ''));
  }

  async #play({ cookie }: Client, from: AttemptView): Promise<void> {
    const socket = new ReconnectingSocket(this.urls, cookie);
    void socket.keepOpen(() => undefined);
    const strategy = new Strategy(from, 'longest');
    for (let attempt = from; !attempt.final;) {
      await sleep(ACTION_MS);
      const action = strategy.choose();
      const input = { attemptId: attempt.id, seq: attempt.seq, actions: action };
      const answer = await socket.request<ActAnswer>('attempt:act', input);
      if (!answer?.ok) {
        // A long outage can outlast a race.
        if (answer?.code !== 'attempt-final') this.answers.errors.push(`Refused: ${answer?.code}`);
        break;
      }
      this.answers.acknowledge(attempt.id, action);
      attempt = answer.attempt;
      strategy.took(action, attempt.seen);
    }
    socket.close();
  }
}

/** Repeats a call until it succeeds. One that never does fails the run, by its time limit. */
async function persist<Value>(call: () => Promise<Value>): Promise<Value> {
  for (;;) {
    try {
      return await call();
    } catch {
      await sleep(RETRY_MS);
    }
  }
}
