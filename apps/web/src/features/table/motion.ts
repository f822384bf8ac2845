// Card animations. They start after the page has its new state, so input never waits for them.
import type { Card } from '@under-par/engine';

import { isMotionReduced } from '@/features/settings/appearance';

const EASE_OUT = 'cubic-bezier(0.2, 0.8, 0.2, 1)';
const PLAY_MS = 180;
const DRAW_MS = 220;
const STAGGER_MS = 40;

export function cardElement(root: ParentNode, card: Card): HTMLElement | null {
  return root.querySelector(`[data-card="${card}"]`);
}

/** Moves a card to where it now lies, from where it was last seen. A drawn card also turns over. */
export function fly(card: HTMLElement, from: DOMRect, to: DOMRect, turns = false): void {
  if (isMotionReduced()) return;
  const offset = offsetOf(from, to);
  const frames = [{ transform: turns ? `${offset} scaleX(0.05)` : offset }, {}];
  markInFlight(
    card,
    animate(card, frames, { duration: turns ? DRAW_MS : PLAY_MS, easing: EASE_OUT }),
  );
}

/** Animates an undone draw. It takes a copy, because React has already removed the card. */
export function returnToStock(copy: HTMLElement, from: DOMRect, stock: Element): void {
  if (isMotionReduced()) return;
  copy.removeAttribute('data-card');
  stock.append(copy);
  const frames = [
    { transform: offsetOf(from, stock.getBoundingClientRect()) },
    { transform: 'scaleX(0.05)' },
  ];
  const animation = animate(copy, frames, { duration: PLAY_MS, easing: EASE_OUT });
  animation.oncancel = () => copy.remove();
}

/** Column by column: an animation for each card would cost five times as much. */
export function dealIn(root: ParentNode): void {
  if (isMotionReduced()) return;
  for (const [order, stack] of root.querySelectorAll('[data-stack]').entries()) {
    animate(stack, [{ opacity: 0, transform: 'translateY(-14px)' }, {}], {
      duration: PLAY_MS,
      delay: order * STAGGER_MS,
      easing: EASE_OUT,
      fill: 'backwards',
    });
  }
}

export function shake(card: Element): void {
  if (isMotionReduced()) return;
  const frames = [0, -4, 4, -4, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  animate(card, frames, { duration: PLAY_MS, composite: 'add' });
}

/** Cancels the animation when it ends, or Chromium would not composite the element's next one. */
function animate(
  element: Element,
  frames: Keyframe[],
  timing: KeyframeAnimationOptions,
): Animation {
  const animation = element.animate(frames, timing);
  animation.onfinish = () => animation.cancel();
  return animation;
}

function offsetOf(from: DOMRect, to: DOMRect): string {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  return `translate(${x}px, ${y}px) scale(${from.height / to.height})`;
}

/** Marks a moving card, so that it is drawn above the others and taps pass through it. */
function markInFlight(card: HTMLElement, animation: Animation): void {
  card.dataset.inFlight = '';
  animation.oncancel = () => delete card.dataset.inFlight;
}
