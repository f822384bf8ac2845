// Holds the lists in docs/api.md to the router, the socket's events and the protocol.
import { readFileSync } from 'node:fs';

import { REFUSALS } from '@under-par/protocol';
import { expect, test, vi } from 'vitest';
import * as z from 'zod';

import { Events } from '../platform/sockets/events';
import type { Services } from '../services';
import { appRouter } from './router';
import { socketApi } from './socket';

const read = (path: string) =>
  readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');

/** The groups of each match under one of the page's main headings. */
function listed(heading: string, pattern: RegExp): string[][] {
  const sections = read('docs/api.md').split(/^## /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`)) ?? '';
  return [...section.matchAll(pattern)].map((match) => match.slice(1));
}

const signature = (name: string, kind: string, fields: string[]) =>
  `${name} ${kind} {${fields.toSorted().join()}}`;

function fieldsOf(schema: z.ZodType): string[] {
  const { properties = {}, required = [] } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
  });
  return Object.keys(properties).map((field) => (required.includes(field) ? field : `${field}?`));
}

test('the page has every procedure and client event, with its kind and its fields', () => {
  const on = vi.spyOn(Events.prototype, 'on');
  // No handler runs, so none needs a service.
  socketApi({} as Services);
  const offered = on.mock.calls.map(([name, schema]) => signature(name, 'event', fieldsOf(schema)));
  on.mockRestore();
  const procedures: object = appRouter._def.procedures;
  type Listed = [string, { _def: { type: string; inputs: [z.ZodType] } }];
  for (const [name, { _def }] of Object.entries(procedures) as Listed[]) {
    offered.push(signature(name, _def.type, fieldsOf(_def.inputs[0])));
  }

  const lines = listed('Procedures and client events', /^- `(\S+)` (\w+) `\{(.*?)\}`: /gm);
  const written = lines.map(([name, kind, fields]) => signature(name!, kind!, fields!.split(',')));
  expect(written.sort()).toEqual(offered.sort());
});

test('the page has every event that the server sends', () => {
  const source = read('packages/protocol/src/events.ts');
  const body = /^export interface ServerEvents \{$(.*?)^\}/ms.exec(source)![1]!;
  const sent = [...body.matchAll(/^ {2}'?([\w:-]+)'?: /gm)].map(([, name]) => name);
  expect(sent).not.toEqual([]);
  const written = listed('Server events', /^- `(\S+)`: /gm).flat();
  expect(written.sort()).toEqual(sent.sort());
});

test('the page has every refusal code, under its status', () => {
  const written = listed('Refusals', /^- (\d+): (.*)/gm).flatMap(([status, codes]) =>
    codes!.split(', ').map((code) => `${status} ${code}`),
  );
  const defined = Object.entries(REFUSALS).map(([code, status]) => `${status} \`${code}\``);
  expect(written.sort()).toEqual(defined.sort());
});
