import type { Card, Position } from '@under-par/engine';
import { Component, type ReactNode, type RefObject } from 'react';

import { isMotionReduced } from '@/features/settings/appearance';

import { isSameDeal } from './table-state';

// Card animations. They start after the page has its new state, so input never waits for them.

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
function returnToStock(copy: HTMLElement, from: DOMRect, stock: Element): void {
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
function dealIn(root: ParentNode): void {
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

interface Props {
  readonly position: Position | undefined;
  readonly root: RefObject<HTMLElement | null>;
  readonly children: ReactNode;
}

/** A card that is about to change place, as it looks now. One in the stock has no element. */
interface Departure {
  readonly card: Card;
  readonly element: HTMLElement | null;
  readonly from: DOMRect;
  /** Measured in advance for the pile, so that a play does not force a second layout. */
  readonly to: DOMRect | undefined;
}

/**
 * Animates the difference between two positions. It is a class because only
 * `getSnapshotBeforeUpdate` sees a card, even in mid-flight, just before React moves it.
 */
export class Flights extends Component<Props> {
  override componentDidMount(): void {
    this.#deal();
  }

  override getSnapshotBeforeUpdate({ position: before }: Props): Departure[] | null {
    const { position } = this.props;
    if (position === before) return [];
    const { root, stock, pile } = this.#parts();
    if (!root || !stock || !pile || !before || !position || !isSameDeal(before, position))
      return null;
    const departure = (card: Card, to?: DOMRect): Departure => {
      const element = cardElement(root, card);
      // A card deep in the pile is hidden, so it starts from the pile's box.
      const shown = element ? (element.offsetParent ? element : pile) : stock;
      return { card, element, from: shown.getBoundingClientRect(), to };
    };
    return [
      ...onlyIn(before, position).map((card) => departure(card)),
      ...onlyIn(position, before).map((card) => departure(card, pile.getBoundingClientRect())),
    ];
  }

  override componentDidUpdate(_props: Props, _state: unknown, moved: Departure[] | null): void {
    if (moved?.length === 0) return;
    const { root, stock } = this.#parts();
    if (!moved || !root || !stock) {
      this.#deal();
      return;
    }
    for (const { card, element, from, to } of moved) {
      const landed = cardElement(root, card);
      if (landed) fly(landed, from, to ?? landed.getBoundingClientRect(), element === null);
      else if (element) returnToStock(element.cloneNode(true) as HTMLElement, from, stock);
    }
  }

  override render(): ReactNode {
    return this.props.children;
  }

  #parts(): Record<'root' | 'stock' | 'pile', HTMLElement | null | undefined> {
    const root = this.props.root.current;
    const find = (selector: string): HTMLElement | null | undefined =>
      root?.querySelector(selector);
    return { root, stock: find('[data-stock-top]'), pile: find('[data-pile-top]') };
  }

  #deal(): void {
    const { position, root } = this.props;
    if (position && root.current) dealIn(root.current);
  }
}

/** The cards in one position's pile that are not in the other's. */
function onlyIn(one: Position, other: Position): Card[] {
  return one.pile.filter((card) => !other.pile.includes(card));
}
