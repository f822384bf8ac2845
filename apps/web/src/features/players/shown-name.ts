import { NO_NAME } from '@under-par/protocol';
import { useTranslations } from 'next-intl';

/** A player's name, or the words for one who has none: they were deleted, or it was hidden. */
export function useShownName(): (name: string) => string {
  const t = useTranslations('player');
  return (name) => (name === NO_NAME ? t('nameless') : name);
}
