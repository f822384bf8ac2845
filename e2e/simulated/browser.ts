import { hash } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliDecompressSync, unzipSync } from 'node:zlib';

import { createTRPCClient, httpLink } from '@trpc/client';
import type { AppRouter } from '@under-par/server';
import { Pool } from 'undici';

import { LightSocket } from './socket';
import type { Version } from './versions';

/**
 * A `page` is a whole load: its document and the files that the document names. A `verdict` runs
 * from a Medal's last move until its strokes lost are shown.
 */
export type Kind = 'page' | 'document' | 'file' | 'procedure' | 'action' | 'verdict';

export interface Timing {
  readonly kind: Kind;
  readonly name: string;
  /** By `performance.now()`. */
  readonly startedAt: number;
  readonly ms: number;
}

export interface BrowserOptions {
  readonly url: string;
  readonly version: Version;
  /** Whether it has been here before, and so has every file. It still has no cookie. */
  readonly returning?: boolean;
  readonly connections?: number;
  readonly onTiming?: (timing: Timing) => void;
}

interface Answer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly chunks: readonly Buffer[];
}

const LANGUAGES = ['en', 'fr'];
/** A page registers its service worker this long after it has loaded. */
const REGISTER_MS = 1500;
const STORED_AT_ONCE = 4;
const PAGE_FILE = /\/?(_next\/)?static\/[\w./~-]+\.(js|css|woff2)/g;
const STORED_FILE = /(?<=url:")\/[^"]+/g;

/** What each route names, read once for all browsers, which spares the generator's CPU. */
const namedFiles = new Map<string, string[]>();
const workerTags = new Map<string, string>();
let browsers = 0;

/**
 * One visitor's browser, as far as the server can tell: its connections, cookie, cache and service
 * worker. It runs no script. The first failure closes it, and everything that waits on it throws.
 */
