import { DRAW, UNDO } from '../move';
import { attemptOf, type Replay } from './replay';

/** The pace of a replay that has no times. */
const EVEN_PACE_MS = 700;

/** Something to step through. Step 0 is the deal, and each action leads to the next step. */
export interface Track {
  readonly actions: string;
  /** The line at each step. */
  readonly lines: readonly string[];
  /** The milliseconds from the start to each step. */
  readonly times: readonly number[];
  /** For each action, how many stock cards the player had seen before taking it. */
  readonly seen: readonly number[];
}

/** The whole attempt, with its undos. */
export function wholeTrack({ actions, times }: Pick<Replay, 'actions' | 'times'>): Track {
  const lines = [''];
  const seen: number[] = [];
  let [line, drawn, mostDrawn] = ['', 0, 0];
  for (const action of actions) {
    seen.push(mostDrawn);
    if (action === DRAW) mostDrawn = Math.max(mostDrawn, ++drawn);
    else if (action === UNDO && line.endsWith(DRAW)) drawn--;
    line = action === UNDO ? line.slice(0, -1) : line + action;
    lines.push(line);
  }
  return {
    actions,
    lines,
    seen,
    times: times ? [0, ...times] : lines.map((_, step) => step * EVEN_PACE_MS),
  };
}

/**
 * The line that made the result. Each move has the thinking time, and the knowledge of the stock,
 * with which it was last made.
 */
export function bestTrack(replay: Replay, whole: Track = wholeTrack(replay)): Track {
  const line = withLastDraws(attemptOf(replay).best.line, whole.lines);
  const lastMade: number[] = [];
  for (const [step, reached] of whole.lines.entries()) {
    const isMade = step > 0 && whole.actions[step - 1] !== UNDO;
    if (isMade && line.startsWith(reached)) lastMade[reached.length - 1] = step - 1;
  }
  const times = [0];
  for (const index of lastMade) {
    times.push((times.at(-1) ?? 0) + (whole.times[index + 1] ?? 0) - (whole.times[index] ?? 0));
  }
  return {
    actions: line,
    lines: times.map((_, step) => line.slice(0, step)),
    times,
    seen: lastMade.map((index) => whole.seen[index] ?? 0),
  };
}

/**
 * A best line ends on its last play, but the draws that followed belong to it: one of them may
 * have passed over the card that would have won.
 */
export function withLastDraws(best: string, tried: readonly string[]): string {
  let longest = best;
  for (const line of tried) {
    const goesOn = line.length > longest.length && line.startsWith(longest);
    if (goesOn && /^d+$/.test(line.slice(longest.length))) longest = line;
  }
  return longest;
}

/** How many of a line's moves were made with the next card of the stock already seen. */
export function movesWithForesight({ actions, seen }: Track): number {
  let [drawn, count] = [0, 0];
  for (const [index, known] of seen.entries()) {
    if (known > drawn) count++;
    if (actions[index] === DRAW) drawn++;
  }
  return count;
}
