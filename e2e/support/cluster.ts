// The layout of infra/compose.yaml as plain processes. It needs PostgreSQL and Redis installed.
import { randomUUID } from 'node:crypto';

import { freePort } from './free-port';
import { Postgres, type PostgresOptions } from './postgres';
import { BUILT, Product } from './product';
import { Redis } from './redis';

export { freePort, Postgres, Redis };

type Variables = Readonly<Record<string, string>>;

/** One `under-par serve` that keeps its port when it is started again. */
export class Node {
  readonly url: string;
  product!: Product;

  constructor(
    readonly port: number,
    readonly variables: Variables,
    readonly command = BUILT,
  ) {
    this.url = `http://127.0.0.1:${port}`;
  }

  get pid(): number {
    return this.product.child.pid!;
  }

  async start(): Promise<void> {
    this.product = new Product(
      { ...this.variables, PORT: String(this.port) },
      { command: this.command },
    );
    await this.product.url();
  }

  stop(signal?: NodeJS.Signals): Promise<number | null> {
    return this.product.stop(signal);
  }
}

export class Cluster {
  private constructor(
    readonly postgres: Postgres,
    readonly redis: Redis,
    readonly nodes: readonly Node[],
  ) {}

  /** `variables` go to every node, last: `REDIS_URL: ''` runs one without Redis. */
  static async start(
    options: {
      nodes?: number;
      variables?: Variables;
      postgres?: PostgresOptions;
      command?: string | undefined;
    } = {},
  ): Promise<Cluster> {
    const [postgres, redis] = await Promise.all([Postgres.start(options.postgres), Redis.start()]);
    const shared = { DATABASE_URL: postgres.url, REDIS_URL: redis.url, AUTH_SECRET: randomUUID() };
    const ports = await Promise.all(Array.from({ length: options.nodes ?? 2 }, freePort));
    const nodes = ports.map(
      (port) => new Node(port, { ...shared, ...options.variables }, options.command),
    );
    const cluster = new Cluster(postgres, redis, nodes);
    try {
      await Promise.all(nodes.map((node) => node.start()));
    } catch (error) {
      await cluster.remove();
      throw error;
    }
    return cluster;
  }

  async remove(): Promise<void> {
    await Promise.all(this.nodes.map((node) => node.stop('SIGKILL')));
    await Promise.all([this.postgres.remove(), this.redis.stop()]);
  }
}
