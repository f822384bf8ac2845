import { useFormatter } from 'next-intl';

/** Rounds to a tenth, which is all that a player is shown. The server gives hundredths, so it goes through those. */
export function toTenth(strokes: number): number {
  return Math.round(Math.round(strokes * 100) / 10) / 10 || 0;
}

/** An expected score: `−2.1`, `0.0` or `+4.0`. */
export function useExpectedText(): (score: number) => string {
  const format = useFormatter();
  return (score) =>
    format
      .number(toTenth(score), { minimumFractionDigits: 1, signDisplay: 'exceptZero' })
      .replace('-', '−');
}
