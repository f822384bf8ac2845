import { ok, refuse, type Result } from '@under-par/engine';
import {
  closeOf,
  dayOf,
  type HandicapView,
  type MedalBoard,
  type MedalBoardInput,
  type SelfView,
} from '@under-par/protocol';
import type { Coaching } from '@under-par/solver/coach';

import { openReplays } from '../attempts';
import { checkDay } from '../daily';
import type { Environment } from '../environment';
import { readPlacedPage, rowsOf } from '../leaderboards';
import { findPerson } from '../players';
import { findMemberIds } from '../rooms';
import type { Layouts } from './layouts';
import {
  countedIn,
  daysOf,
  handicapView,
  keyOf,
  MEDALS_FOR_TREND,
  toHundredth,
  totalsOf,
} from './standings';
import { findJudged, findLayout, findReview } from './store';

/** What anyone may read of judged Medals. */
export class MedalResults {
  constructor(
    private readonly env: Environment,
    private readonly layouts: Layouts,
  ) {}

  async leaderboard(
    viewerId: string | null,
    input: MedalBoardInput,
  ): Promise<Result<MedalBoard, 'unknown-day' | 'unknown-room' | 'bad-cursor'>> {
    const { db, clock } = this.env;
    const now = clock.now();
    const checked = checkDay(input.day, now);
    if (!checked.ok) return checked;
    const among = await findMemberIds(db, input.room);
    if (!among.ok) return among;
    const day = checked.value;
    const period = { kind: input.kind ?? 'day', day };
    const field = { key: keyOf(period), among: among.value };
    const page = await readPlacedPage(db, field, input, [viewerId]);
    if (!page.ok) return page;

    const rows = [...page.value.rows, ...page.value.own.values()];
    const days = daysOf(period);
    const playerIds = rows.map(({ playerId }) => playerId);
    // Until the close, replays are only for those who have played.
    const mayOpen = viewerId !== null || now >= closeOf(day);
    const attemptIds = mayOpen ? rows.flatMap(({ attemptId }) => attemptId ?? []) : [];
    const [judged, open, layout] = await Promise.all([
      rows.length > 0 ? findJudged(db, { playerIds, days }) : [],
      openReplays(db, attemptIds, { playerId: viewerId, now }),
      day === dayOf(now) ? this.layouts.get(day) : findLayout(db, day),
    ]);
    return ok({
      day,
      expected: layout ? toHundredth(layout.expected) : null,
      final: days.every((one) => now >= closeOf(one)),
      ...rowsOf(page.value, viewerId, ({ playerId, name, attemptId }) => ({
        playerId,
        name,
        ...totalsOf(countedIn(period, playerId, judged)),
        replayId: attemptId !== null && open.has(attemptId) ? attemptId : null,
      })),
    });
  }

  /** The coach's exact verdicts on a Medal, which open with its replay. Null until it is judged. */
  async review(
    caller: Pick<SelfView, 'id' | 'moderator'> | null,
    id: string,
  ): Promise<Result<Coaching | null, 'unknown-replay' | 'replay-closed'>> {
    const { db, clock } = this.env;
    const open = await openReplays(db, [id], {
      playerId: caller?.id ?? null,
      now: clock.now(),
      seesHidden: caller?.moderator,
    });
    const review = await findReview(db, id);
    if (review === undefined) return refuse('unknown-replay');
    if (!open.has(id)) return refuse('replay-closed');
    return ok(review === null ? null : (JSON.parse(review) as Coaching));
  }

  async handicap(playerId: string): Promise<Result<HandicapView, 'unknown-player'>> {
    const { db } = this.env;
    const player = await findPerson(db, playerId);
    if (!player) return refuse('unknown-player');
    return ok(handicapView(await findJudged(db, { playerIds: [player.id] }, MEDALS_FOR_TREND)));
  }
}
