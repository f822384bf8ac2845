import type { Metadata } from 'next';
import type { ReactNode } from 'react';

import { reviewMetadata } from '@/features/review/metadata';
import { StoryPage } from '@/features/review/story/story-page';
import { readableId } from '@/features/review/viewer/link';

export const generateMetadata = (): Promise<Metadata> => reviewMetadata('story');

export default async function Page(props: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const id = readableId((await props.params).id);
  return <StoryPage key={id} raceId={id} />;
}
