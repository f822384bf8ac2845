import type { Card, Position } from '@under-par/engine';
import { Component, type ReactNode, type RefObject } from 'react';

import { dealIn, fly, type Launch, launchOf, returnToStock } from './motion';
import { isSameDeal } from './table-state';

export function cardElement(root: ParentNode, card: Card): HTMLElement | null {
  return root.querySelector(`[data-card="${card}"]`);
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
  readonly launch: Launch;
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
      return { card, element, launch: launchOf(shown), to };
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
    for (const { card, element, launch, to } of moved) {
      const landed = cardElement(root, card);
      if (landed) fly(landed, launch, to ?? landed.getBoundingClientRect(), element === null);
      else if (element) returnToStock(element.cloneNode(true) as HTMLElement, launch.from, stock);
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
