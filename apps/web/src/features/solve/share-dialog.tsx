import { makeBoard } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';

import { Button } from '@/ui/button';
import { CopyButton, useCopying } from '@/ui/copy';
import { Dialog } from '@/ui/dialog';
import { saveFile } from '@/ui/save-file';
import { Segments } from '@/ui/segments';
import { ShareLink } from '@/ui/share-link';

import styles from './answer.module.css';
import { linkTo, playLink, type SolverInput } from './solver-input';

const FORMS = ['play', 'answer', 'text'] as const;

export function ShareDialog({
  input,
  onClose,
}: {
  input: SolverInput;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations('solve.share');
  const [form, setForm] = useState<(typeof FORMS)[number]>('play');
  const path = form === 'play' ? playLink(input) : linkTo(input);
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <Segments
        label={t('as')}
        options={FORMS}
        value={form}
        nameOf={(name) => t(`form.${name}`)}
        onChange={setForm}
      />
      {form === 'text' ? (
        <BoardText text={makeBoard(input.deal)} />
      ) : (
        <ShareLink
          key={form}
          label={t(`link.${form}`)}
          url={location.origin + path}
          message={t('message')}
        />
      )}
    </Dialog>
  );
}

function BoardText({ text }: { text: string }): ReactNode {
  const t = useTranslations();
  const shown = useRef<HTMLPreElement>(null);
  const copying = useCopying(text, shown);
  return (
    <div className={styles.export}>
      <pre ref={shown} translate="no" className={styles.board}>
        {text}
      </pre>
      <CopyButton {...copying} />
      <Button icon="download" onClick={() => saveFile('golf-board.txt', text)}>
        {t('solve.share.download')}
      </Button>
      <p className="soft">{t('solve.share.readers')}</p>
    </div>
  );
}
