// Only one process can open the embedded database, so while a server runs, the operator's commands
// go through it. It listens for them at a secret loopback URL, which it writes to the data folder.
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

/** Returns the function that stops listening. */
export async function listenForCommands(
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
    // Wait for open requests: a restore makes the server stop, and must still be answered.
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

/** Posts to the server that uses this data folder. Not by `fetch`, which times out on long work. */
export async function sendCommand(dataDir: string, command: unknown): Promise<unknown> {
  const request = post(await readFile(addressFile(dataDir), 'utf8'), {
    method: 'POST',
    agent: false,
  });
  const [response] = (await once(request.end(JSON.stringify(command)), 'response')) as [
    IncomingMessage,
  ];
  return json(response);
}
