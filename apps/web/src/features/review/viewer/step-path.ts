/** More columns than this are finer than a screen, and only slow to draw. */
const MOST_COLUMNS = 400;

/**
 * An SVG path through the score at each step, with steps across and scores down. A move changes
 * the score at the step on which it is made. A long log keeps the extremes of each stretch.
 */
export function stepPath(scores: readonly number[]): string {
  const [first] = scores;
  if (first === undefined) return '';
  const stride = Math.ceil(scores.length / MOST_COLUMNS);
  let [path, level] = [`M0 ${first}`, first];
  for (let step = 0; step + 1 < scores.length; step += stride) {
    const stretch = scores.slice(step + 1, step + 1 + stride);
    for (const score of [Math.min(...stretch), Math.max(...stretch), stretch.at(-1) ?? level]) {
      if (score !== level) path += `H${step}V${score}`;
      level = score;
    }
  }
  return `${path}H${scores.length - 1}`;
}
