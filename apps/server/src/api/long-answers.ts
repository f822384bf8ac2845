// tRPC turns an answer into text in one go. A procedure whose answer can run to many megabytes
// gives it a stand-in instead, which is replaced by the real JSON as the response is sent.
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';

import type { FastifyInstance, FastifyRequest } from 'fastify';

import type { JsonText } from '../platform/json-text';

type Texts = Map<string, JsonText<unknown>>;

/** By request, and then by the stand-in's JSON. A batch can have several. */
const pending = new WeakMap<FastifyRequest, Texts>();

export function standInFor<Value>(request: FastifyRequest, text: JsonText<Value>): Value {
  const standIn = randomUUID();
  const texts = pending.get(request) ?? (new Map() as Texts);
  pending.set(request, texts.set(`"${standIn}"`, text));
  return standIn as Value;
}

export function sendLongAnswers(app: FastifyInstance): void {
  app.addHook('onSend', async (request, _reply, payload) => {
    const texts = pending.get(request);
    if (!texts || !(payload instanceof Response)) return payload;
    const body = Readable.toWeb(
      Readable.from(fillIn(await payload.text(), texts), { objectMode: false }),
    );
    return new Response(body as ReadableStream, payload);
  });
}

async function* fillIn(answer: string, texts: Texts): AsyncGenerator<string> {
  const standIns = new RegExp(`(${[...texts.keys()].join('|')})`);
  for (const part of answer.split(standIns)) yield* texts.get(part) ?? [part];
}
