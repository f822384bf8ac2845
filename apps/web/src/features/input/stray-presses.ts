import { Aim, isNear, type Press, type Target } from './aim';

/** A dialog is one too, since a press beside it closes it. */
const CONTROLS = 'a, button, input, select, textarea, summary, dialog';
/** A browser may follow a lift with its mouse events and its click for this long. */
const ECHO_MS = 700;

interface Found extends Target {
  readonly control: Element | null;
}

/**
 * Stops each press that `Aim` turns down before any control hears of it. A control that is pressed
 * in quick succession says so with `data-repeats`; no other needs anything.
 */
export function stopStrayPresses(): void {
  const aim = new Aim();
  let held: (Press & { readonly target: Found }) | undefined;
  /** The latest to come down. Two thumbs overlap in quick play. */
  let pointer: PointerEvent | undefined;
  /** Until when events belong to a stray press. */
  let strayUntil = 0;

  function judge(event: MouseEvent, clicks: number | undefined): void {
    const { timeStamp: at, clientX: x, clientY: y } = event;
    held = { at, x, y, clicks, target: describe(controlAt(event.target)) };
    strayUntil = aim.admits(held) ? 0 : Infinity;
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
    if (changed || strayUntil > 0) strayUntil = event.timeStamp + ECHO_MS;
    const moved = !isNear({ x: event.clientX, y: event.clientY }, held);
    if (moved || event.type === 'pointercancel') aim.forget();
    held = undefined;
  }

  listen('pointerdown', (event) => {
    pointer = event;
    strayUntil = 0;
    // A mouse's press is judged at its `mousedown`, which alone has the click count.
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
    // A count or a clock in its name changes nothing.
    control.textContent.replace(/\d/g, ''),
    ...['href', 'aria-pressed', 'aria-expanded'].map((name) => control.getAttribute(name)),
    control.matches(':has(:checked), [open] > summary'),
  ].join();
}
