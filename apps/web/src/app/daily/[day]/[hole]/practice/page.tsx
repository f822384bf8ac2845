import type { ReactNode } from 'react';

import { type HoleParams, readHole } from '@/features/daily/params';
import { PracticePage } from '@/features/daily/practice-page';
import { metadataFrom, UNLISTED } from '@/features/shell/metadata';

export const generateMetadata = metadataFrom('meta.pages.daily', UNLISTED);

export default async function Page({ params }: { params: HoleParams }): Promise<ReactNode> {
  const { day, hole } = await readHole(params);
  return <PracticePage key={`${day}/${hole}`} day={day} hole={hole} />;
}
