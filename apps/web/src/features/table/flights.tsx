import type { Card, Position } from '@under-par/engine';
import { Component, type ReactNode, type RefObject } from 'react';

import { isSameDeal } from './change';
import { cardElement, dealIn, fly, returnToStock } from './motion';

interface Props {
  readonly position: Position | undefined;
  readonly root: RefObject<HTMLElement | null>;
  readonly children: ReactNode;
}

/** A card that is about to change place, as it looks now. One in the stock has no element. */
interface Departure {
  readonly card: Card;
  readonly from: DOMRect;
  readonly element: HTMLElement | null;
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
    const root = this.props.root.current;
    const stock = root?.querySelector('[data-stock-top]');
    if (!root || !stock || !before || !position || !isSameDeal(before, position)) return null;
    return movedCards(before, position).map((card) => {
      const element = cardElement(root, card);
      return { card, element, from: (element ?? stock).getBoundingClientRect() };
    });
  }

  override componentDidUpdate(_props: Props, _state: unknown, moved: Departure[] | null): void {
    const root = this.props.root.current;
    const stock = root?.querySelector('[data-stock-top]');
    if (!moved || !root || !stock) {
      this.#deal();
      return;
    }
    for (const { card, from, element } of moved) {
      const landed = cardElement(root, card);
      if (landed) fly(landed, from, element === null);
      else if (element) returnToStock(element.cloneNode(true) as HTMLElement, from, stock);
    }
  }

  override render(): ReactNode {
    return this.props.children;
  }

  #deal(): void {
    const { position, root } = this.props;
    if (!position) return;
    const rows = [0, 1, 2, 3, 4].flatMap((row) =>
      position.deal.columns.flatMap((column) => column[row] ?? []),
    );
    dealIn(rows.flatMap((card) => (root.current && cardElement(root.current, card)) ?? []));
  }
}

/** The cards that have joined the pile or left it. */
function movedCards(before: Position, after: Position): Card[] {
  const only = (a: Position, b: Position): Card[] =>
    a.pile.filter((card) => !b.pile.includes(card));
  return [...only(before, after), ...only(after, before)];
}
