import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

import next from 'next';

import { FALLBACK_PAGE, OFFLINE_PAGES } from '../src/features/offline/pages';

const FILE_NAME = /static\/[\w./~-]+\.(js|css|woff2)\b/g;
/** Only browsers that are too old for the site load it. */
const POLYFILLS = /<script [^>]*noModule[^>]*>/;

/** Every built file that the offline pages name, and every file that those can load in turn. */
export async function offlineFiles(): Promise<string[]> {
  const needed = new Set((await renderOfflinePages()).match(FILE_NAME));
  // A loop over a Set also visits what is added meanwhile.
  for (const path of needed) {
    const text = await readFile(`.next/${path}`, 'utf8');
    for (const name of text.match(FILE_NAME) ?? []) needed.add(name);
  }
  return [...needed].map((path) => `/_next/${path}`).sort();
}

/** Each as a document, and as the router's data, which a document may hold cut in pieces. */
async function renderOfflinePages(): Promise<string> {
  const app = next({});
  await app.prepare();
  const handle = app.getRequestHandler();
  const server = createServer((request, response) => void handle(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  let text = '';
  for (const page of [...OFFLINE_PAGES, FALLBACK_PAGE]) {
    for (const headers of [[], [['rsc', '1']]] satisfies HeadersInit[]) {
      const response = await fetch(`http://127.0.0.1:${port}${page}`, { headers });
      if (!response.ok) throw new Error(`${page} answered ${response.status}`);
      text += (await response.text()).replace(POLYFILLS, '');
    }
  }
  server.close();
  await app.close();
  return text;
}
