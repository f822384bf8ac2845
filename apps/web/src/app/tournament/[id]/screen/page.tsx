import type { ReactNode } from 'react';

import { metadataFrom, UNLISTED } from '@/features/shell/metadata';
import { ScreenPage } from '@/features/tournament/screen-page';

export const generateMetadata = metadataFrom('meta.pages.tournament', UNLISTED);

export default async function Page(props: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await props.params;
  return <ScreenPage key={id} id={id} />;
}
