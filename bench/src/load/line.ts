import { setTimeout as sleep } from 'node:timers/promises';

import type { EventRefusal } from '@under-par/protocol';

import { Wire } from './wire';

export const RETRY_MS = 700;

/** A racer's link. As the page's does, it dials again when it ends, and repeats a request. */
export class Line {
  /** The node that it dialled last. */
  url = '';
  #wire: Wire | undefined;
  #closed = false;

  /** It dials the nodes in turn. */
  constructor(
    private readonly urls: readonly string[],
    private readonly cookie: string,
  ) {}

  async keepOpen(onOpen: (wire: Wire) => void): Promise<void> {
    for (let turn = 0; ; turn++) {
      this.url = this.urls[turn % this.urls.length] ?? '';
      this.#wire = await Wire.open(this.url, { cookie: this.cookie }).catch(() => undefined);
      if (this.#closed) break;
      if (this.#wire) onOpen(this.#wire);
      await this.#wire?.closed;
      await pause();
    }
    this.close();
  }

  /** Gives the server's verdict, however many tries that takes, unless the line is closed. */
  async insist<Answer extends { ok: true } | EventRefusal>(
    event: string,
    payload: object,
    onRetry?: () => void,
  ): Promise<Answer | undefined> {
    while (!this.#closed) {
      const answer = await this.#wire?.request<Answer>(event, payload);
      if (answer && (answer.ok || answer.code !== 'server-error')) return answer;
      onRetry?.();
      await pause();
    }
    return undefined;
  }

  close(): void {
    this.#closed = true;
    this.#wire?.close();
  }
}

function pause(): Promise<void> {
  return sleep(RETRY_MS * (0.5 + Math.random()));
}
