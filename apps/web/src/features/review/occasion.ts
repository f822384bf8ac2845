import type { ReplayRow } from '@under-par/protocol';
import type { useTranslations } from 'next-intl';

import { modeNameKey } from '@/features/solo/mode-name';

/** The day and the number of the hole at which a replay was played, if it was. */
export function holeOf({
  contest,
  contestId,
}: ReplayRow): { day: string; hole: string } | undefined {
  const [day = '', hole] = contestId.split('/');
  return contest === 'hole' && hole !== undefined ? { day, hole } : undefined;
}

/** What was played, as in "Hard · Daily round, hole 3". */
export function describeOccasion(
  t: ReturnType<typeof useTranslations<never>>,
  row: ReplayRow,
): string {
  const hole = holeOf(row);
  const contest = t(`review.contest.${row.contest}`, {
    number: String(row.number),
    hole: hole?.hole ?? '',
    day: new Date(hole?.day ?? 0),
  });
  return `${t(modeNameKey(row.level ?? row.rules))} · ${contest}`;
}
