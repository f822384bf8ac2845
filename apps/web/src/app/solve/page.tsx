import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';

import { describePage } from '@/features/shell/metadata';
import { SolvePage } from '@/features/solve/solve-page';
import { MessagesProvider } from '@/i18n/messages-provider';

interface Props {
  readonly searchParams: Promise<Record<string, string | string[]>>;
}

export default async function Page({ searchParams }: Props): Promise<ReactNode> {
  const pairs = Object.entries(await searchParams).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, value]),
  );
  return (
    <MessagesProvider parts={['solve', 'coach']}>
      <SolvePage drawnFor={new URLSearchParams(pairs).toString()} />
    </MessagesProvider>
  );
}

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('solve');
  return describePage({ title: t('title'), description: t('lead') });
}
