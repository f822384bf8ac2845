import type { ReactNode } from 'react';

import { ProfilePage } from '@/features/players/profile-page';
import { metadataFrom, UNLISTED } from '@/features/shell/metadata';

export const generateMetadata = metadataFrom('meta.pages.profile', UNLISTED);

export default async function Page(props: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await props.params;
  return <ProfilePage key={id} playerId={id} />;
}
