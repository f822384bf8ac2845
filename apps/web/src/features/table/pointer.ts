import { isMove, type Move } from '@under-par/engine';
import { flushSync } from 'react-dom';

import { giveHeadStart, keepInputInOrder } from './head-start';
import { fly, jog, setOff } from './motion';

/** A touch that moves less than this is a tap, not a drag. */
const SLOP_PX = 12;
/** A drop counts this far around the pile, as a share of a card's width. */
const DROP_MARGIN = 0.6;
/** How long after a touch a browser may still send its click. */
const CLICK_DELAY_MS = 700;

interface Gesture {
  readonly pointerId: number;
  readonly move: Move;
  readonly card: HTMLElement | undefined;
  readonly x: number;
  readonly y: number;
  dragging: boolean;
}

interface Handlers {
  readonly isLegal: (move: Move) => boolean;
  readonly onMove: (move: Move) => void;
}

/** Handles taps, clicks and drags on `data-move` elements. Returns a function that stops it. */
export function listenToPointer(table: HTMLElement, { isLegal, onMove }: Handlers): () => void {
  let gesture: Gesture | undefined;
  /** A click before this time repeats a touch or a drag that was already handled. */
  let ignoreClicksUntil = 0;

  function press(event: PointerEvent): void {
    if (event.pointerType === 'mouse') ignoreClicksUntil = 0;
    const source = sourceOf(event);
    if (!source || event.button !== 0) return;
    // In fast play a second thumb lands before the first lifts. That completes the first tap.
    if (gesture) release(gesture, !gesture.dragging && gesture.pointerId !== event.pointerId);
    const card = [...source.element.querySelectorAll<HTMLElement>('[data-card]')].at(-1);
    const { pointerId, clientX: x, clientY: y } = event;
    gesture = { pointerId, move: source.move, card, x, y, dragging: false };
    // A touch is captured already.
    if (event.pointerType !== 'touch') source.element.setPointerCapture(pointerId);
  }

  function slide(event: PointerEvent): void {
    if (gesture?.pointerId !== event.pointerId || !gesture.card) return;
    const [dx, dy] = [event.clientX - gesture.x, event.clientY - gesture.y];
    if (!gesture.dragging && Math.hypot(dx, dy) <= SLOP_PX) return;
    gesture.dragging = true;
    for (const animation of gesture.card.getAnimations()) animation.finish();
    gesture.card.dataset.held = '';
    gesture.card.style.transform = `translate(${dx}px, ${dy}px)`;
    pile()?.toggleAttribute('data-target', isOverPile(gesture.card, event));
  }

  function lift(event: PointerEvent): void {
    if (gesture?.pointerId !== event.pointerId) return;
    const { dragging, card } = gesture;
    // A mouse plays on `click`, so that `features/input` can stop a stray press first.
    const tapped = event.pointerType !== 'mouse';
    const plays = dragging && card ? isOverPile(card, event) : tapped;
    if (dragging || tapped) ignoreClicksUntil = event.timeStamp + CLICK_DELAY_MS;
    const ended = gesture;
    const isPlayed = plays && event.type === 'pointerup';
    const isEarly = isPlayed && !dragging && isLegal(ended.move);
    release(ended, isPlayed && !isEarly);
    if (isEarly) playWithHeadStart(ended);
  }

  function playWithHeadStart({ move, card }: Gesture): void {
    const target = table.querySelector(card ? '[data-pile-top]' : '[data-stock-top]');
    const animation = target ? (card ? setOff(card, target) : jog(target)) : undefined;
    giveHeadStart(animation, () => {
      play(move);
      // The game may still refuse a legal move, as a lesson does.
      if (card) animation?.cancel();
    });
  }

  /** Renders now, so that the card is animated from where it is. */
  function play(move: Move): void {
    flushSync(() => onMove(move));
  }

  function release({ move, card, dragging }: Gesture, plays: boolean): void {
    gesture = undefined;
    if (plays) play(move);
    if (!dragging || !card) return;
    pile()?.removeAttribute('data-target');
    if (!card.isConnected) return;
    const held = card.getBoundingClientRect();
    card.style.transform = '';
    delete card.dataset.held;
    fly(card, { from: held }, card.getBoundingClientRect());
  }

  function click(event: MouseEvent): void {
    const source = sourceOf(event);
    // A click with no count comes from a key or a screen reader.
    if (!source || (event.detail > 0 && event.timeStamp < ignoreClicksUntil)) return;
    play(source.move);
  }

  function pile(): Element | null {
    return table.querySelector('[data-pile]');
  }

  /** Whether the pointer, or the middle of the card that it holds, is near the pile. */
  function isOverPile(card: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
    const target = pile()?.getBoundingClientRect();
    if (!target) return false;
    const held = card.getBoundingClientRect();
    const margin = held.width * DROP_MARGIN;
    const near = (x: number, y: number): boolean =>
      x > target.left - margin &&
      x < target.right + margin &&
      y > target.top - margin &&
      y < target.bottom + margin;
    return near(clientX, clientY) || near(held.x + held.width / 2, held.y + held.height / 2);
  }

  const stop = new AbortController();
  const options = { signal: stop.signal };
  keepInputInOrder(stop.signal);
  table.addEventListener('pointerdown', press, options);
  table.addEventListener('pointermove', slide, options);
  table.addEventListener('pointerup', lift, options);
  table.addEventListener('pointercancel', lift, options);
  table.addEventListener('click', click, options);
  table.addEventListener('touchend', pressAtOnce, options);
  table.addEventListener('touchstart', suppressClick, { ...options, passive: false });
  return () => stop.abort();
}

/** Clicks a `data-quick` button as a touch ends. The browser would wait a frame or two. */
function pressAtOnce(event: TouchEvent): void {
  const button = closest(event, '[data-quick]');
  const touch = event.changedTouches[0];
  if (!button || !touch) return;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const { clientX: x, clientY: y } = touch;
  if (Math.max(left - x, x - right, top - y, y - bottom) > SLOP_PX) return;
  // If `touchstart` could not be cancelled, cancel here, or the browser would click again.
  if (event.cancelable) event.preventDefault();
  button.click();
}

/** Suppresses the browser's click after a touch, which would repeat it or hit a new element. */
function suppressClick(event: TouchEvent): void {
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
