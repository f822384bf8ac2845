import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

/** One deal among several: its file's name, or its place if it came from none. */
export function DealName({ name }: { name: string }): ReactNode {
  const t = useTranslations('solve.several');
  return /^\d+$/.test(name) ? t('numbered', { name }) : <bdi translate="no">{name}</bdi>;
}
