import type { Totals } from '@under-par/solver/coach';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { toTenth, useExpectedText } from './figures';

type Parts = Pick<Totals, 'expected' | 'lost' | 'luck'>;

interface Props {
  readonly totals: Parts;
  /** Whether the viewer played the line. */
  readonly isOwn: boolean;
  readonly isEstimate?: boolean;
  /** What undo showed of the stock is no part of any move, so it counts with the cards. */
  readonly hadForesight?: boolean;
}

/** What made a score, in one sentence. */
export function TotalsSentence(props: Props): ReactNode {
  const { isOwn, isEstimate = false, hadForesight = false } = props;
  const t = useTranslations('coach');
  const expectedText = useExpectedText();
  const { expected, lost, luck } = roundedTotals(props.totals);
  return t.rich('totals', {
    expected: expectedText(expected),
    estimate: String(isEstimate),
    roughly: String(isEstimate && lost > 0),
    foresight: String(hadForesight),
    who: isOwn ? 'you' : 'other',
    lost,
    luck: Math.abs(luck),
    cards: luck === 0 ? 'even' : luck < 0 ? 'kind' : lost === 0 ? 'alone' : 'unkind',
    b: (text) => <b>{text}</b>,
  });
}

/** To a tenth each, and so that they still add up. */
export function roundedTotals(totals: Parts): Parts {
  const [expected, lost] = [toTenth(totals.expected), toTenth(totals.lost)];
  const reached = toTenth(totals.expected + totals.lost + totals.luck);
  return { expected, lost, luck: toTenth(reached - expected - lost) };
}
