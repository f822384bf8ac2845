import { makeBoard } from '@under-par/engine';
import { pysolDeal } from '@under-par/solver';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useId, useRef } from 'react';

import { Button } from '@/ui/button';
import { FileButton } from '@/ui/file-button';
import { Segments } from '@/ui/segments';

import styles from './deal-form.module.css';
import type { Draft } from './draft';
import { type Fault, PROGRAMS } from './solver-input';

interface Props {
  readonly values: Draft;
  readonly fault: Fault | undefined;
  /** The element that says what the fault is. */
  readonly faultId: string;
  readonly onChange: (changes: Partial<Draft>) => void;
}

const EXAMPLE = makeBoard(pysolDeal(2n));

export function TextField(props: Props & { onFile: (file: File) => Promise<void> }): ReactNode {
  const { values, fault, faultId, onChange, onFile } = props;
  const t = useTranslations('solve.text');
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (area.current && fault) pointAt(area.current, fault);
  }, [fault]);

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{t('label')}</label>
      <textarea
        ref={area}
        id={id}
        translate="no"
        rows={9}
        wrap="off"
        spellCheck={false}
        autoCapitalize="characters"
        autoCorrect="off"
        placeholder={EXAMPLE}
        value={values.text}
        aria-invalid={fault !== undefined}
        aria-describedby={fault ? faultId : `${id}-help`}
        onChange={({ target }) => onChange({ text: target.value })}
      />
      <p id={`${id}-help`} className="soft">
        {t('help')}
      </p>
      <div className={styles.buttons}>
        <FileButton onFile={onFile}>{t('choose')}</FileButton>
        {values.text === '' && (
          <Button onClick={() => onChange({ text: EXAMPLE })}>{t('example')}</Button>
        )}
      </div>
    </div>
  );
}

export function NumberField({ values, fault, faultId, onChange }: Props): ReactNode {
  const t = useTranslations('solve');
  const id = useId();
  return (
    <>
      <Segments
        label={t('number.program')}
        options={PROGRAMS}
        value={values.program}
        nameOf={(program) => t(`program.${program}`)}
        onChange={(program) => onChange({ program })}
      />
      <div className={styles.field}>
        <label htmlFor={id}>{t('number.label')}</label>
        <input
          id={id}
          inputMode="numeric"
          autoComplete="off"
          placeholder="1234"
          value={values.number}
          aria-invalid={fault !== undefined}
          aria-describedby={fault ? faultId : `${id}-help`}
          onChange={({ target }) => onChange({ number: target.value })}
        />
        <p id={`${id}-help`} className="soft">
          {t(`number.help.${values.program}`)}
        </p>
      </div>
    </>
  );
}

/** Selects the word at fault, or else puts the caret at the end of its line. */
function pointAt(area: HTMLTextAreaElement, { line, cause }: Fault): void {
  if (line === undefined) return;
  const lines = area.value.split('\n', line);
  const text = lines.at(-1) ?? '';
  const word = 'word' in cause && text.includes(cause.word) ? cause.word : '';
  const start = lines.join('\n').length - text.length + text.lastIndexOf(word);
  area.focus();
  area.setSelectionRange(start, start + word.length);
}
