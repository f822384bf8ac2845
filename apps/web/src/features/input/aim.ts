// The one rule for taps and clicks, on every page: a press counts if it lands on what it was meant
// for. Only a hand that stays where it was can be mistaken, so a press elsewhere always counts.
//
// - A double or triple press spends one card.
// - Whatever appears, moves in or changes its meaning under a pressing hand waits for a pause.
// - A tool, such as Undo, takes every press.

/** Presses closer than this are one double or triple press. A quick run in one column is slower. */
const DOUBLE_MS = 250;
/** After one press, nobody reads what is new and decides on it sooner than this. */
const GLANCE_MS = 450;
/** Someone who keeps pressing has stopped once they leave this long. */
const PAUSE_MS = 800;
/** How far a hand wanders while it means to stay on one spot. */
const FINGER_PX = 24;
const MOUSE_PX = 8;
/** A player's hand goes round a few spots: some columns, the stock and Undo. */
const SPOTS = 8;

/** What a press found. */
export interface Target {
  /** None on the bare page. */
  readonly control: { readonly isConnected: boolean } | null;
  /** It differs once the same control would do something else. */
  readonly meaning: string;
  /** Set on what is pressed in quick succession: whether a double press counts once, or each half. */
  readonly repeats: 'once' | 'each' | undefined;
}

export interface Press {
  readonly at: number;
  readonly x: number;
  readonly y: number;
  /** A mouse's click count. A finger or a stylus has none. */
  readonly clicks: number | undefined;
  readonly target: Target;
}

/** Follows what a hand is aiming at, from one press to the next. */
export class Aim {
  /** The presses that have counted since the last pause, the latest last. */
  #spots: Press[] = [];
  #lastAt = -Infinity;
  /** The latest two of them were on one thing, so more are likely to follow unseeing. */
  #steady = false;

  /** Takes in a press, and says whether it counts. */
  admits(press: Press): boolean {
    const gap = press.at - this.#lastAt;
    this.#lastAt = press.at;
    if (gap >= PAUSE_MS) this.forget();

    const last = this.#spots.at(-1);
    const stayed = last !== undefined && isNear(last, press);
    const same = stayed && isSame(last.target, press.target);
    // A mouse knows when it has been aimed afresh, as a screen reader's is each time.
    const doubled = press.clicks !== 1;
    // What is pressed again and again may be pressed once more, after a single press too.
    const replaced = stayed && last.target.repeats !== undefined && isGone(last.target);
    const echoes = same
      ? doubled && gap < DOUBLE_MS && press.target.repeats === 'once'
      : this.#steady || replaced || (doubled && gap < GLANCE_MS);
    if (stayed && echoes) {
      this.#spots.splice(-1, 1, { ...press, target: last.target });
      return false;
    }
    const earlier = this.#spots.slice(0, -1);
    if (earlier.some((spot) => isGone(spot.target) && isNear(spot, press))) return false;

    // Whoever presses a control that is there has seen which others are not.
    const kept = this.#spots.filter(
      ({ target }) => target.repeats && !(press.target.control && isGone(target)),
    );
    this.#spots = [...kept, press].slice(-SPOTS);
    this.#steady = same;
    return true;
  }

  /** A drag or a scroll is no press, and the next one starts afresh. */
  forget(): void {
    this.#spots = [];
    this.#steady = false;
  }
}

export function isNear(a: Pick<Press, 'x' | 'y'>, b: Pick<Press, 'x' | 'y' | 'clicks'>): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) <= (b.clicks === undefined ? FINGER_PX : MOUSE_PX);
}

function isSame(a: Target, b: Target): boolean {
  return a.control === b.control && a.meaning === b.meaning;
}

function isGone({ control }: Target): boolean {
  return control?.isConnected === false;
}
