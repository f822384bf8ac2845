import { formatScore } from '@under-par/engine';
import type { HoleView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';

/** What the others have managed at a hole. There is nothing to say until there are others. */
export function fieldOf({ field, entry }: HoleView): number | null {
  return entry?.placing?.of === 1 ? null : field;
}

/** What to measure a score at a hole against: the perfect one, and the middle of the field. */
export function useMeasure(): (hole: HoleView) => string {
  const t = useTranslations('daily');
  return (hole) => {
    const field = fieldOf(hole);
    const perfect = t('perfectIs', { score: formatScore(hole.perfect) });
    return field === null ? perfect : `${perfect} · ${t('fieldIs', { score: formatScore(field) })}`;
  };
}

/** A score against the middle of the field, as a sentence. */
export function useAgainstField(): (hole: HoleView, score: number) => string | undefined {
  const t = useTranslations('daily');
  return (hole, score) => {
    const field = fieldOf(hole);
    if (field === null) return undefined;
    return t('againstField', { field: formatScore(field), by: Math.max(0, field - score) });
  };
}
