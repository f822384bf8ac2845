import type { ReplayRow, ReplaySummary } from '@under-par/protocol';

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
    endedAt: (replay.finalAt ?? replay.closesAt).toISOString(),
  };
}

export function summaryOf(replay: StoredReplay): ReplaySummary {
  return { ...rowOf(replay), board: replay.board, line: replay.bestLine };
}
