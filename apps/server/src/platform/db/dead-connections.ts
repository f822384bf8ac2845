import assert from 'node:assert/strict';
import { Socket } from 'node:net';

import pg from 'pg';

import { createPool, type OpenContext } from './pool';

const QUIET_MS = 5000;
const TOO_MANY_CONNECTIONS = '53300';

const IS_WORKING = `
  SELECT FROM pg_stat_activity
  WHERE pid = $1 AND usename = session_user AND wait_event_type IS DISTINCT FROM 'Client'`;

/**
 * Ends connections whose server has vanished without closing them, as can happen in a failover.
 * A query timeout would also end a long migration. So when an answer is late, this asks over a
 * second connection whether the server is still working on the query.
 */
export class DeadConnectionDetector {
  readonly #probePool: pg.Pool;

  constructor(config: pg.PoolConfig, context: OpenContext) {
    const limits = { connectionTimeoutMillis: QUIET_MS, query_timeout: QUIET_MS };
    const shortLived = { max: 1, idleTimeoutMillis: 100, allowExitOnIdle: true };
    this.#probePool = createPool({ ...config, ...limits, ...shortLived }, context);
  }

  /** Watches a new connection for the rest of its life. */
  async watch(client: pg.Client, onDead: () => void): Promise<void> {
    const socket = client.connection.stream;
    assert(socket instanceof Socket);
    const session: { pid?: number } = {};
    let answeredBytes = 0;
    client.on('drain', () => (answeredBytes = socket.bytesWritten));

    const check = async (): Promise<void> => {
      const { bytesRead, bytesWritten } = socket;
      const isIdle = bytesWritten === answeredBytes;
      if (isIdle) return;
      const isWorking = await this.#isWorking(session.pid);
      if (socket.destroyed) return;
      if (isWorking || socket.bytesRead > bytesRead) socket.setTimeout(QUIET_MS);
      else {
        socket.destroy(new Error('The connection to the database has gone silent'));
        onDead();
      }
    };
    socket.setTimeout(QUIET_MS).on('timeout', () => void check());

    // Ask for the process id, because the one that a pooler reports on connecting is made up.
    const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    session.pid = rows[0]?.pid;
  }

  async #isWorking(pid: number | undefined): Promise<boolean> {
    if (pid === undefined) return false;
    try {
      return (await this.#probePool.query(IS_WORKING, [pid])).rowCount === 1;
    } catch (error) {
      // A server that has no connection to spare is alive, so check again later.
      return error instanceof pg.DatabaseError && error.code === TOO_MANY_CONNECTIONS;
    }
  }
}
