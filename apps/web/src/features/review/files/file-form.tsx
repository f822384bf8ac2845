import { type Card, rankOf } from '@under-par/engine';
import { MAX_FILE_SIZE, parseReplayFile, type Replay } from '@under-par/engine/replay';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useId, useRef, useState } from 'react';

import { useCardWords } from '@/features/table/words';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { FileButton } from '@/ui/file-button';
import { isolate } from '@/ui/isolate';
import { Panel } from '@/ui/panel';
import { listenForText, readText, type TextSource } from '@/ui/text-source';

import styles from './file-form.module.css';
import { FILE_PAGE, keepFile } from './opened-file';

/** Every way to hand over a replay file: choosing it, dropping it, or pasting its text. */
export function FileForm({ receive }: { receive: Receiver }): ReactNode {
  const t = useTranslations('review.file');
  const id = useId();
  const text = useRef<HTMLTextAreaElement>(null);
  const { take, problem, forget } = useFileDrop(receive);
  return (
    <div className={styles.form}>
      <label htmlFor={id} className="soft">
        {t('lead')}
      </label>
      <textarea
        ref={text}
        id={id}
        rows={3}
        spellCheck={false}
        translate="no"
        placeholder="Under Par replay 1"
        aria-invalid={problem !== undefined}
        onInput={forget}
      />
      {problem && <Alert>{problem}</Alert>}
      <div className={styles.buttons}>
        <FileButton onFile={take}>{t('choose')}</FileButton>
        <Button onClick={() => void take(text.current?.value ?? '')}>{t('open')}</Button>
      </div>
    </div>
  );
}

export function FilePanel(): ReactNode {
  const t = useTranslations('review.file');
  return (
    <Panel title={t('title')}>
      <FileForm receive={useOpener()} />
    </Panel>
  );
}

/** Receives a replay and its file's name, if any. Returns an error message to refuse it. */
type Receiver = (replay: Replay, name: string) => string | undefined;

interface FileDrop {
  readonly take: (source: TextSource) => Promise<string | undefined>;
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
  const wordsOf = useFileFaultWords();
  const [problem, setProblem] = useState<string>();

  async function take(source: TextSource): Promise<string | undefined> {
    // Cleared first, so that a repeated error is announced again.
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
    const listener = { take: (source: TextSource) => void onDrop(source), limit: MAX_FILE_SIZE };
    return isOn ? listenForText({ ...listener, fromAreas: true }) : undefined;
  }, [isOn]);

  return { take, problem, forget: () => setProblem(undefined) };
}

type Fault =
  Extract<ReturnType<typeof parseReplayFile>, { ok: false }> | { code: 'too-large' | 'unreadable' };

/** Says why a file is no replay, in the player's language. */
function useFileFaultWords(): (fault: Fault) => string {
  const t = useTranslations('review.file');
  const words = useCardWords();
  const face = (card: Card | undefined): string => (card ? words.face(rankOf(card)) : '');
  return (fault) => {
    if (fault.code === 'illegal-action') {
      const action = isolate(fault.action);
      const cards = { card: face(fault.card), top: face(fault.top) };
      const reason = t(`reason.${fault.reason}`, { action, ...cards });
      return t('illegal', { number: fault.number, action, reason });
    }
    return t(`fault.${fault.code}`, {
      field: 'field' in fault ? fault.field : '',
      text: 'text' in fault ? isolate(fault.text) : '',
      found: 'found' in fault ? fault.found : 0,
      expected: 'expected' in fault ? fault.expected : 0,
    });
  };
}
