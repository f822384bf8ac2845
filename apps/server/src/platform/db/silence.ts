import assert from 'node:assert/strict';
import { Socket } from 'node:net';

import pg from 'pg';

import type { Opening } from './opening';
import { createPool } from './pool';

const QUIET_MS = 5000;
const TOO_MANY_CONNECTIONS = '53300';

const IS_WORKING = `
  SELECT FROM pg_stat_activity
  WHERE pid = $1 AND usename = session_user AND wait_event_type IS DISTINCT FROM 'Client'`;

/**
 * Ends connections that have gone silent, as after a failover that resets none. A timeout would
 * also end a long migration, so this asks over another connection whether the server is at work.
 */
export class SilenceWatch {
  readonly #asking: pg.Pool;

  constructor(config: pg.PoolConfig, opening: Opening) {
    const limits = { connectionTimeoutMillis: QUIET_MS, query_timeout: QUIET_MS };
    const brief = { max: 1, idleTimeoutMillis: 100, allowExitOnIdle: true };
    this.#asking = createPool({ ...config, ...limits, ...brief }, opening);
  }

  /** Watches a new connection for the rest of its life. */
  async watch(client: pg.Client, onSilence: () => void): Promise<void> {
    const socket = client.connection.stream;
    assert(socket instanceof Socket);
    const session: { pid?: number } = {};
    let answeredBytes = 0;
    client.on('drain', () => (answeredBytes = socket.bytesWritten));

    const look = async (): Promise<void> => {
      const { bytesRead, bytesWritten } = socket;
      if (bytesWritten === answeredBytes) return;
      const mayAnswer = await this.#mayAnswer(session.pid);
      if (socket.destroyed) return;
      if (mayAnswer || socket.bytesRead > bytesRead) socket.setTimeout(QUIET_MS);
      else {
        socket.destroy(new Error('The connection to the database has gone silent'));
        onSilence();
      }
    };
    socket.setTimeout(QUIET_MS).on('timeout', () => void look());

    // A pooler makes up the number that it gives when we connect.
    const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    session.pid = rows[0]?.pid;
  }

  async #mayAnswer(pid: number | undefined): Promise<boolean> {
    if (pid === undefined) return false;
    try {
      return (await this.#asking.query(IS_WORKING, [pid])).rowCount === 1;
    } catch (error) {
      // A server with no connection to spare is there, and will be asked again.
      return error instanceof pg.DatabaseError && error.code === TOO_MANY_CONNECTIONS;
    }
  }
}
