import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';

import {
  chooseLocale,
  type Locale,
  localeIn,
  NONCE_HEADER,
  renderedAddress,
  VISITOR_HEADER,
} from '@under-par/protocol';

import { pagePolicy, WORKER_POLICY } from './content-policy';

export interface WebApp {
  readonly url: string;
  /** The folder that it was built in. Without one it is `next dev`, whose pages change. */
  readonly build: string | undefined;
}

/**
 * All that the web app is told of a request. It is also the key under which a shared page is kept,
 * so a page cannot hold anything of one visitor that the next does not have too.
 */
export interface PageRequest {
  readonly address: string;
  /** Link previews name their pictures by it, unless PUBLIC_URL is set. */
  readonly host: string | undefined;
  readonly locale: Locale;
  /** What Next's router sends, to ask for only the part of a page that changes. */
  readonly routerHeaders: IncomingHttpHeaders;
}

export interface Page {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
  /** What its scripts were marked with. It is never sent: each answer gets one of its own. */
  readonly nonce: string;
  readonly noncesAt: readonly number[];
}

const ROUTER_HEADER = /^(rsc$|next-router-|next-hmr-|x-nextjs-)/;
/** The router appends a digest of its headers, for caches that go by the address alone. */
const ROUTER_DIGEST = /[?&]_rsc(=[\w-]*)?$/;
const ANSWER_HEADER =
  /^(content-type|content-security-policy|cache-control|location|link|retry-after|vary|x-nextjs-.*)$/;
const DEVELOPMENT_SCRIPT = /^\/_next\/static\/[^?]*\.js(\?|$)/;
const TIMEOUT_MS = 30_000;

export function pageRequestOf({ url = '/', headers }: IncomingMessage): PageRequest {
  return {
    address: renderedAddress(url.replace(ROUTER_DIGEST, '')),
    host: headers.host,
    locale: chooseLocale(localeIn(headers.cookie ?? ''), headers['accept-language'] ?? ''),
    routerHeaders: pick(headers, ROUTER_HEADER),
  };
}

/** Has the web app render a page. Only with a `visitor` token can it call the API meanwhile. */
export async function render(
  { url, build }: WebApp,
  { address, host, locale, routerHeaders }: PageRequest,
  visitor?: string,
): Promise<Page> {
  const nonce = newNonce();
  const hotReload = build === undefined;
  const policy = DEVELOPMENT_SCRIPT.test(address)
    ? WORKER_POLICY
    : pagePolicy(nonce, { hotReload });
  const request = get(url, {
    path: address,
    headers: {
      ...routerHeaders,
      ...(host && { host }),
      ...(visitor && { [VISITOR_HEADER]: visitor }),
      'accept-language': locale,
      // Next puts titles and previews in the head only for a reader that has a name.
      'user-agent': 'under-par',
      // Next marks its scripts with the nonce that it finds in the request's policy.
      'content-security-policy': policy,
      [NONCE_HEADER]: nonce,
    },
    // In development, a page may have to be compiled first.
    signal: hotReload ? undefined : AbortSignal.timeout(TIMEOUT_MS),
  });
  const [answer] = (await once(request, 'response')) as [IncomingMessage];
  // From here on, reading the answer reports any failure.
  request.on('error', () => undefined);
  const body = await buffer(answer);
  return {
    status: answer.statusCode ?? 500,
    headers: { 'content-security-policy': policy, ...pick(answer.headers, ANSWER_HEADER) },
    body,
    nonce,
    noncesAt: offsetsOf(nonce, body),
  };
}

/**
 * Gives a page a new nonce, and returns the headers that go with it. No two answers have the same
 * one, so it cannot be learned beforehand. The body changes in place, which spares a copy of it.
 */
export function renewNonce({
  headers,
  body,
  nonce: first,
  noncesAt,
}: Page): Record<string, string> {
  const nonce = newNonce();
  for (const offset of noncesAt) body.write(nonce, offset);
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, String(value).replaceAll(first, nonce)]),
  );
}

function offsetsOf(text: string, body: Buffer): number[] {
  const offsets = [];
  for (let at = body.indexOf(text); at >= 0; at = body.indexOf(text, at + 1)) offsets.push(at);
  return offsets;
}

function newNonce(): string {
  return randomBytes(16).toString('base64');
}

function pick(headers: IncomingHttpHeaders, names: RegExp): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => names.test(name)));
}
