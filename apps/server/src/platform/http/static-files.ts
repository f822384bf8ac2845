import { hash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { extname, join, relative } from 'node:path';

import type { FastifyReply, FastifyRequest } from 'fastify';

import { DATA_POLICY, WORKER_POLICY } from './content-policy';
import { acceptedEncoding, type Encoding } from './encoding';

interface StaticFile {
  readonly headers: Readonly<Record<string, string>>;
  readonly bodies: Readonly<{ plain: Buffer } & Record<Encoding, Buffer | undefined>>;
}

/** By the path that they are served at. */
export type StaticFiles = ReadonlyMap<string, StaticFile>;

const FOLDERS = [
  { folder: 'public', prefix: '/', caching: 'no-cache' },
  // These have their content's hash in their name.
  {
    folder: '.next/static',
    prefix: '/_next/static/',
    caching: 'public, max-age=31536000, immutable',
  },
];

/** A file of any other type is left to the web app. */
const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.woff2': 'font/woff2',
};

/**
 * Reads the files of a web build, with the compressed copies beside them: about 4 MB in all.
 *
 * File servers such as @fastify/static tag a file by its size and time. npm gives every file that
 * it packs the same time, so browsers would keep an old service worker. These go by content.
 */
export async function readStaticFiles(build: string): Promise<StaticFiles> {
  const files = new Map<string, StaticFile>();
  for (const { folder, prefix, caching } of FOLDERS) {
    const root = join(build, folder);
    const paths = (await readdir(root, { recursive: true })).map((name) => join(root, name));
    const readCopy = async (path: string) => (paths.includes(path) ? readFile(path) : undefined);
    for (const path of paths) {
      const type = TYPES[extname(path)];
      if (type === undefined) continue;
      const plain = await readFile(path);
      files.set(prefix + relative(root, path).replaceAll('\\', '/'), {
        headers: {
          'content-type': type,
          'cache-control': caching,
          'content-security-policy': path.endsWith('.js') ? WORKER_POLICY : DATA_POLICY,
          etag: `W/"${hash('sha1', plain, 'base64url')}"`,
          vary: 'accept-encoding',
        },
        bodies: { plain, br: await readCopy(`${path}.br`), gzip: await readCopy(`${path}.gz`) },
      });
    }
  }
  return files;
}

export function sendFile(
  request: FastifyRequest,
  reply: FastifyReply,
  { headers, bodies }: StaticFile,
): FastifyReply {
  void reply.headers(headers);
  if (request.headers['if-none-match'] === headers.etag) return reply.status(304).send();
  const encoding = acceptedEncoding(request);
  const compressed = encoding && bodies[encoding];
  if (!compressed) return reply.send(bodies.plain);
  return reply.header('content-encoding', encoding).send(compressed);
}
