import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';

import { pageMetadata } from '@/features/shell/metadata';
import { parseLink } from '@/features/solo/deal-id';
import { modeNameKey } from '@/features/solo/deal-name';

export { PlayPage as default } from '@/features/solo/play-page';

interface Props {
  readonly searchParams: Promise<Record<string, string>>;
}

export async function generateMetadata({ searchParams }: Props): Promise<Metadata> {
  const t = await getTranslations();
  const link = parseLink(new URLSearchParams(await searchParams).toString());
  const { mode, number } = link.ok ? link.value : {};
  const isNumbered = mode !== undefined && number !== undefined;
  const deal = isNumbered ? { mode: t(modeNameKey(mode)), number: String(number) } : undefined;
  return pageMetadata('meta.pages.play', deal && t('meta.deal', deal));
}
