import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

import { kindOfPage, type Locale, type PageKind } from '@under-par/protocol';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

import type { ClientAddresses } from './client-addresses';
import { acceptedEncoding, type Encoding } from './encoding';
import { PageCache } from './page-cache';
import { PageQueues } from './page-queues';
import type { RateLimits } from './rate-limits';
import { readStaticFiles, sendFile } from './static-files';
import {
  type Page,
  type PageRequest,
  pageRequestOf,
  render,
  renewNonce,
  type WebApp,
} from './web-app';

/** Each answer has its own nonce and so is compressed anew. These levels take under 1 ms. */
const COMPRESS: Record<Encoding, (body: Buffer) => Buffer> = {
  br: (body) => brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } }),
  gzip: (body) => gzipSync(body, { level: 1 }),
};

/** The web app has all other words, but asking it is the very work that is being refused. */
const TOO_MANY: Record<Locale, (seconds: number) => string> = {
  en: (seconds) => `Your network has asked for too many pages. This one will open in ${seconds} s.`,
  fr: (seconds) => `Votre réseau a demandé trop de pages. Celle-ci s’ouvrira dans ${seconds} s.`,
};
const FULL_QUEUE_SECONDS = 5;

/** Answers every GET that no other route takes: with a file, a kept page, or a new render. */
export async function servePages(
  app: FastifyInstance,
  webApp: WebApp,
  { addresses, rateLimits }: { addresses: ClientAddresses; rateLimits: RateLimits },
): Promise<void> {
  if (webApp.build === undefined) {
    // In development, nothing is kept or counted, and the files come from the web app too.
    app.get('/*', async (request, reply) => {
      const wanted = pageRequestOf(request.raw);
      const isShared = kindOfPage(wanted.address) === 'shared';
      const visitor = isShared ? undefined : addresses.tokenFor(request.raw);
      return sendPage(request, reply, await render(webApp, wanted, visitor));
    });
    return;
  }

  const files = await readStaticFiles(webApp.build);
  const cache = new PageCache(webApp);
  const queues = new PageQueues(rateLimits.scale);

  /** Each kind of page has its own queue, so that a quick one never waits behind a slow one. */
  function inTurn(request: FastifyRequest, wanted: PageRequest, kind: PageKind) {
    const address = addresses.addressOf(request.raw);
    const kept = cache.find(wanted);
    if (kept) return queues.take(`kept ${address}`, () => kept);
    return queues.take(`${kind} ${address}`, () =>
      kind === 'shared'
        ? cache.findOrRender(wanted)
        : render(webApp, wanted, addresses.tokenFor(request.raw)),
    );
  }

  app.get('/*', async (request, reply) => {
    const file = files.get(request.url.replace(/\?.*/, ''));
    if (file) return sendFile(request, reply, file);

    const wanted = pageRequestOf(request.raw);
    const kind = kindOfPage(wanted.address);
    const rate = kind === 'picture' ? 'pictures' : 'pages';
    const seconds = await rateLimits.use(rate, addresses.addressOf(request.raw));
    if (seconds > 0) return refuse(reply, wanted.locale, seconds);
    const page = await inTurn(request, wanted, kind);
    return page ? sendPage(request, reply, page) : refuse(reply, wanted.locale, FULL_QUEUE_SECONDS);
  });
}

function sendPage(request: FastifyRequest, reply: FastifyReply, page: Page): FastifyReply {
  const { status, body } = page;
  const headers = renewNonce(page);
  void reply.status(status).headers(headers);
  const encoding = headers['content-type']?.startsWith('text/') && acceptedEncoding(request);
  // The next answer may change the body before this one has left.
  if (!encoding) return reply.send(Buffer.from(body));
  const vary = [headers.vary ?? [], 'accept-encoding'].flat().join(', ');
  return reply.headers({ 'content-encoding': encoding, vary }).send(COMPRESS[encoding](body));
}

function refuse(reply: FastifyReply, locale: Locale, seconds: number): FastifyReply {
  return reply
    .status(429)
    .headers({ 'cache-control': 'no-store', 'retry-after': seconds, refresh: seconds })
    .send(`${TOO_MANY[locale](seconds)}\n`);
}
