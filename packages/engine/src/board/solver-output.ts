// black-hole-solver gives each deal a verdict, and shows a won one again after each of its moves.
import type { Line } from './rows';

/** The lines of one deal's board. Text that is not solver output is a single excerpt. */
export interface Excerpt {
  name: string | undefined;
  hasVerdict: boolean;
  readonly lines: Line[];
}

const LINE_END = /\r\n|[\n\r\u2028\u2029]/;
const FILE_START = /\[= ?Starting file (.{1,200}?) ?=\]/i;
const VERDICT = /^\W*(solved|unsolved|intractable|exceeded max_iters_limit) ?!\W*$/i;
const BOARD_START = /^\W*(START BOARD\]|(talon|stock|pioche|foundations?|waste|pile)\s?:)/i;
const BOARD_END = /\[END BOARD\]|\[= ?END of file/i;
const MOVE = /Card moved is|Deal talon|from stack \d/i;

export function splitDeals(text: string): Excerpt[] {
  const excerpts: Excerpt[] = [];
  const begin = (): Excerpt => {
    const excerpt = { name: undefined, hasVerdict: false, lines: [] };
    excerpts.push(excerpt);
    return excerpt;
  };
  let deal = begin();
  // The board that follows a move is the same deal's, and any other is a new deal's.
  let stage: 'above' | 'board' | 'below' | 'move' = 'above';

  for (const [index, content] of text.split(LINE_END).entries()) {
    const name = FILE_START.exec(content)?.[1];
    const isVerdict = VERDICT.test(content);
    const isStart = BOARD_START.test(content);
    const isOver = stage === 'below' || stage === 'move';
    if (
      (name !== undefined && (stage !== 'above' || deal.hasVerdict || deal.name !== undefined)) ||
      (isVerdict && (isOver || deal.hasVerdict)) ||
      (isStart && stage === 'below')
    ) {
      [deal, stage] = [begin(), 'above'];
    }

    const end = content.search(BOARD_END);
    if (name !== undefined) deal.name = name.replace(/\p{C}/gu, '\uFFFD');
    else if (isVerdict) deal.hasVerdict = true;
    else if (stage === 'above' || stage === 'board') {
      deal.lines.push({ line: index + 1, content: end < 0 ? content : content.slice(0, end) });
    }

    if (end >= 0) stage = 'below';
    else if (stage === 'above' && isStart) stage = 'board';
    else if (stage === 'below' && MOVE.test(content)) stage = 'move';
  }
  return excerpts;
}
