import { useTranslations } from 'next-intl';
import { type ReactNode, useId, useRef } from 'react';

import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { FileButton } from '@/ui/file-button';
import { Panel } from '@/ui/panel';

import { type Receiver, useFileDrop, useOpener } from './file-drop';
import styles from './file-form.module.css';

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
