import { ok, refuse, type Result } from '@under-par/engine';
import { NO_NAME, parseName, type ReportInput } from '@under-par/protocol';

import { transaction } from '../../platform/db/transaction';
import type { Environment } from '../environment';
import { findPerson, lockPlayers } from '../players';
import {
  findOpenFlag,
  findThing,
  keyOf,
  type NewReport,
  saveReport,
  type Thing,
  wasDismissed,
} from './report-store';
import { holdsListedWord } from './word-list';

type Unknown = 'unknown-player' | 'unknown-room' | 'unknown-tournament';
type Subject = Pick<ReportInput, 'playerId' | 'room' | 'tournament'>;
/** Picks the most suspicious of some figures. */
export type Worst = (...figures: number[]) => number;

const ATTEMPTS_IN_FLAG = 30;

/** What reaches the moderators' queue. Nothing here punishes anyone. */
export class Reports {
  constructor(private readonly env: Environment) {}

  async create(
    reporterId: string,
    { reason, note, ...subject }: ReportInput,
  ): Promise<Result<object, Unknown | 'own-player'>> {
    const found = await this.#find(subject);
    if (!found.ok) return found;
    const { playerId } = found.value;
    if (playerId === reporterId) return refuse('own-player');
    const text = note?.trim() ? note.trim() : undefined;
    const report = {
      ...found.value,
      reporterId,
      reason,
      note: text,
      createdAt: this.env.clock.now(),
    };
    return transaction(this.env.db, async (tx) => {
      if (!(await lockPlayers(tx, [playerId, reporterId]))) return refuse('unknown-player');
      await saveReport(tx, report);
      return ok({});
    });
  }

  /**
   * Flags a name that holds a listed word, or that was taken before the rules refused it. One that
   * `isNew` is flagged even if it was dismissed before: its bearer may have dropped it to that end.
   */
  async screen(name: string | null, subject: Subject, { isNew = false } = {}): Promise<void> {
    if (name === null || name === NO_NAME) return;
    const isAllowed = parseName(name, subject.playerId ? 'player' : 'gathering').ok;
    if (isAllowed && !holdsListedWord(name)) return;
    const found = await this.#find(subject);
    if (found.ok) await this.flag({ ...found.value, reason: 'word' }, { isNew });
  }

  /**
   * What a moderator has dismissed is not flagged again, unless it `isNew`. A flag replaces the open
   * one of its reason or, with `worst`, adds its attempts to it.
   */
  flag(
    flag: Omit<NewReport, 'createdAt'>,
    { worst, isNew }: { worst?: Worst | undefined; isNew?: boolean } = {},
  ): Promise<void> {
    const report = { ...flag, createdAt: this.env.clock.now() };
    return transaction(this.env.db, async (tx) => {
      if (!(await lockPlayers(tx, [flag.playerId]))) return;
      if (!isNew && (await wasDismissed(tx, report))) return;
      const open = worst && (await findOpenFlag(tx, report));
      if (worst && open) {
        const attempts = new Set([...(flag.attempts ?? []), ...open.attempts]);
        report.attempts = [...attempts].slice(0, ATTEMPTS_IN_FLAG);
        report.figure = worst(...[open, flag].flatMap(({ figure }) => figure ?? []));
      }
      await saveReport(tx, report);
    });
  }

  async #find({
    playerId = '',
    room,
    tournament,
  }: Subject): Promise<Result<Pick<NewReport, 'playerId' | 'name' | 'thing'>, Unknown>> {
    const { db } = this.env;
    const text = room ?? tournament;
    if (text === undefined) {
      const player = await findPerson(db, playerId);
      return player ? ok({ playerId: player.id, name: player.name }) : refuse('unknown-player');
    }
    const kind: Thing['kind'] = room === undefined ? 'tournament' : 'room';
    const thing = await findThing(db, kind, text);
    if (!thing) return refuse(`unknown-${kind}`);
    return ok({ playerId: thing.playerId, name: thing.name, thing: keyOf(thing) });
  }
}
