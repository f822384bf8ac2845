import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';

import { GhostPage } from '@/features/challenge/ghost-page';
import { describePage } from '@/features/shell/metadata';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('ghost.meta');
  const metadata = await describePage({ title: t('title'), description: t('description') });
  return { ...metadata, robots: { index: false } };
}

export default async function Page(props: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await props.params;
  return <GhostPage key={id} id={id} />;
}
