import type { ReplayRow, ReplaySummary, ReplayView, TimedLog } from '@under-par/protocol';

import type { StoredReplay } from './store';

export function rowOf(replay: StoredReplay): ReplayRow {
  return {
    id: replay.id,
    contest: replay.contest,
    contestId: replay.contestId,
    playerId: replay.playerId,
    name: replay.name,
    bot: replay.bot,
    rules: replay.rules,
    level: replay.level,
    number: replay.number === null ? null : Number(replay.number),
    perfect: replay.perfect,
    score: replay.bestScore,
    timeMs: replay.bestMs,
    endedAt: endOf(replay).toISOString(),
  };
}

export function summaryOf(replay: StoredReplay): ReplaySummary {
  return { ...rowOf(replay), board: replay.board, line: replay.bestLine };
}

export function viewOf(replay: StoredReplay, log: TimedLog): ReplayView {
  const lastedMs = Math.max(
    endOf(replay).getTime() - replay.startedAt.getTime(),
    ...log.times.slice(-1),
  );
  return { ...summaryOf(replay), ...log, helpedAt: replay.helpedAt, lastedMs };
}

function endOf({ finalAt, closesAt }: StoredReplay): Date {
  return finalAt ?? closesAt;
}
