import { join } from 'node:path';

import { formatScore } from '@under-par/engine';
import { type ActView, HIDEABLE } from '@under-par/protocol';
import * as site from '@under-par/server';

import { print, reportBadInput, type Terminal } from '../terminal';

/** Resolves to the text to print. */
export type Task = (settings: Settings) => Promise<string>;
type Settings = ReturnType<typeof site.readSettings>;

const CAUSES = {
  'unknown-player': 'no player has that id',
  'unknown-attempt': 'no result has that id',
  'unknown-room': 'no room has that code',
  'unknown-tournament': 'no tournament with an organiser has that code',
  'no-account': 'that player is a guest: they must sign up first, at /account',
  'is-moderator': 'that player is a moderator: first run `under-par moderator ID --undo`',
  'own-player': 'a moderator cannot act on themselves',
  banned: 'that player is banned: first run `under-par ban ID --undo`',
};

export async function run(task: Task, terminal: Terminal): Promise<void> {
  try {
    await print(terminal, await task(site.readSettings(process.env)));
  } catch (error) {
    if (!(error instanceof site.StartError)) throw error;
    reportBadInput(terminal, error.message);
  }
}

export function moderate(order: site.Order): Task {
  return async (settings) => {
    const outcome = await site.moderate(settings, order);
    if (!outcome.ok) throw new site.StartError(CAUSES[outcome.code]);
    const found = outcome.value;
    if ('queue' in found) return found.queue.map(describeRow).join('') || 'The queue is empty.\n';
    if ('log' in found) return found.log.map(describeAct).join('') || 'Nothing has been done.\n';
    return found.players.map(describe).join('\n') || 'No player matches.\n';
  };
}

export function backUp(path: string, overwrite: boolean): Task {
  return async (settings) => {
    await site.backUp(settings, path, overwrite);
    return `Wrote ${path}. Keep it private: it can sign in as anyone.\n`;
  };
}

export function restore(path: string, overwrite: boolean): Task {
  return async (settings) => {
    const { createdAt, secret } = await site.restore(settings, path, overwrite);
    const file = join(settings.dataDir, 'secret');
    const advice = {
      'in-use': `The secret that signs its cookies is in ${file}.`,
      overridden: `AUTH_SECRET is not the backup's. Set it to what ${file} holds, or guests lose their history.`,
      absent: 'Its server had an AUTH_SECRET. Use the same one, or guests lose their history.',
    };
    return `Restored the backup of ${createdAt}.\n${advice[secret]}\n`;
  };
}

function describe(player: site.FoundPlayer): string {
  const { id, name, hiddenName, attempts } = player;
  const rights = (player.bannedAt ? ' (banned)' : '') + (player.moderator ? ' (moderator)' : '');
  const hiding = hiddenName === null ? '' : ` (hidden: ${JSON.stringify(hiddenName)})`;
  const results = attempts.map((attempt) => {
    const where = attempt.contest === 'hole' ? `hole ${attempt.contestId}` : attempt.contest;
    const score = formatScore(attempt.bestScore).padStart(3);
    return `  result ${attempt.id}  ${score}  ${where}${attempt.hidden ? ' (hidden)' : ''}\n`;
  });
  return `player ${id}  ${JSON.stringify(name)}${hiding}${rights}\n${results.join('')}`;
}

function describeRow({ playerId, name, reports, reasons, open }: site.QueuedPlayer): string {
  const head = `player ${playerId}  ${JSON.stringify(name)}  reports: ${reports}  ${reasons.join(', ')}`;
  return [head, ...open.map(describeReport), ''].join('\n');
}

function describeReport(report: site.QueuedPlayer['open'][number]): string {
  const { reason, thing, name, note, figure, attempts } = report;
  const parts = [
    reason,
    thing?.replace('/', ' '),
    name && `named ${JSON.stringify(name)}`,
    note && `note ${JSON.stringify(note)}`,
    figure !== null && `measured ${Number(figure.toFixed(2))}`,
    ...attempts.map((id) => `result ${id}`),
  ];
  return `  ${parts.filter(Boolean).join('  ')}`;
}

function describeAct({ at, by, kind, undo, target }: ActView): string {
  const who = typeof by === 'string' ? by : `${JSON.stringify(by.name)} (${by.id})`;
  const command = (HIDEABLE as readonly string[]).includes(kind) ? `hide ${kind}` : kind;
  return `${at}  ${command} ${target ?? '(deleted)'}${undo ? ' --undo' : ''}  by ${who}\n`;
}
