// The front door, before a web app that answers with all that it was told.
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';

import { LIMITS, NONCE_HEADER, RATES, VISITOR_HEADER } from '@under-par/protocol';
import Fastify, { type FastifyInstance } from 'fastify';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';

import { ClientAddresses } from './client-addresses';
import { PageQueues } from './page-queues';
import { servePages } from './pages';
import { RateLimits } from './rate-limits';

const build = await mkdtemp(join(tmpdir(), 'under-par-pages-'));
async function write(name: string, text: string) {
  await mkdir(dirname(join(build, name)), { recursive: true });
  await writeFile(join(build, name), text);
}
await write('public/sw.js', 'release 1');
for (const ending of ['js', 'js.br', 'js.gz']) await write(`.next/static/a.${ending}`, ending);

let rendered: string[];
/** An address with `?slow` is answered once this resolves. */
let slow: Promise<void>;
let hurry: () => void;

const webApp = createServer(({ url = '', headers }, response) => {
  rendered.push(url);
  const status = url === '/fault' ? 500 : 200;
  const padding = url.startsWith('/large') ? ' '.repeat(1024 * 1024) : '';
  void (url.includes('?slow') ? slow : Promise.resolve()).then(() =>
    response
      .writeHead(status, { 'content-type': 'text/html', 'set-cookie': 'a=b' })
      .end(JSON.stringify({ url, ...headers }) + padding),
  );
});
await once(webApp.listen(0, '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${(webApp.address() as AddressInfo).port}`;

let app: FastifyInstance;
async function open(scale = 1) {
  app = Fastify();
  const context = { addresses: new ClientAddresses([]), rateLimits: new RateLimits(scale) };
  await servePages(app, { url, build }, context);
}

beforeEach(async () => {
  // The rests between an address's pages would add up to half a minute.
  vi.spyOn(PageQueues.prototype, 'restAfter').mockResolvedValue();
  rendered = [];
  slow = new Promise((resolve) => (hurry = resolve));
  await open();
});
afterAll(async () => {
  vi.restoreAllMocks();
  webApp.close();
  await rm(build, { recursive: true });
});

const get = (path: string, headers: IncomingHttpHeaders = {}, remoteAddress = '192.0.2.1') =>
  app.inject({ url: path, headers, remoteAddress });
const told = async (...request: Parameters<typeof get>) =>
  (await get(...request)).json<Record<string, string>>();

test('a file is sent as it was compressed, and the web app is not asked', async () => {
  const sent = async (accepted: string) => {
    const { headers, body } = await get('/_next/static/a.js?v', { 'accept-encoding': accepted });
    expect(headers['cache-control']).toContain('immutable');
    expect(headers['content-security-policy']).toContain("script-src 'self' 'wasm-unsafe-eval';");
    return [headers['content-encoding'], body];
  };
  expect(await sent('gzip, br')).toEqual(['br', 'js.br']);
  expect(await sent('gzip, br;q=0')).toEqual(['gzip', 'js.gz']);
  expect(await sent('zstd')).toEqual([undefined, 'js']);
  expect(rendered).toEqual([]);
});

test('a file without a hash in its name is checked each time, by its content', async () => {
  const { headers } = await get('/sw.js');
  expect(headers['cache-control']).toBe('no-cache');
  const check = async () => (await get('/sw.js', { 'if-none-match': headers.etag })).statusCode;
  await write('public/sw.js', 'release 1');
  await open();
  expect(await check()).toBe(304);
  await write('public/sw.js', 'release 2');
  await open();
  expect(await check()).toBe(200);
});

test('a shared page is rendered once, also for those who ask while it is rendered', async () => {
  const crowd = ['192.0.2.1', '192.0.2.1', '192.0.2.2'].map((from) => get('/?slow', {}, from));
  await vi.waitUntil(() => rendered.length > 0);
  hurry();
  await Promise.all(crowd);
  await get('/?slow');
  for (const code of ['AAAAAA', 'BBBBBB']) {
    await get(`/race/${code}`);
    await get(`/race/${code}?_rsc=${code}`, { rsc: '1', 'next-url': `/race/${code}` });
  }
  expect(rendered).toEqual(['/?slow', '/race/-', '/race/-']);
});

test('each answer has a nonce of its own, however it is compressed', async () => {
  const nonces = new Set<string>();
  const readers = { br: brotliDecompressSync, gzip: gunzipSync, none: (body: Buffer) => body };
  const answers = await Promise.all(
    [...Object.entries(readers), ...Object.entries(readers)].map(
      async ([encoding, read], index) => {
        const headers = { 'accept-encoding': encoding, [NONCE_HEADER]: 'mine' };
        return { read, answer: await get('/', headers, `192.0.2.${index}`) };
      },
    ),
  );
  for (const { read, answer } of answers) {
    const page = JSON.parse(String(read(answer.rawPayload))) as Record<string, string>;
    nonces.add(page[NONCE_HEADER]!);
    expect(page['content-security-policy']).toContain(`'nonce-${page[NONCE_HEADER]!}'`);
    expect(answer.headers['content-security-policy']).toBe(page['content-security-policy']);
  }
  expect([nonces.size, rendered.length]).toEqual([6, 1]);
});

test('nothing of one visitor reaches another', async () => {
  const first = await get('/race/SECRET', {
    cookie: 'session=SECRET; theme=SECRET; under-par.locale=fr',
    'accept-language': 'en,x-SECRET',
    'user-agent': 'SECRET',
    'x-forwarded-host': 'SECRET',
    'sec-ch-prefers-color-scheme': 'SECRET',
    referer: 'SECRET',
    [VISITOR_HEADER]: 'SECRET',
  });
  expect(first.body).not.toMatch(/SECRET|192\.0\.2/);
  expect(first.headers['set-cookie']).toBeUndefined();

  const french = { 'accept-language': 'fr-CA' };
  expect(await told('/race/A', french)).toMatchObject({ 'accept-language': 'fr' });
  expect(rendered).toHaveLength(1);
  expect(await told('/race/A')).toMatchObject({ 'accept-language': 'en' });
  for (const header of ['host', 'rsc', 'next-router-state-tree', 'next-router-prefetch']) {
    expect(await told('/', { [header]: 'SECRET' })).toMatchObject({ [header]: 'SECRET' });
    expect((await get('/')).body).not.toContain('SECRET');
  }
});

test('what shows the API is rendered each time, for its visitor, and so is a fault', async () => {
  for (const path of ['/replay/1', '/daily?by=ann', '/replay/1/picture']) {
    for (const from of ['192.0.2.1', '192.0.2.2']) {
      expect((await told(path, {}, from))[VISITOR_HEADER]).toContain(from);
    }
  }
  await get('/fault');
  await get('/fault');
  expect(rendered).toHaveLength(8);
});

test('the pages that are asked for least make way for others', async () => {
  for (let page = 0; page < 17; page++) await Promise.all([get('/'), get(`/large/${page}`)]);
  rendered = [];
  for (const path of ['/', '/large/16', '/large/0']) await get(path);
  expect(rendered).toEqual(['/large/0']);
});

test('a flood waits in a bounded line of its own', async () => {
  const flood = Array.from({ length: LIMITS.pagesWaiting + 1 }, (_, n) => get(`/?slow=${n}`));
  const refused = await Promise.race(flood);
  expect([refused.statusCode, refused.headers['retry-after']]).toEqual([429, '5']);
  await get('/', {}, '192.0.2.2');
  await get('/replay/1/picture');
  expect((await get('/')).statusCode).toBe(200);
  expect(rendered).toEqual(['/?slow=0', '/', '/replay/1/picture']);
  hurry();
  const served = (await Promise.all(flood)).filter(({ statusCode }) => statusCode === 200);
  expect(served).toHaveLength(LIMITS.pagesWaiting);
});

test('a class of 40 behind one address can arrive, look around and share in one window', async () => {
  const pupil = async (index: number) => {
    // Twice what a first visit stores, and then a page each six seconds.
    const paths = Array.from({ length: 2 * 16 + 10 }, (_, page) => `/${page}`);
    // A scorecard is shown, and saved, twice.
    paths.push(...Array<string>(4).fill(`/daily/2030-06-12/card/${index}`));
    const statuses = [];
    // A service worker asks for four at once, and its page for one more.
    while (paths.length > 0) {
      const answers = await Promise.all(paths.splice(0, 5).map((path) => get(path)));
      statuses.push(...answers.map(({ statusCode }) => statusCode));
    }
    return statuses;
  };
  const statuses = await Promise.all(Array.from({ length: 40 }, (_, index) => pupil(index)));
  expect(new Set(statuses.flat())).toEqual(new Set([200]));
});

test.each([
  ['pages', '/'],
  ['pictures', '/replay/1/picture'],
] as const)('%s are counted for each address, and a refusal says why', async (rate, path) => {
  await open(1 / RATES[rate].count);
  expect((await get(path)).statusCode).toBe(200);
  const { statusCode, headers, body } = await get(path);
  const seconds = String(headers['retry-after']);
  expect([statusCode, headers.refresh]).toEqual([429, seconds]);
  expect(body).toContain(`too many pages. This one will open in ${seconds} s`);
  expect((await get(path, { 'accept-language': 'fr' })).body).toContain('trop de pages');
  expect((await get('/sw.js')).statusCode).toBe(200);
  expect((await get(path, {}, '192.0.2.2')).statusCode).toBe(200);
});
