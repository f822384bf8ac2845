import { type Card, parseCard } from '../card';
import { COLUMN_HEIGHT, type Deal, STOCK_SIZE } from '../deal';
import { PLAYS } from '../move';
import { ok, type Ok, refuse } from '../result';
import { RULES } from '../rules';
import { checkLog, type FileFault } from './check';
import { MAX_REPLAY_ACTIONS, type Replay } from './replay';

// The outer form of a replay file: a heading, labelled fields and an end mark.

const HEADING = 'Under Par replay';
const VERSION = 1;
const END = 'End';

const COLUMNS = PLAYS.map((play) => `Column ${play}` as const);
const FIELDS = ['Rules', 'Stock', 'Pile', ...COLUMNS, 'Actions', 'Times', 'Hint'] as const;
type Field = (typeof FIELDS)[number];

type Read<Value> = Ok<Value> | ({ readonly ok: false } & FileFault);

/**
 * Removes spacing, invisible characters and chat quoting, so that a replay still reads after it has
 * been wrapped or pasted into a message.
 */
function squeeze(text: string): string {
  return text.replace(/[\s\p{Default_Ignorable_Code_Point}>`]/gu, '').toLowerCase();
}

const LABEL = new RegExp(`(${FIELDS.map(squeeze).join('|')}):`);
// Requires the version and a label too, so that the heading's words in a greeting do not match.
const START = new RegExp(`${squeeze(HEADING)}(\\d{1,9})(?=[a-z][a-z\\d]{0,20}:)`, 'g');

/** The text of each field, squeezed. Text before the heading or after the end is ignored. */
function readFields(text: string): Read<ReadonlyMap<Field, string>> {
  const squeezed = squeeze(text);
  const [start, second] = squeezed.matchAll(START);
  if (!start) return refuse(text.includes('\0') ? 'nul-bytes' : 'not-a-replay');
  if (second) return refuse('several-replays');
  const [heading, version = ''] = start;
  if (Number(version) !== VERSION) return refuse('unknown-version', { text: version });
  const rest = squeezed.slice(start.index + heading.length);
  const end = rest.indexOf(squeeze(END));
  if (end < 0) return refuse('cut-short');

  // Labels are at the odd indexes, each followed by its text.
  const parts = rest.slice(0, end).split(LABEL);
  const fields = new Map<Field, string>();
  for (const field of FIELDS) {
    const label = squeeze(field);
    const isItsLabel = (part: string, index: number): boolean => index % 2 === 1 && part === label;
    const index = parts.findIndex(isItsLabel);
    if (index !== parts.findLastIndex(isItsLabel)) return refuse('repeated-field', { field });
    if (index > 0) fields.set(field, parts[index + 1] ?? '');
  }
  return ok(fields);
}

/** A longer file, in bytes or in characters, is refused unread. */
export const MAX_FILE_SIZE = 1_000_000;

const REQUIRED: readonly Field[] = ['Rules', 'Stock', 'Pile', ...COLUMNS, 'Actions'];
const WORDS_IN_ROW = 10;
const QUOTED_LENGTH = 20;

type Fields = ReadonlyMap<Field, string>;

/** A replay as the text of its file. */
export function makeReplayFile({ rules, deal, actions, times, helpedAt }: Replay): string {
  const field = (name: Field, words: readonly string[]): string =>
    words.reduce(
      (text, word, index) => text + (index > 0 && index % WORDS_IN_ROW === 0 ? '\n  ' : ' ') + word,
      `${name}:`,
    );
  const gaps = times?.map((time, index) => time - (times[index - 1] ?? 0)).join(', ');
  return [
    `${HEADING} ${VERSION}`,
    field('Rules', [rules]),
    field('Stock', [deal.stock.join(' ') || '-']),
    field('Pile', [deal.pile ?? '-']),
    ...COLUMNS.map((name, index) => field(name, deal.columns[index] ?? [])),
    field('Actions', actions.match(/.{1,5}/g) ?? []),
    ...(gaps ? [field('Times', gaps.split(' '))] : []),
    ...(helpedAt === undefined ? [] : [field('Hint', [String(helpedAt)])]),
    `${END}\n`,
  ].join('\n');
}

/** Reads a replay file, whatever its letter case, spacing and line ends, and checks every action. */
export function parseReplayFile(text: string): Read<Replay> {
  if (text.length > MAX_FILE_SIZE) return refuse('too-large');
  const read = readFields(text);
  if (!read.ok) return read;
  const fields = read.value;
  const missing = REQUIRED.find((field) => !fields.has(field));
  if (missing) return refuse('missing-field', { field: missing });

  const named = fields.get('Rules') ?? '';
  const rules = RULES.find((name) => withoutDashes(name) === withoutDashes(named));
  if (!rules) return refuse('unknown-rules', { text: named.slice(0, QUOTED_LENGTH) });
  const deal = readDeal(fields);
  if (!deal.ok) return deal;

  const actions = fields.get('Actions') ?? '';
  if (actions.length > MAX_REPLAY_ACTIONS) return tooMany('Actions', actions, MAX_REPLAY_ACTIONS);
  const checked = checkLog({ rules, deal: deal.value, actions });
  if (!checked.ok) return checked;

  const times = readTimes(fields, actions.length);
  if (!times.ok) return times;
  const hint = fields.get('Hint');
  if (hint !== undefined && !(/^\d+$/.test(hint) && Number(hint) <= actions.length)) {
    return badNumber('Hint', hint);
  }
  const helpedAt = hint === undefined ? undefined : Number(hint);
  return ok({ rules, deal: deal.value, actions, times: times.value, helpedAt });
}

function readDeal(fields: Fields): Read<Deal> {
  const dealt = new Set<Card>();
  const rows: Card[][] = [];
  const sizes: [Field, number][] = [
    ['Stock', STOCK_SIZE],
    ['Pile', 1],
    ...COLUMNS.map((field): [Field, number] => [field, COLUMN_HEIGHT]),
  ];
  for (const [field, most] of sizes) {
    const words = withoutDashes(fields.get(field) ?? '').replaceAll(',', '');
    const cards: Card[] = [];
    for (const [word] of words.matchAll(/(?:10|.).?/gu)) {
      const card = parseCard(word);
      if (card === undefined) return refuse('unknown-card', { field, text: word.toUpperCase() });
      if (dealt.has(card)) return refuse('repeated-card', { field, text: card });
      dealt.add(card);
      cards.push(card);
    }
    if (cards.length > most) return tooMany(field, cards, most);
    rows.push(cards);
  }
  const [stock = [], [pile] = [], ...columns] = rows;
  return ok({ columns, pile, stock });
}

/** The file has the wait before each action, which is shorter to write than its time. */
function readTimes(fields: Fields, expected: number): Read<number[] | undefined> {
  const text = fields.get('Times');
  if (!text) return ok(undefined);
  const gaps = text.replace(/,$/, '').split(',');
  if (gaps.length !== expected) {
    return refuse('wrong-count', { field: 'Times', found: gaps.length, expected });
  }
  const bad = gaps.find((gap) => !/^\d{1,10}$/.test(gap));
  if (bad !== undefined) return badNumber('Times', bad);
  let time = 0;
  return ok(gaps.map((gap) => (time += Number(gap))));
}

/** Word processors swap one kind of dash for another. */
function withoutDashes(text: string): string {
  return text.replace(/\p{Dash}/gu, '');
}

function tooMany(field: Field, items: { length: number }, most: number): Read<never> {
  return refuse('too-many', { field, found: items.length, expected: most });
}

function badNumber(field: Field, text: string): Read<never> {
  return refuse('bad-number', { field, text: text.slice(0, QUOTED_LENGTH) });
}
