import { isLevel } from '@under-par/engine';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';

import { pageMetadata } from '@/features/shell/metadata';
import { parseLink } from '@/features/solo/deal-id';

export { PlayPage as default } from '@/features/solo/play-page';

interface Props {
  readonly searchParams: Promise<Record<string, string>>;
}

export async function generateMetadata({ searchParams }: Props): Promise<Metadata> {
  const t = await getTranslations();
  const link = parseLink(new URLSearchParams(await searchParams).toString());
  const { mode, number } = link.ok ? link.value : {};
  if (mode === undefined || number === undefined) return pageMetadata('play');
  const name = isLevel(mode) ? t(`level.name.${mode}`) : t(`rules.name.${mode}`);
  return pageMetadata('play', t('meta.deal', { mode: name, number: String(number) }));
}
