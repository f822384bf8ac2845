import { ok, refuse, type Result } from '@under-par/engine';
import {
  type ConfigureTournamentInput,
  type CreateTournamentInput,
  LIMITS,
  parseName,
  PRESET_RULES,
  type RefusalCode,
  usuallyCounted,
} from '@under-par/protocol';
import { stringify } from 'csv-stringify/sync';

import type { Db } from '../../platform/db/database';
import { transaction } from '../../platform/db/transaction';
import type { Environment } from '../environment';
import { isHiddenName, lockPlayers } from '../players';
import type { RoomAccess } from '../rooms';
import { countEntrants, findRemovals, findStandings, setRemoved } from './entry-store';
import * as store from './store';
import type { Timekeeper } from './timekeeper';
import { parseId, phaseOf, spanOf, type Terms, type Tournament } from './tournament';
import { checkWindows, type Window, windowsOf } from './windows';

/** The id of the tournament that was made or changed. */
type Done = Promise<Result<string, RefusalCode>>;
/** Writes to a locked tournament. To refuse, it gives a code before it has written anything. */
type Edit = (tx: Db, tournament: Tournament, now: Date) => Promise<RefusalCode | undefined>;

/** What an organiser can do. */
export class Organising {
  constructor(
    private readonly env: Environment,
    private readonly timekeeper: Timekeeper,
    private readonly rooms: RoomAccess,
  ) {}

  async create(organiserId: string, { code, ...given }: CreateTournamentInput): Done {
    const { db, clock } = this.env;
    const undo = given.plan ? PRESET_RULES[given.plan.preset].undo : true;
    const blank = { name: '', level: given.level, undo, counted: 0, plan: null, repeats: false };
    const chosen = withChanges({ terms: blank, windows: [] }, given, clock.now());
    if (!chosen.ok) return chosen;
    const room = code === undefined ? undefined : await this.rooms.findAsMember(code, organiserId);
    if (room?.ok === false) return room;
    const { terms, windows } = chosen.value;
    return transaction(db, async (tx) => {
      if (!(await lockPlayers(tx, [organiserId]))) return refuse('no-player');
      const tournament = { ...terms, organiserId, roomId: room?.value.id ?? null };
      return ok(await this.timekeeper.create(tx, tournament, windows));
    });
  }

