import { DRAW, UNDO } from '../move';
import { attemptOf, type Replay } from './replay';

/** The pace of a replay that has no times. */
const EVEN_PACE_MS = 700;

/** A sequence of actions to step through. Step 0 is the deal. */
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
 * The line that gave the result. Each move has the thinking time and the seen stock cards from when
 * the result was first reached, so replaying the line later changes nothing.
 */
export function bestTrack(replay: Replay, whole: Track = wholeTrack(replay)): Track {
  const steps = bestSteps(replay, whole);
  const actions = steps.map((step) => whole.actions.charAt(step)).join('');
  const times = [0];
  for (const step of steps) times.push((times.at(-1) ?? 0) + thinkingMs(whole, step));
  return {
    actions,
    lines: times.map((_, moves) => actions.slice(0, moves)),
    times,
    seen: steps.map((step) => whole.seen[step] ?? 0),
  };
}

/** For each move of the best line, the step of the whole attempt from which it was made. */
export function bestSteps(replay: Replay, whole: Track = wholeTrack(replay)): number[] {
  const reached = firstReached(replay, whole);
  const line = withLastDraws(whole.lines[reached] ?? '', whole.lines);
  const steps: number[] = [];
  for (const [step, after] of whole.lines.slice(1).entries()) {
    // After the result was reached, only draws that extend the line are added.
    const counts = step < reached || after.length > steps.length;
    if (counts && whole.actions[step] !== UNDO && line.startsWith(after)) {
      steps[after.length - 1] = step;
    }
  }
  return steps;
}

/** Whether the player took help before reaching the result. */
export function wasHelped(replay: Replay): boolean {
  const { helpedAt = Infinity } = replay;
  return helpedAt < firstReached(replay, wholeTrack(replay));
}

function firstReached(replay: Replay, whole: Track): number {
  return whole.lines.indexOf(attemptOf(replay).best.line);
}

/** A jump replays moves in no time, so such a move gets the time that it took earlier. */
function thinkingMs({ actions, lines, times }: Track, step: number): number {
  for (let made = step; made >= 0; made--) {
    const ms = (times[made + 1] ?? 0) - (times[made] ?? 0);
    if (ms > 0 && actions[made] !== UNDO && lines[made + 1] === lines[step + 1]) return ms;
  }
  return 0;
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
