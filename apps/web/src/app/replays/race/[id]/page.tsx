import type { ReactNode } from 'react';

import { StoryPage } from '@/features/review/story/story-page';
import { readableId } from '@/features/review/viewer/link';
import { metadataFrom, UNLISTED } from '@/features/shell/metadata';

export const generateMetadata = metadataFrom('review.meta.story', UNLISTED);

export default async function Page(props: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const id = readableId((await props.params).id);
  return <StoryPage key={id} raceId={id} />;
}
