import type { ReactNode } from 'react';

import { ForksPage } from '@/features/review/forks/forks-page';
import { metadataFrom } from '@/features/shell/metadata';

export const generateMetadata = metadataFrom('review.meta.forks');

export default async function Page(props: {
  params: Promise<{ day: string; hole: string }>;
}): Promise<ReactNode> {
  const { day, hole } = await props.params;
  return <ForksPage key={day + hole} day={day} hole={Number.parseInt(hole, 10)} />;
}
