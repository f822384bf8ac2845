import type { RequestListener } from 'node:http';

import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

import type { Health } from './health';

const BUCKET_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** Prometheus metrics. Labels come from fixed lists, never from what a client sent. */
export class Metrics {
  readonly #registry = new Registry();
  readonly events = this.#timings('event', 'a socket event', ['event', 'outcome']);
  readonly calls = this.#timings('call', 'a procedure call', ['procedure', 'outcome']);
  readonly requests = this.#timings('request', 'an HTTP request', ['route', 'status']);

  constructor(health: Health, countSockets: () => number) {
    collectDefaultMetrics({ register: this.#registry });
    const { redis, sweepers } = health.parts;
    this.#gauge('sockets', 'Open sockets', countSockets);
    this.#gauge('draining', '1 from SIGTERM on', () => health.draining);
    this.#gauge('database_up', '1 if the database takes writes', health.database);
    this.#gauge('pages_up', '1 if the web app answers', health.pages);
    this.#gauge('sweepers_up', '1 if all work that falls due gets done', () => sweepers.working);
    if (redis) this.#gauge('redis_up', '1 if Redis takes writes', () => redis.up);
  }

  /** Answers GET /metrics. It has a port of its own, which players are never sent to. */
  readonly endpoint: RequestListener = (request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') {
      response.writeHead(404).end();
      return;
    }
    this.#registry.metrics().then(
      (text) => response.writeHead(200, { 'content-type': this.#registry.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  };

  #timings<Label extends string>(name: string, what: string, labelNames: Label[]) {
    return new Histogram({
      name: `under_par_${name}_seconds`,
      help: `Time to answer ${what}`,
      labelNames,
      buckets: BUCKET_SECONDS,
      registers: [this.#registry],
    });
  }

  #gauge(name: string, help: string, read: () => number | boolean | Promise<boolean>): void {
    new Gauge({
      name: `under_par_${name}`,
      help,
      registers: [this.#registry],
      async collect() {
        this.set(Number(await read()));
      },
    });
  }
}
