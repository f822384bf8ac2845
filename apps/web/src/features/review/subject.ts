import { parseBoard, unwrap } from '@under-par/engine';
import type { Replay } from '@under-par/engine/replay';
import type { ReplayRow, ReplayView } from '@under-par/protocol';
import type { useTranslations } from 'next-intl';

import { type DealId, dealLink } from '@/features/solo/deal-id';
import { modeNameKey } from '@/features/solo/deal-name';
import type { Game } from '@/features/solo/game';

/** A replay, and where it comes from. */
export type Subject = { readonly replay: Replay } & (
  | { readonly from: 'server'; readonly view: ReplayView }
  | { readonly from: 'solo'; readonly dealId: DealId | undefined; readonly link: string }
  | { readonly from: 'file'; readonly name: string }
);

export function replayOfView({ rules, board, actions, times, helpedAt }: ReplayView): Replay {
  return {
    rules,
    deal: unwrap(parseBoard(board)),
    actions,
    times,
    helpedAt: helpedAt ?? undefined,
  };
}

export function subjectOfGame(game: Game): Subject {
  const { mode, number, log, helpedAt, attempt } = game;
  const { rules, deal } = attempt.position;
  const actionsIn = (batches: Game['log']): string => batches.map(([actions]) => actions).join('');
  let time = 0;
  const times = log.flatMap(([actions, timeMs]) =>
    Array<number>(actions.length).fill((time = Math.max(time, Math.round(timeMs)))),
  );
  // Help after the last action, such as this review, had no part in the game.
  const isHelped = helpedAt !== null && helpedAt < log.length;
  return {
    from: 'solo',
    dealId: number === null ? undefined : { mode, number },
    link: dealLink(game),
    replay: {
      rules,
      deal,
      actions: actionsIn(log),
      times,
      helpedAt: isHelped ? actionsIn(log.slice(0, helpedAt)).length : undefined,
    },
  };
}

/** The day and the number of the hole at which a replay was played, if it was. */
export function holeOf({
  contest,
  contestId,
}: ReplayRow): { day: string; hole: string } | undefined {
  const [day = '', hole] = contestId.split('/');
  return contest === 'hole' && hole !== undefined ? { day, hole } : undefined;
}

/** What was played, as in "Hard · Daily round, hole 3". */
export function describeContest(
  t: ReturnType<typeof useTranslations<never>>,
  row: ReplayRow,
): string {
  const hole = holeOf(row);
  const contest = t(`review.contest.${row.contest}`, {
    number: String(row.number),
    hole: hole?.hole ?? '',
    // A hole's id and a Medal's begin with their day.
    day: new Date(/^[\d-]{10}(?=\/)/.exec(row.contestId)?.[0] ?? 0),
  });
  return `${t(modeNameKey(row.level ?? row.rules))} · ${contest}`;
}
