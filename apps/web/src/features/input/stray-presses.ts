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

interface Press {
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

function isNear(a: Pick<Press, 'x' | 'y'>, b: Pick<Press, 'x' | 'y' | 'clicks'>): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) <= (b.clicks === undefined ? FINGER_PX : MOUSE_PX);
}

function isSame(a: Target, b: Target): boolean {
  return a.control === b.control && a.meaning === b.meaning;
}

function isGone({ control }: Target): boolean {
  return control?.isConnected === false;
}

/** A dialog counts as a control, since a press on its backdrop closes it. */
const CONTROLS = 'a, button, input, select, textarea, summary, dialog';
/** How long after `pointerup` a browser may still send that press's mouse events and click. */
const CLICK_DELAY_MS = 700;

interface Found extends Target {
  readonly control: Element | null;
}

/**
 * Stops each press that `PressFilter` rejects before it reaches any control. A control that is
 * often pressed rapidly must have `data-repeats`; others need nothing.
 */
export function stopStrayPresses(): void {
  const filter = new PressFilter();
  let held: (Press & { readonly target: Found }) | undefined;
  /** The latest pointer to go down. In fast play, two thumbs can be down at once. */
  let pointer: PointerEvent | undefined;
  /** Events before this time belong to a rejected press. */
  let strayUntil = 0;

  function judge(event: MouseEvent, clicks: number | undefined): void {
    const { timeStamp: at, clientX: x, clientY: y } = event;
    held = { at, x, y, clicks, target: describe(controlAt(event.target)) };
    strayUntil = filter.accepts(held) ? 0 : Infinity;
  }

  function stop(event: Event): void {
    if (event.timeStamp >= strayUntil) return;
    event.stopPropagation();
    if (event.cancelable) event.preventDefault();
  }

  function lift(event: PointerEvent): void {
    if (!held || event.pointerId !== pointer?.pointerId) return;
    const { control, meaning } = held.target;
    const changed = control && (!control.isConnected || describe(control).meaning !== meaning);
    if (changed || strayUntil > 0) strayUntil = event.timeStamp + CLICK_DELAY_MS;
    const moved = !isNear({ x: event.clientX, y: event.clientY }, held);
    if (moved || event.type === 'pointercancel') filter.reset();
    held = undefined;
  }

  listen('pointerdown', (event) => {
    pointer = event;
    strayUntil = 0;
    // A mouse press is judged at `mousedown`, the first event that has the click count.
    if (event.pointerType !== 'mouse') judge(event, undefined);
    stop(event);
  });
  listen('mousedown', (event) => {
    const byMouse = pointer?.pointerType === 'mouse';
    if (byMouse && event.button === 0 && event.detail > 0) judge(event, event.detail);
    stop(event);
  });
  listen('pointerup', lift);
  listen('pointercancel', lift);
  listen('touchend', stop);
  listen('click', (event) => {
    // A click with no count comes from a key or a screen reader.
    if (event.detail > 0) stop(event);
  });
}

function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  addEventListener(type, listener, { capture: true });
}

function controlAt(target: EventTarget | null): Element | null {
  return target instanceof Element ? (target.closest('label') ?? target.closest(CONTROLS)) : null;
}

function describe(control: Element | null): Found {
  const repeats = control?.getAttribute('data-repeats');
  if (repeats === 'once' || repeats === 'each') return { control, meaning: '', repeats };
  return { control, meaning: control ? meaningOf(control) : '', repeats: undefined };
}

/** What a control says, where it leads, and which way it is switched. */
function meaningOf(control: Element): string {
  if (control.matches('dialog')) return '';
  return [
    // Digits are ignored, so that a counter or a clock in the label is not a change of meaning.
    control.textContent.replace(/\d/g, ''),
    ...['href', 'aria-pressed', 'aria-expanded'].map((name) => control.getAttribute(name)),
    control.matches(':has(:checked), [open] > summary'),
  ].join();
}
