import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import {
  createServer,
  type IncomingMessage,
  request as post,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';

import type { Logger } from 'pino';

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

function addressFile(dataDir: string): string {
  return join(dataDir, 'operator-address');
}

/**
 * Only one process can open the embedded database, so the operator's commands go through the
 * server that has it. The way in is a secret loopback address, kept in the data folder.
 */
export async function openDoor(
  dataDir: string,
  log: Logger,
  handle: Handler,
): Promise<() => Promise<void>> {
  const path = `/${randomUUID()}`;
  const server = createServer((request, response) => {
    if (request.url !== path) {
      response.writeHead(404).end();
      return;
    }
    handle(request, response).catch((error: unknown) => {
      log.error({ err: error }, "an operator's command failed");
      response.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const close = async (): Promise<void> => {
    // A restore makes the server stop, and its answer must still get out.
    await new Promise((resolve) => server.close(resolve));
    await rm(addressFile(dataDir), { force: true });
  };
  await writeFile(addressFile(dataDir), `http://127.0.0.1:${port}${path}`, { mode: 0o600 }).catch(
    async (error: unknown) => {
      await close();
      throw error;
    },
  );
  return close;
}

/** Asks the server that has this data folder open. Unlike `fetch`, it waits as long as that takes. */
export async function knock(dataDir: string, message: unknown): Promise<unknown> {
  const asking = post(await readFile(addressFile(dataDir), 'utf8'), {
    method: 'POST',
    agent: false,
  });
  const [response] = (await once(asking.end(JSON.stringify(message)), 'response')) as [
    IncomingMessage,
  ];
  return json(response);
}
