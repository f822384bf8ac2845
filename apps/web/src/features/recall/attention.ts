import { useEffect } from 'react';

import { playSound } from '@/features/table/sound';

/** Announces something with a sound and in the tab's title, which are all that a hidden tab has. */
export function useAttention(text: string | undefined): void {
  useEffect(() => {
    if (text === undefined) return undefined;
    const { title } = document;
    document.title = `● ${text}`;
    const shown = document.title;
    playSound('go');
    return () => {
      if (document.title === shown) document.title = title;
    };
  }, [text]);
}
