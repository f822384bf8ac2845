import { isNear, type Press, PressFilter, type Target } from './press-filter';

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
