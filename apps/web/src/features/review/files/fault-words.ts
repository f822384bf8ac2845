import { type Card, rankOf } from '@under-par/engine';
import type { parseReplayFile } from '@under-par/engine/replay';
import { useTranslations } from 'next-intl';

import { useCardWords } from '@/features/table/words';
import { isolate } from '@/ui/isolate';

type Fault =
  Extract<ReturnType<typeof parseReplayFile>, { ok: false }> | { code: 'too-large' | 'unreadable' };

/** Says why a file is no replay, in the player's language. */
export function useFaultWords(): (fault: Fault) => string {
  const t = useTranslations('review.file');
  const words = useCardWords();
  const face = (card: Card | undefined): string => (card ? words.face(rankOf(card)) : '');
  return (fault) => {
    if (fault.code === 'illegal-action') {
      const action = isolate(fault.action);
      const cards = { card: face(fault.card), top: face(fault.top) };
      const reason = t(`reason.${fault.reason}`, { action, ...cards });
      return t('illegal', { number: fault.number, action, reason });
    }
    return t(`fault.${fault.code}`, {
      field: 'field' in fault ? fault.field : '',
      text: 'text' in fault ? isolate(fault.text) : '',
      found: 'found' in fault ? fault.found : 0,
      expected: 'expected' in fault ? fault.expected : 0,
    });
  };
}
