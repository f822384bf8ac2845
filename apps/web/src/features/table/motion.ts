// The table's animations. Input never waits for one to end, and reduced motion has none.
import { isMotionReduced } from '@/features/settings/appearance';

const EASE_OUT = 'cubic-bezier(0.2, 0.8, 0.2, 1)';
const PLAY_MS = 180;
const DRAW_MS = 220;
const FADE_MS = 60;
const STAGGER_MS = 40;

/** Where a card's flight begins, and when, if it is already under way. */
export interface Launch {
  readonly from: DOMRect;
  readonly startTime?: Animation['startTime'];
}

const launches = new WeakMap<Animation, Launch>();

/** Moves a card to where it now lies, from where it was last seen. A drawn card also turns over. */
export function fly(card: HTMLElement, launch: Launch, to: DOMRect, turns = false): void {
  if (isMotionReduced()) return;
  const offset = offsetOf(launch.from, to);
  const frames = [{ transform: turns ? `${offset} scaleX(0.05)` : offset }, {}];
  const flight = animate(card, frames, { duration: turns ? DRAW_MS : PLAY_MS, easing: EASE_OUT });
  if (launch.startTime) flight.startTime = launch.startTime;
  markInFlight(card, flight);
}

/** Sends a tapped card towards the pile before it is played. `fly` carries on from there. */
export function setOff(card: HTMLElement, pile: Element): Animation | undefined {
  if (isMotionReduced()) return undefined;
  const from = card.getBoundingClientRect();
  const flight = card.animate(
    { transform: offsetOf(pile.getBoundingClientRect(), from) },
    { duration: PLAY_MS, easing: EASE_OUT, fill: 'forwards' },
  );
  flight.startTime = document.timeline.currentTime;
  launches.set(flight, { from, startTime: flight.startTime });
  // A second tap must reach the column, since this element is about to be removed.
  card.style.pointerEvents = 'none';
  flight.oncancel = () => (card.style.pointerEvents = '');
  return flight;
}

/** Where a card is now, or how it was set off. */
export function launchOf(card: Element): Launch {
  const early = card.getAnimations().flatMap((flight) => launches.get(flight) ?? []);
  return early[0] ?? { from: card.getBoundingClientRect() };
}

/** Jogs the stock, as a card is slid off it. */
export function jog(stock: Element): Animation | undefined {
  if (isMotionReduced()) return undefined;
  return animate(stock, [{ transform: 'translate(-5px, -3px)' }, {}], { duration: PLAY_MS });
}

/** The element stays invisible until the animation is cancelled. */
export function fadeOut(element: Element): Animation | undefined {
  if (isMotionReduced()) return undefined;
  const fade = element.animate({ opacity: 0 }, { duration: FADE_MS, fill: 'forwards' });
  fade.startTime = document.timeline.currentTime;
  return fade;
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
