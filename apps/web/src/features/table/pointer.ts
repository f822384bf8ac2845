import { isMove, type Move } from '@under-par/engine';
import { flushSync } from 'react-dom';

import { fly } from './motion';

/** A finger that slides less than this has still tapped. */
const SLOP_PX = 12;
/** A drop counts this far around the pile, as a share of a card's width. */
const REACH = 0.6;
/** A browser may follow a touch with a click for this long. */
const ECHO_MS = 700;

interface Grip {
  readonly pointerId: number;
  readonly move: Move;
  readonly card: HTMLElement | undefined;
  readonly x: number;
  readonly y: number;
  dragging: boolean;
}

/** Taps, clicks and drags on whatever has `data-move`. Gives the function that stops listening. */
export function listenToPointer(table: HTMLElement, onMove: (move: Move) => void): () => void {
  let grip: Grip | undefined;
  /** Until when a click only repeats what its pointer has already done. */
  let echoUntil = 0;

  function press(event: PointerEvent): void {
    if (event.pointerType === 'mouse') echoUntil = 0;
    const source = sourceOf(event);
    if (!source || event.button !== 0) return;
    // Two thumbs overlap in quick play: the first one's tap is done when the second lands.
    if (grip) release(grip, !grip.dragging && grip.pointerId !== event.pointerId);
    const card = [...source.element.querySelectorAll<HTMLElement>('[data-card]')].at(-1);
    const { pointerId, clientX: x, clientY: y } = event;
    grip = { pointerId, move: source.move, card, x, y, dragging: false };
    source.element.setPointerCapture(pointerId);
  }

  function slide(event: PointerEvent): void {
    if (grip?.pointerId !== event.pointerId || !grip.card) return;
    const [dx, dy] = [event.clientX - grip.x, event.clientY - grip.y];
    if (!grip.dragging && Math.hypot(dx, dy) <= SLOP_PX) return;
    grip.dragging = true;
    for (const animation of grip.card.getAnimations()) animation.finish();
    grip.card.dataset.held = '';
    grip.card.style.transform = `translate(${dx}px, ${dy}px)`;
    pile()?.toggleAttribute('data-target', isOverPile(grip.card, event));
  }

  function lift(event: PointerEvent): void {
    if (grip?.pointerId !== event.pointerId) return;
    const { dragging, card } = grip;
    // A mouse's tap is left to its click, which never comes if the press was a stray one.
    const tapped = event.pointerType !== 'mouse';
    const plays = dragging && card ? isOverPile(card, event) : tapped;
    if (dragging || tapped) echoUntil = event.timeStamp + ECHO_MS;
    release(grip, plays && event.type === 'pointerup');
  }

  function release({ move, card, dragging }: Grip, plays: boolean): void {
    grip = undefined;
    // Drawn at once, so that a dropped card flies on from where it is held.
    if (plays) flushSync(() => onMove(move));
    if (!dragging || !card) return;
    pile()?.removeAttribute('data-target');
    if (!card.isConnected) return;
    const held = card.getBoundingClientRect();
    card.style.transform = '';
    delete card.dataset.held;
    fly(card, held, card.getBoundingClientRect());
  }

  function click(event: MouseEvent): void {
    const source = sourceOf(event);
    // A click with no count comes from a key or a screen reader.
    if (!source || (event.detail > 0 && event.timeStamp < echoUntil)) return;
    flushSync(() => onMove(source.move));
  }

  function pile(): Element | null {
    return table.querySelector('[data-pile]');
  }

  /** Whether the pointer, or the middle of the card that it holds, is near the pile. */
  function isOverPile(card: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
    const target = pile()?.getBoundingClientRect();
    if (!target) return false;
    const held = card.getBoundingClientRect();
    const reach = held.width * REACH;
    const near = (x: number, y: number): boolean =>
      x > target.left - reach &&
      x < target.right + reach &&
      y > target.top - reach &&
      y < target.bottom + reach;
    return near(clientX, clientY) || near(held.x + held.width / 2, held.y + held.height / 2);
  }

  const stop = new AbortController();
  const options = { signal: stop.signal };
  table.addEventListener('pointerdown', press, options);
  table.addEventListener('pointermove', slide, options);
  table.addEventListener('pointerup', lift, options);
  table.addEventListener('pointercancel', lift, options);
  table.addEventListener('click', click, options);
  table.addEventListener('touchend', pressAtOnce, options);
  table.addEventListener('touchstart', forbidGesture, { ...options, passive: false });
  return () => stop.abort();
}

/** A browser clicks a frame or two after a finger or a stylus lifts. A `data-quick` button does not wait. */
function pressAtOnce(event: TouchEvent): void {
  const button = closest(event, '[data-quick]');
  const touch = event.changedTouches[0];
  if (!button || !touch) return;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const { clientX: x, clientY: y } = touch;
  if (Math.max(left - x, x - right, top - y, y - bottom) > SLOP_PX) return;
  // A touch that could not be claimed at its start would be clicked a second time.
  if (event.cancelable) event.preventDefault();
  button.click();
}

/** With no gesture, no click follows to press again, or to press whatever has appeared since. */
function forbidGesture(event: TouchEvent): void {
  if (event.cancelable && closest(event, '[data-move], [data-quick]')) event.preventDefault();
}

function closest({ target }: Event, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function sourceOf(event: Event): { element: HTMLElement; move: Move } | undefined {
  const element = closest(event, '[data-move]');
  const move = element?.dataset.move;
  return element && move !== undefined && isMove(move) ? { element, move } : undefined;
}
