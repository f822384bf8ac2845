import type { Replay } from '@under-par/engine/replay';
import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useState } from 'react';

import { useFaultWords } from './fault-words';
import { FILE_PAGE, keepFile } from './opened-file';
import { readReplay } from './read-file';

/** Takes a replay and its file's name, if it had one. Gives the words of a refusal, if there is one. */
export type Receiver = (replay: Replay, name: string) => string | undefined;

interface FileDrop {
  readonly take: (source: File | string) => Promise<string | undefined>;
  readonly problem: string | undefined;
  readonly forget: () => void;
}

/** Opens a replay on the review page. */
export function useOpener(): Receiver {
  const router = useRouter();
  return (replay, name) => {
    keepFile(replay, name);
    if (location.pathname + location.search !== FILE_PAGE) router.push(FILE_PAGE);
    return undefined;
  };
}

/** Takes a replay that is dropped or pasted anywhere on the page, unless it is switched off. */
export function useFileDrop(receive: Receiver, isOn = true): FileDrop {
  const wordsOf = useFaultWords();
  const [problem, setProblem] = useState<string>();

  async function take(source: File | string): Promise<string | undefined> {
    const read = await readReplay(source);
    const name = typeof source === 'string' ? '' : source.name;
    const refusal = read.ok ? receive(read.value, name) : wordsOf(read);
    setProblem(refusal);
    return refusal;
  }

  const onTransfer = useEffectEvent((event: Event, data: DataTransfer | null) => {
    const file = data?.files[0];
    const isField = event.target instanceof Element && event.target.closest('input:not([type])');
    const source = file ?? (isField ? undefined : data?.getData('text'));
    if (!source) return;
    // A text area keeps what was pasted into it, to be corrected there.
    if (file || !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
    void take(source);
  });
  useEffect(() => {
    if (!isOn) return undefined;
    const stop = new AbortController();
    const { signal } = stop;
    let isOwnDrag = false;
    addEventListener('dragstart', () => (isOwnDrag = true), { signal });
    addEventListener('dragend', () => (isOwnDrag = false), { signal });
    addEventListener('dragover', (event) => isOwnDrag || event.preventDefault(), { signal });
    addEventListener('drop', (event) => onTransfer(event, event.dataTransfer), { signal });
    addEventListener('paste', (event) => onTransfer(event, event.clipboardData), { signal });
    return () => stop.abort();
  }, [isOn]);

  return { take, problem, forget: () => setProblem(undefined) };
}
