import type { Metadata } from 'next';
import type { ReactNode } from 'react';

import { ForksPage } from '@/features/review/forks/forks-page';
import { reviewMetadata } from '@/features/review/metadata';

export const generateMetadata = (): Promise<Metadata> => reviewMetadata('forks');

export default async function Page(props: {
  params: Promise<{ day: string; hole: string }>;
}): Promise<ReactNode> {
  const { day, hole } = await props.params;
  return <ForksPage key={day + hole} day={day} hole={Number.parseInt(hole, 10)} />;
}
