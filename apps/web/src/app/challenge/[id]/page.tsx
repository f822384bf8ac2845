import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';

import { ChallengePage } from '@/features/challenge/challenge-page';
import { describePage } from '@/features/shell/metadata';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('challenge.meta');
  const metadata = await describePage({ title: t('title'), description: t('description') });
  return { ...metadata, robots: { index: false } };
}

export default async function Page(props: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await props.params;
  return <ChallengePage key={id} id={id} />;
}
