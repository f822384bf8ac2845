// For tests that break what their nodes stand on, and so cannot share a cluster.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

import { expect, test as base } from '@playwright/test';
import { Client } from '@under-par/server/testing';

import { Postgres, type PostgresOptions } from '../support/postgres';
import { BUILT, Product } from '../support/product';
import { Redis } from '../support/redis';
import { Relay } from '../support/relay';

type Variables = Record<string, string>;

/** Starts parts, and ends them all with the test. */
class Site {
  readonly #endings: (() => unknown)[] = [];
  readonly #secret = randomUUID();

  constructor(readonly folder: string) {}

  async postgres(settings?: PostgresOptions['settings']) {
    return this.keep(await Postgres.start({ settings }), (postgres) => postgres.remove());
  }

  async redis(settings?: Variables) {
    return this.keep(await Redis.start(settings), (redis) => redis.stop('SIGKILL'));
  }

  async relay({ url }: { url: string }) {
    return this.keep(await Relay.start(url), (relay) => relay.close());
  }

  node(variables: Variables) {
    const product = new Product({ AUTH_SECRET: this.#secret, DRAIN_SECONDS: '0', ...variables });
    return this.keep(product, () => product.stop('SIGKILL'));
  }

  async guest(node: Product) {
    return this.keep(await Client.enter(await node.url()), (client) => client.close());
  }

  /** Runs one of the operator's commands. It rejects if that fails. */
  operate(DATABASE_URL: string, ...args: string[]) {
    const options = { cwd: this.folder, env: { DATABASE_URL, DATA_DIR: this.folder } };
    return promisify(execFile)(process.execPath, [BUILT, ...args], options);
  }

  keep<Part>(part: Part, end: (part: Part) => unknown): Part {
    this.#endings.unshift(() => end(part));
    return part;
  }

  async end() {
    for (const end of this.#endings) await end();
    await rm(this.folder, { recursive: true });
  }
}

export const test = base.extend<{ site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  site: async ({}, use) => {
    const site = new Site(await mkdtemp(join(tmpdir(), 'under-par-site-')));
    await use(site);
    await site.end();
  },
});

/** The messages that a node has logged. It throws at a line that is not JSON. */
export function said({ stderr }: Product, about = /./): string[] {
  const lines = stderr.split('\n').slice(0, -1);
  const messages = lines.map((line) => (JSON.parse(line) as { msg: string }).msg);
  return messages.filter((message) => about.test(message));
}

/** Waits until `/readyz` says this, with its status among the fields. */
export async function expectReadiness(node: Product, fields: Record<string, unknown>) {
  async function readiness() {
    const answer = await fetch(`${await node.url()}/readyz`);
    return { status: answer.status, ...((await answer.json()) as object) };
  }
  await expect.poll(readiness, { timeout: 60_000, intervals: [200] }).toMatchObject(fields);
}
