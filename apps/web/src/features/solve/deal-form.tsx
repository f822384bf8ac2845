import { makeBoard, MAX_BOARD_LENGTH, readBoard, readBoards, RULES } from '@under-par/engine';
import { pysolDeal } from '@under-par/solver';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useId, useMemo, useRef, useState } from 'react';

import { useStore } from '@/state/store';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { FileButton } from '@/ui/file-button';
import { Segments } from '@/ui/segments';
import { listenForText, readText, type TextSource } from '@/ui/text-source';

import { CardPad } from './card-pad';
import styles from './deal-form.module.css';
import { DealList } from './deal-list';
import {
  type Draft,
  draft,
  type Fault,
  INPUT_METHODS,
  inputOf,
  PROGRAMS,
  type SolverInput,
  useFaultWords,
} from './solver-input';

interface DealFormProps {
  /** What is wrong with the link that opened the page. */
  readonly linkFault: Fault | undefined;
  readonly onSolve: (input: SolverInput) => void;
}

export function DealForm({ linkFault, onSolve }: DealFormProps): ReactNode {
  const t = useTranslations();
  const wordsOf = useFaultWords();
  const values = useStore(draft);
  const [fault, setFault] = useState<Fault>();
  const faultId = useId();
  const { way, text } = values;
  const readings = useMemo(() => (way === 'text' ? readBoards(text) : []), [way, text]);
  // Several deals are no fault here: they are listed, to choose from.
  const shown = fault?.cause.kind === 'several-deals' && readings.length > 1 ? undefined : fault;

  function change(changes: Partial<Draft>): void {
    draft.patch(changes);
    setFault(undefined);
  }

  function submit(): void {
    const input = inputOf(draft.get());
    if (input.ok) onSolve(input.value);
    else setFault(input);
  }

  async function take(source: TextSource): Promise<void> {
    const read = await readText(source, MAX_BOARD_LENGTH);
    if (!read.ok) {
      setFault({ cause: { kind: read.code } });
      return;
    }
    const board = readBoard(read.value);
    // A binary file cannot be edited in the field, so the field keeps its text.
    if (!board.ok && board.cause.kind === 'nul-bytes') {
      setFault(board);
      return;
    }
    change({ way: 'text', text: read.value });
    submit();
  }

  const onDrop = useEffectEvent(take);
  useEffect(
    () => listenForText({ take: (source) => void onDrop(source), limit: MAX_BOARD_LENGTH }),
    [],
  );

  const field = { values, fault: shown, faultId, onChange: change };
  return (
    <form
      className={clsx('paper', styles.form)}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      {linkFault && (
        <p className={styles.fault} data-testid="link-fault">
          {t('solve.fault.inLink', { cause: wordsOf(linkFault) })}
        </p>
      )}
      <Segments
        label={t('solve.way.label')}
        options={INPUT_METHODS}
        value={values.way}
        nameOf={(way) => t(`solve.way.${way}`)}
        onChange={(way) => change({ way })}
      />
      {values.way === 'text' && <TextField {...field} onFile={take} />}
      {values.way === 'number' && <NumberField {...field} />}
      {values.way === 'cards' && (
        <CardPad entry={values.entry} onChange={(entry) => change({ entry })} />
      )}
      {readings.length > 1 && (
        <DealList
          readings={readings}
          rules={values.rules}
          fault={shown ? undefined : fault}
          onSolve={onSolve}
        />
      )}
      {shown && (
        <Alert id={faultId} className={styles.fault} data-testid="fault">
          {wordsOf(shown)}
        </Alert>
      )}
      <Segments
        label={t('solve.rules')}
        note={t(`rules.line.${values.rules}`)}
        options={RULES}
        value={values.rules}
        nameOf={(rules) => t(`rules.name.${rules}`)}
        onChange={(rules) => change({ rules })}
      />
      <Button type="submit" look="primary" big>
        {t('solve.submit')}
      </Button>
    </form>
  );
}

interface FieldProps {
  readonly values: Draft;
  readonly fault: Fault | undefined;
  /** The element that says what the fault is. */
  readonly faultId: string;
  readonly onChange: (changes: Partial<Draft>) => void;
}

const EXAMPLE = makeBoard(pysolDeal(2n));

function TextField(props: FieldProps & { onFile: (file: File) => Promise<void> }): ReactNode {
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

function NumberField({ values, fault, faultId, onChange }: FieldProps): ReactNode {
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
