import { useTranslations } from 'next-intl';
import { type ComponentProps, type ReactNode, type RefObject, useState } from 'react';

import { Button } from './button';
import { useReveal } from './reveal';

interface Copying {
  /** Whether this text has been copied. None until that is tried. */
  readonly copied: boolean | undefined;
  readonly copy: () => void;
}

/** `shown` is the element that shows the text. */
export function useCopying(text: string, shown: RefObject<Element | null>): Copying {
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  return {
    copied: last?.text === text ? last.copied : undefined,
    copy: () => void copyText(text, shown.current).then((copied) => setLast({ text, copied })),
  };
}

export function CopyButton({
  copied,
  copy,
  ...button
}: Copying & Pick<ComponentProps<typeof Button>, 'look'>): ReactNode {
  const t = useTranslations('share');
  return (
    <Button {...button} icon={copied ? 'check' : 'copy'} onClick={copy}>
      {t(copied ? 'copied' : 'copy')}
    </Button>
  );
}

/** Opens the system's share sheet, where there is one. */
export function ShareButton(data: ShareData): ReactNode {
  const t = useTranslations('share');
  if (!('share' in navigator)) return null;
  return (
    // It rejects when the player closes the sheet.
    <Button icon="share" onClick={() => void navigator.share(data).catch(() => undefined)}>
      {t('share')}
    </Button>
  );
}

/** Announces the result. It is visible only if copying failed and must be done by hand. */
export function CopyNote({ copied }: Pick<Copying, 'copied'>): ReactNode {
  const t = useTranslations('share');
  const ref = useReveal<HTMLParagraphElement>(copied === false);
  return (
    <p ref={ref} className={copied === false ? 'soft' : 'spoken'} role="status">
      {copied !== undefined && t(copied ? 'copied' : 'copyByHand')}
    </p>
  );
}

/** Plain HTTP has no clipboard API, so there it selects `shown` and uses `execCommand`. */
async function copyText(text: string, shown: Element | null): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (shown) getSelection()?.selectAllChildren(shown);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else works on plain HTTP
    return document.execCommand('copy');
  }
}
