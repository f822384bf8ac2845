// Decides, for every page, whether a tap or click was meant for what it landed on. A press at a new
// spot always counts. At the same spot, a double press plays one card, and a control that has just
// appeared or changed ignores presses until there is a pause. Tools such as Undo take every press.

/** Presses closer than this are a double press. Even fast play in one column is slower. */
const DOUBLE_MS = 250;
/** The least time in which a person can read something new and decide to press it. */
const REACTION_MS = 450;
/** A gap this long ends a series of presses. */
const PAUSE_MS = 800;
/** Presses within this distance of each other are at the same spot. */
const FINGER_PX = 24;
const MOUSE_PX = 8;
/** Enough for the spots that a player alternates between: some columns, the stock and Undo. */
const REMEMBERED_PRESSES = 8;

/** What a press landed on. */
export interface Target {
  /** Null if the press hit no control. */
  readonly control: { readonly isConnected: boolean } | null;
  /** Changes when the same control would now do something else. */
  readonly meaning: string;
  /** For a control that is often pressed rapidly: whether a double press counts once or twice. */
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

export class PressFilter {
  /** The presses that have counted since the last pause, the latest last. */
  #recent: Press[] = [];
  #lastAt = -Infinity;
  /** The last two presses hit the same control, so the player may be pressing without looking. */
  #repeating = false;

  /** Records a press, and returns whether it counts. */
  accepts(press: Press): boolean {
    const gap = press.at - this.#lastAt;
    this.#lastAt = press.at;
    if (gap >= PAUSE_MS) this.reset();

    const last = this.#recent.at(-1);
    const isSameSpot = last !== undefined && isNear(last, press);
    const same = isSameSpot && isSame(last.target, press.target);
    // A click count of 1 marks a separate click. A screen reader's clicks always have it.
    const doubled = press.clicks !== 1;
    // A rapidly pressed control has just vanished, so this press was probably still meant for it.
    const replaced = isSameSpot && last.target.repeats !== undefined && isGone(last.target);
    const isAccidental = same
      ? doubled && gap < DOUBLE_MS && press.target.repeats === 'once'
      : this.#repeating || replaced || (doubled && gap < REACTION_MS);
    if (isSameSpot && isAccidental) {
      this.#recent.splice(-1, 1, { ...press, target: last.target });
      return false;
    }
    const earlier = this.#recent.slice(0, -1);
    if (earlier.some((spot) => isGone(spot.target) && isNear(spot, press))) return false;

    // A press on a live control shows that the player has noticed which ones vanished.
    const kept = this.#recent.filter(
      ({ target }) => target.repeats && !(press.target.control && isGone(target)),
    );
    this.#recent = [...kept, press].slice(-REMEMBERED_PRESSES);
    this.#repeating = same;
    return true;
  }

  /** Call after a drag or a scroll, which ends a series of presses. */
  reset(): void {
    this.#recent = [];
    this.#repeating = false;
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
