import { ok, refuse, type Result } from '@under-par/engine';
import {
  type ActView,
  dayOf,
  type Dossier,
  type ModeratedPlayer,
  type ModerationQueue,
  type ReportView,
  type SiteDay,
} from '@under-par/protocol';

import { transaction } from '../../platform/db/transaction';
import type { Environment } from '../environment';
import { findPerson } from '../players';
import type { Ratings } from '../ratings';
import { announceToRoomsOf } from '../rooms';
import { findActs, findHiddenBy, hasAccount } from './act-store';
import { type Act, type ActError, perform } from './acts';
import { findReports, findThingByKey, readQueue } from './report-store';
import { findPlayers, findResults, moderatedView } from './search-store';
import { readSiteDays } from './site-store';

/** What `/admin` reads and does. The API lets only moderators in. */
export class Desk {
  constructor(
    private readonly env: Environment,
    private readonly ratings: Ratings,
  ) {}

  /** Without the moderator's own case. */
  queue(moderatorId: string): Promise<ModerationQueue> {
    return readQueue(this.env.db, moderatorId);
  }

  log(before: number | undefined): Promise<ActView[]> {
    return findActs(this.env.db, { before });
  }

  days(): Promise<SiteDay[]> {
    return readSiteDays(this.env.db, dayOf(this.env.clock.now()));
  }

  async find(text: string): Promise<ModeratedPlayer[]> {
    return (await findPlayers(this.env.db, text.trim())).map(moderatedView);
  }

  /** Never the moderator's own, which would tell them who reported them. */
  async dossier(
    moderatorId: string,
    id: string,
  ): Promise<Result<Dossier, 'unknown-player' | 'own-player'>> {
    const { db, clock } = this.env;
    const player = await findPerson(db, id);
    if (!player) return refuse('unknown-player');
    if (player.id === moderatorId) return refuse('own-player');
    const viewer = { playerId: moderatorId, now: clock.now() };
    const reports = await findReports(db, player.id);
    const evidence = await findResults(
      db,
      viewer,
      player.id,
      reports.flatMap(({ attempts }) => attempts),
    );
    const viewOf = async (report: (typeof reports)[number]): Promise<ReportView> => {
      const thing = report.thing === null ? undefined : await findThingByKey(db, report.thing);
      return {
        id: report.id,
        reason: report.reason as ReportView['reason'],
        reporter: report.reporter,
        note: report.note,
        name: report.name,
        thing: thing ? { kind: thing.kind, id: thing.id, isHidden: thing.isHidden } : null,
        figure: report.figure,
        results: evidence.filter((result) => report.attempts.includes(result.id)),
        createdAt: report.createdAt.toISOString(),
        isOpen: report.closedAt === null,
      };
    };
    return ok({
      ...moderatedView(player),
      since: dayOf(player.createdAt),
      hasAccount: await hasAccount(db, player.id),
      resultsHidden: (await findHiddenBy(db, player.id, 'results')).length > 0,
      rating: await this.ratings.of(player.id),
      reports: await Promise.all(reports.map(viewOf)),
      results: await findResults(db, viewer, player.id),
      acts: await findActs(db, { playerId: player.id }),
    });
  }

  act(moderatorId: string, act: Act): Promise<Result<object, ActError>> {
    const { db, clock, announcer } = this.env;
    return transaction(db, async (tx) => {
      const done = await perform(tx, act, { moderatorId, now: clock.now() });
      if (!done.ok) return done;
      await announceToRoomsOf(tx, done.value, announcer);
      return ok({});
    });
  }
}
