import { type Card, isCard, type Rank, SUITS } from '../card';
import { ok } from '../result';
import { fault, type Parsed } from './fault';
import type { Row } from './rows';

/** Each row's cards, none twice. A rank with no suit takes the first that the board leaves free. */
export function cardsOfRows(rows: readonly Row[]): Parsed<Map<Row, readonly Card[]>> {
  const lineOf = new Map<Card, number | undefined>();
  for (const { line, cards } of rows) {
    for (const word of cards.filter(isCard)) {
      const firstLine = lineOf.get(word);
      if (firstLine !== undefined) return fault(line, { kind: 'repeated-card', word, firstLine });
      if (lineOf.has(word)) return fault(line, { kind: 'dealt-twice', word });
      lineOf.set(word, line);
    }
  }
  const freeCard = (rank: Rank): Card | undefined =>
    SUITS.map((suit): Card => `${rank}${suit}`).find((card) => !lineOf.has(card));

  const cardsOf = new Map<Row, Card[]>();
  for (const row of rows.filter(({ cards }) => cards.length > 0)) {
    const cards: Card[] = [];
    for (const word of row.cards) {
      const card = isCard(word) ? word : freeCard(word);
      if (!card) return fault(row.line, { kind: 'fifth-of-rank', word });
      lineOf.set(card, row.line);
      cards.push(card);
    }
    cardsOf.set(row, cards);
  }
  return ok(cardsOf);
}
