import {
  makeBoard,
  ok,
  parseBoard,
  playLine,
  refuse,
  type Result,
  startPosition,
  unwrap,
} from '@under-par/engine';
import {
  parseSoloLog,
  playSoloLog,
  rulesOf,
  type SoloGame,
  type SoloRecord,
  type SoloRecordInput,
  soloResult,
  withoutSuperseded,
} from '@under-par/protocol';
import { solve } from '@under-par/solver';

import { dealByNumber } from '../deals';

type Dealt = Pick<SoloRecord, 'board' | 'perfect'>;

export interface Claim {
  readonly record: SoloRecordInput;
  /** Its deal, where an earlier save has already made it. */
  readonly dealt: Dealt | undefined;
}

export type Checked = Result<SoloRecord, 'illegal-move' | 'bad-input'>;

/** Plays a record's logs on the server's own cards, and gives the record with what they come to. */
export function checkRecord({ record, dealt = dealFor(record) }: Claim): Checked {
  if (!dealt) return refuse('bad-input');
  const { board, perfect } = dealt;
  const deal = unwrap(parseBoard(board));
  const games: SoloGame[] = [];
  for (const game of record.games) {
    const attempt = playSoloLog(rulesOf(record.mode), deal, parseSoloLog(game.log));
    if (!attempt.ok || !playLine(attempt.value.position, game.future).ok) {
      return refuse('illegal-move');
    }
    games.push({ ...game, ...soloResult(attempt.value) });
  }
  return ok({ ...record, board, perfect, games: withoutSuperseded(games) });
}

function dealFor({ mode, number, board }: SoloRecordInput): Dealt | undefined {
  if (number !== null) return dealByNumber({ mode, number });
  const deal = parseBoard(board);
  if (!deal.ok) return undefined;
  const { perfect } = solve(startPosition(rulesOf(mode), deal.value));
  return { board: makeBoard(deal.value), perfect };
}
