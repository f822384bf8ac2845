import type { Metadata } from 'next';
import type { ReactNode } from 'react';

import { replayMetadata } from '@/features/review/preview';
import { ReplayPage } from '@/features/review/replay-page';
import { readableId } from '@/features/review/viewer/link';

interface Props {
  readonly params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return replayMetadata(readableId((await params).id));
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const id = readableId((await params).id);
  return <ReplayPage key={id} id={id} />;
}
