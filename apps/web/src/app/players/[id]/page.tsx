import type { Metadata } from 'next';
import type { ReactNode } from 'react';

import { ProfilePage } from '@/features/players/profile-page';
import { pageMetadata } from '@/features/shell/metadata';

export async function generateMetadata(): Promise<Metadata> {
  return { ...(await pageMetadata('profile')), robots: { index: false } };
}

export default async function Page(props: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await props.params;
  return <ProfilePage key={id} playerId={id} />;
}
