import type { Terminal } from '../terminal';

const WIDTH = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001B[K';

export interface ProgressBar {
  readonly show: (done: number) => void;
  readonly remove: () => void;
}

/** A bar on standard error. There is none unless that is a terminal, so logs stay clean. */
export function startProgressBar(
  { stderr }: Terminal,
  total: number,
  now: () => number = () => performance.now(),
): ProgressBar {
  if (!stderr.isTTY) return { show: () => undefined, remove: () => undefined };
  const started = now();
  let drawn = -Infinity;

  function show(done: number): void {
    if (now() - drawn < REDRAW_MS) return;
    drawn = now();
    const bar = '█'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '░');
    // A total of one is a single job, done in fractions.
    const counts =
      total === 1 ? '' : ` ${done.toLocaleString('en')} of ${total.toLocaleString('en')}`;
    const left = done > 0 ? `, ${duration(((drawn - started) * (total - done)) / done)} left` : '';
    const line = `${bar} ${Math.floor((100 * done) / total)}%${counts}${left}`;
    // A line that wraps cannot be drawn over. A terminal that does not know its width says 0.
    stderr.write(CLEAR_LINE + (stderr.columns ? line.slice(0, stderr.columns - 1) : line));
  }

  show(0);
  return { show, remove: () => void stderr.write(CLEAR_LINE) };
}

function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}