export class Browser {
  readonly api;
  readonly version: Version;
  readonly #options: BrowserOptions;
  readonly #pool: Pool;
  readonly #closing = new AbortController();
  readonly #sockets: LightSocket[] = [];
  readonly #cache = new Set<string>();
  /** Each has an address of its own, for a server that trusts loopback as a proxy. */
  readonly #headers: Record<string, string> = {
    'x-forwarded-for': `198.18.${(++browsers >> 8) & 255}.${browsers & 255}`,
  };
  #procedureBytes = 0;

  constructor(options: BrowserOptions) {
    this.#options = options;
    this.version = options.version;
    this.#pool = new Pool(options.url, { connections: options.connections ?? 6 });
    setMaxListeners(0, this.signal);
    const link = httpLink({ url: '/api/trpc', fetch: (path, init) => this.#call(path, init) });
    this.api = createTRPCClient<AppRouter>({ links: [link] });
  }

  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  /** What it has been sent by procedures and on sockets. */
  get apiBytes(): number {
    return this.#sockets.reduce((sum, { bytesRead }) => sum + bytesRead, this.#procedureBytes);
  }

  /** Loads a page from its address. `stored` resolves when the service worker has done its work. */
  async open(path: string): Promise<{ stored: Promise<void> }> {
    await this.#load(path, path, {});
    const stored = this.sleep(REGISTER_MS).then(() => this.#registerWorker());
    this.inBackground(stored);
    return { stored };
  }

  /** Follows a link within the app, for which Next sends only the part that changes. */
  async navigate(path: string, from: '/' | '/daily'): Promise<void> {
    const page = ['__PAGE__', {}];
    const tree = ['', { children: from === '/' ? page : ['daily', { children: page }] }];
    const state = encodeURIComponent(JSON.stringify(tree));
    const headers = { rsc: '1', 'next-router-state-tree': state, 'next-url': from };
    await this.#load(
      path,
      `${path}${path.includes('?') ? '&' : '?'}_rsc=${routerHash(state, from)}`,
      headers,
    );
  }

  async connect(): Promise<LightSocket> {
    const { url, version } = this.#options;
    const opening = () =>
      LightSocket.open(url, { headers: this.#headers, auth: version.handshake });
    const socket = await this.time('procedure', 'connect', opening);
    this.#sockets.push(socket);
    if (this.signal.aborted) socket.close();
    void socket.closed.then(() => {
      if (this.#sockets.includes(socket)) this.close(new Error('The server closed a socket'));
    });
    return socket;
  }

  disconnect(socket: LightSocket): void {
    this.#procedureBytes += socket.bytesRead;
    this.#sockets.splice(this.#sockets.indexOf(socket), 1);
    socket.close();
  }

  /** One request, whatever its status. The body is kept as it came. */
  request(path: string, headers: Record<string, string> = {}, body?: string): Promise<Answer> {
    const all = { 'accept-encoding': 'gzip, br', ...this.#headers, ...headers };
    if (body !== undefined) Object.assign(all, { 'content-type': 'application/json' });
    return new Promise((resolve, reject) => {
      const answer = { status: 0, headers: {}, chunks: [] as Buffer[] };
      this.#pool.dispatch(
        { path, method: body === undefined ? 'GET' : 'POST', headers: all, body: body ?? null },
        {
          onRequestStart: () => undefined,
          onResponseStart: (_, status, headers) => void Object.assign(answer, { status, headers }),
          onResponseData: (_, chunk) => void answer.chunks.push(chunk),
          onResponseEnd: () => resolve(answer),
          onResponseError: (_, error) => reject(error),
        },
      );
    });
  }

  /** Reports how long some work took, also if it failed. */
  async time<Value>(
    kind: Kind,
    name: string,
    work: () => Promise<Value>,
    startedAt = performance.now(),
  ): Promise<Value> {
    this.signal.throwIfAborted();
    try {
      return await work();
    } finally {
      this.#options.onTiming?.({ kind, name, startedAt, ms: performance.now() - startedAt });
    }
  }

  sleep(ms: number): Promise<void> {
    return sleep(Math.max(0, Math.ceil(ms)), undefined, { signal: this.signal });
  }

  /** For work that the visitor does not wait for. */
  inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.close(error));
  }

  /** Repeats a query some time after each answer. Gives the function that stops it. */
  poll(everyMs: number | undefined, query: () => Promise<unknown>): () => void {
    let stopped = false;
    const repeat = async (ms: number) => {
      for (;;) {
        await this.sleep(ms);
        if (stopped) return;
        await query();
      }
    };
    if (everyMs !== undefined) this.inBackground(repeat(everyMs));
    return () => void (stopped = true);
  }

  close(reason?: unknown): void {
    if (this.signal.aborted) return;
    this.#closing.abort(reason);
    for (const socket of this.#sockets) socket.close();
    void this.#pool.destroy();
  }

  #load(path: string, address: string, headers: Record<string, string>): Promise<void> {
    return this.time('page', path, async () => {
      const document = await this.get('document', address, headers);
      if (this.#options.returning) return;
      const route = address.replace(/(?<=^\/race\/)\w+/, '');
      const files = this.#filesIn(route, document, PAGE_FILE);
      await Promise.all(
        files.map((file) => this.#getFile(file.replace(/^.*?static/, '/_next/static'))),
      );
    });
  }

  async #registerWorker(): Promise<void> {
    const { url, returning } = this.#options;
    if (!returning) {
      const worker = await this.get('file', '/sw.js');
      workerTags.set(url, worker.headers.etag ?? '');
      const files = this.#filesIn('/sw.js', worker, STORED_FILE);
      const queue = [
        ...files.map((file) => () => this.#getFile(file)),
        ...this.version.storedPages.flatMap((page) =>
          LANGUAGES.map(
            (language) => () =>
              this.get('document', page, { 'accept-language': language, cookie: '' }),
          ),
        ),
      ].values();
      const store = async () => {
        for (const get of queue) await get();
      };
      await Promise.all(Array.from({ length: STORED_AT_ONCE }, store));
    }
    await this.get('file', '/sw.js', { 'if-none-match': workerTags.get(url) ?? '' });
  }

  #filesIn(route: string, answer: Answer, pattern: RegExp): string[] {
    const key = this.#options.url + route;
    const files = namedFiles.get(key) ?? [...new Set(textOf(answer).match(pattern))];
    namedFiles.set(key, files);
    return files;
  }

  async #getFile(path: string): Promise<void> {
    if (this.#cache.has(path)) return;
    this.#cache.add(path);
    await this.get('file', path);
  }

  /** A request that must succeed. */
  async get(kind: Kind, path: string, headers?: Record<string, string>): Promise<Answer> {
    const answer = await this.time(kind, path, () => this.request(path, headers));
    if (![200, 304].includes(answer.status)) throw new Error(`${path} gave ${answer.status}`);
    return answer;
  }

  async #call(address: unknown, init?: { body?: unknown }) {
    const path = String(address);
    const name = /trpc\/([\w.]+)/.exec(path)?.[1] ?? path;
    const body = init?.body as string | undefined;
    const answer = await this.time('procedure', name, () => this.request(path, {}, body));
    const [cookie] = [answer.headers['set-cookie'] ?? []].flat();
    if (cookie) this.#headers.cookie = cookie.slice(0, cookie.indexOf(';'));
    for (const chunk of answer.chunks) this.#procedureBytes += chunk.length;
    return {
      ok: answer.status === 200,
      json: () => Promise.resolve<unknown>(JSON.parse(textOf(answer))),
    };
  }
}

function textOf({ headers, chunks }: Answer): string {
  const bytes = Buffer.concat(chunks);
  const encoding = headers['content-encoding'];
  return String(
    encoding === 'br' ? brotliDecompressSync(bytes) : encoding ? unzipSync(bytes) : bytes,
  );
}

/** Next redirects a navigation whose address lacks this digest of its headers. */
function routerHash(state: string, from: string): string {
  return hash('sha256', `0,0,${state},${from}`, 'base64url').slice(0, 16);
}
