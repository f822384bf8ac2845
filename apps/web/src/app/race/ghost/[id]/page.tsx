import type { ReactNode } from 'react';

import { GhostPage } from '@/features/challenge/ghost-page';
import { metadataFrom, UNLISTED } from '@/features/shell/metadata';

export const generateMetadata = metadataFrom('ghost.meta', UNLISTED);

export default async function Page(props: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await props.params;
  return <GhostPage key={id} id={id} />;
}
