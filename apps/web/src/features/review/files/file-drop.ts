import { MAX_FILE_SIZE, parseReplayFile, type Replay } from '@under-par/engine/replay';
import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useState } from 'react';

import { type Incoming, listenForText, readText } from '@/ui/incoming';

import { useFaultWords } from './fault-words';
import { FILE_PAGE, keepFile } from './opened-file';

/** Takes a replay and its file's name, if it had one. Gives the words of a refusal, if there is one. */
export type Receiver = (replay: Replay, name: string) => string | undefined;

interface FileDrop {
  readonly take: (source: Incoming) => Promise<string | undefined>;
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

  async function take(source: Incoming): Promise<string | undefined> {
    // So that the same refusal is shown anew.
    setProblem(undefined);
    const text = await readText(source, MAX_FILE_SIZE);
    const read = text.ok ? parseReplayFile(text.value) : text;
    const name = typeof source === 'string' ? '' : source.name;
    const refusal = read.ok ? receive(read.value, name) : wordsOf(read);
    setProblem(refusal);
    return refusal;
  }

  const onDrop = useEffectEvent(take);
  useEffect(() => {
    const listener = { take: (source: Incoming) => void onDrop(source), limit: MAX_FILE_SIZE };
    return isOn ? listenForText({ ...listener, fromAreas: true }) : undefined;
  }, [isOn]);

  return { take, problem, forget: () => setProblem(undefined) };
}