  /** Once it has started, only its name and whether it repeats can change. */
  configure(playerId: string, { id, ...given }: ConfigureTournamentInput): Done {
    return this.#edit(playerId, id, async (tx, tournament, now) => {
      const { level, undo, counted, holes, plan } = given;
      const isOfPlay = [level, undo, counted, holes, plan].some((term) => term !== undefined);
      if (isOfPlay && phaseOf(tournament, now) !== 'upcoming') return 'tournament-started';
      const chosen = withChanges({ terms: tournament, windows: tournament.holes }, given, now);
      if (!chosen.ok) return chosen.code;
      const { terms, windows } = chosen.value;
      if (isHiddenName(tournament, terms.name)) return 'name-not-allowed';
      const span = windows === tournament.holes ? undefined : spanOf(windows);
      if (span) await store.replaceHoles(tx, tournament.id, windows);
      await store.revise(tx, tournament.id, { ...terms, ...span, dueAt: span?.startsAt });
      return undefined;
    });
  }

  /** Takes a player out, with their results, or lets them back in with those. */
  setRemoved(playerId: string, entrant: { id: string; playerId: string }, removed: boolean): Done {
    return this.#editWithNext(playerId, entrant.id, async (tx, { id }) => {
      const key = { tournamentId: id, playerId: entrant.playerId };
      const wasRemoved = (await findRemovals(tx, id, [key.playerId])).get(key.playerId);
      if (wasRemoved === undefined) return 'unknown-member';
      if (wasRemoved === removed) return undefined;
      const isFull = !removed && (await countEntrants(tx, id)) >= LIMITS.playersInTournament;
      if (isFull) return 'tournament-full';
      await setRemoved(tx, key, removed);
      await store.reviseResults(tx, [id]);
      return undefined;
    });
  }

  /** Closes the holes that are open, and drops the rest. The standings are then final. */
  end(playerId: string, id: string): Done {
    return this.#edit(playerId, id, async (tx, tournament, now) => {
      const phase = phaseOf(tournament, now);
      if (phase === 'upcoming') return 'tournament-not-started';
      if (phase === 'running') await stopNow(tx, tournament, now, { cancelled: false });
      return undefined;
    });
  }

  /** The same, but nobody wins. */
  cancel(playerId: string, id: string): Done {
    return this.#editWithNext(playerId, id, async (tx, tournament, now) => {
      if (tournament.cancelled) return undefined;
      if (phaseOf(tournament, now) === 'finished') return 'tournament-over';
      await stopNow(tx, tournament, now, { cancelled: true });
      return undefined;
    });
  }

  /** The standings and every score, as CSV. */
  async results(playerId: string, text: string): Promise<Result<{ csv: string }, RefusalCode>> {
    const { db } = this.env;
    const tournament = await store.findTournament(db, parseId(text));
    if (!tournament) return refuse('unknown-tournament');
    if (tournament.organiserId !== playerId) return refuse('not-organiser');
    const { rows } = await findStandings(db, tournament);
    const numbers = tournament.holes.map(({ number }) => number);
    const records = rows.map((row) => [
      row.place,
      row.name,
      Math.round(row.points * 100) / 100,
      row.strokes,
      ...numbers.map((number) => row.holes.find(({ hole }) => hole === number)?.score),
    ]);
    const head = ['Place', 'Player', 'Points', 'Strokes', ...numbers.map((n) => `Hole ${n}`)];
    // A spreadsheet needs the mark to read UTF-8, and would run a name such as =1+1 as a formula.
    const options = { bom: true, escape_formulas: true, record_delimiter: 'windows' } as const;
    return ok({ csv: stringify([head, ...records], options) });
  }

  /** A league's last days overlap the next league, so what is done in them holds for that one too. */
  async #editWithNext(playerId: string, text: string, edit: Edit): Done {
    const { db, clock } = this.env;
    const league = await store.findTournament(db, parseId(text));
    const isRunning = league && phaseOf(league, clock.now()) === 'running';
    const done = await this.#edit(playerId, text, edit);
    if (done.ok && isRunning && league.nextCode) await this.#edit(playerId, league.nextCode, edit);
    return done;
  }

  #edit(playerId: string, text: string, edit: Edit): Done {
    return transaction(this.env.db, async (tx) => {
      const tournament = await store.lockTournament(tx, parseId(text));
      if (!tournament) return refuse('unknown-tournament');
      if (tournament.organiserId !== playerId) return refuse('not-organiser');
      const refusal = await edit(tx, tournament, this.env.clock.now());
      return refusal ? refuse(refusal) : ok(tournament.id);
    });
  }
}

/** Brings every hole's close forward to now. The timekeeper then closes them as it does any. */
export async function stopNow(
  tx: Db,
  { id, holes }: Tournament,
  now: Date,
  { cancelled }: { cancelled: boolean },
): Promise<void> {
  for (const { number, closesAt, dealId } of holes) {
    if (closesAt <= now) continue;
    const changes = dealId === null ? { dropped: true, closed: true } : { closesAt: now };
    await store.updateHole(tx, id, number, changes);
  }
  await store.revise(tx, id, { cancelled, repeats: false, endsAt: now, dueAt: now });
}

interface Choices {
  readonly terms: Terms;
  readonly windows: readonly Window[];
}

/** Whatever is not given stays as it is, except that new holes bring their usual number that count. */
function withChanges(
  { terms, windows: before }: Choices,
  given: Omit<ConfigureTournamentInput, 'id'>,
  now: Date,
): Result<Choices, RefusalCode> {
  // A name that was taken under older rules can be kept.
  const name =
    given.name === undefined || (terms.name !== '' && given.name === terms.name)
      ? ok(terms.name)
      : parseName(given.name, 'gathering');
  if (!name.ok) return name;
  const listed = given.holes?.map(({ opensAt, closesAt }) => ({
    opensAt: new Date(opensAt),
    closesAt: new Date(closesAt),
  }));
  const fresh = given.plan ? windowsOf(given.plan, now) : listed && checkWindows(listed, now);
  if (fresh?.ok === false) return fresh;
  const windows = fresh?.value ?? before;
  const plan = fresh ? (given.plan ?? null) : terms.plan;
  const counted = given.counted ?? (fresh ? usuallyCounted(plan, windows.length) : terms.counted);
  if (!Number.isInteger(counted) || counted < 1 || counted > windows.length) {
    return refuse('bad-counted');
  }
  const { level = terms.level, undo = terms.undo } = given;
  const repeats = plan?.preset === 'league' && (given.repeats ?? terms.repeats);
  return ok({ terms: { name: name.value, level, undo, counted, plan, repeats }, windows });
}
