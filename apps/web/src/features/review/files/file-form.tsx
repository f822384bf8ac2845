import { useTranslations } from 'next-intl';
import { type ReactNode, useId, useRef } from 'react';

import { Button } from '@/ui/button';

import { type Receiver, useFileDrop } from './file-drop';
import styles from './file-form.module.css';

/** Every way to hand over a replay file: choosing it, dropping it, or pasting its text. */
export function FileForm({ receive }: { receive: Receiver }): ReactNode {
  const t = useTranslations('review.file');
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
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
        placeholder="Under Par replay 1"
        aria-invalid={problem !== undefined}
        onInput={forget}
      />
      {problem && <p role="alert">{problem}</p>}
      <div className={styles.buttons}>
        <Button onClick={() => picker.current?.click()}>{t('choose')}</Button>
        <Button onClick={() => void take(text.current?.value ?? '')}>{t('open')}</Button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Cleared, so that the same file can be chosen again once it is mended.
          if (file) void take(file).then(() => (target.value = ''));
        }}
      />
    </div>
  );
}
