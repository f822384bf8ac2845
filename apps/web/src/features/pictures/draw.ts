import { ImageResponse } from 'next/og';
import type { ReactElement } from 'react';

export interface Font {
  readonly name: string;
  readonly data: ArrayBuffer;
}

/** The PNG of a scene, which is a tree of plain elements as JSON. */
export function draw(scene: string, fonts: Font[]): Promise<ArrayBuffer> {
  const root = JSON.parse(scene) as ReactElement;
  return new ImageResponse(root, { width: 1200, height: 630, fonts }).arrayBuffer();
}
