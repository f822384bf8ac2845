import { DRAW, exposedCard, type Position } from '@under-par/engine';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';

import { useReveal } from '@/ui/reveal';
import { Sentence } from '@/ui/sentence';

import { cardElement } from './flights';
import type { Misplay } from './intent';
import { shake } from './motion';
import styles from './notice.module.css';
import { playSound } from './sound';
import { useCardWords } from './words';

const SHOWN_MS = 4000;

interface Props {
  readonly position: Position | undefined;
  readonly misplay: Misplay | undefined;
  /** A status from the game, such as that it is reconnecting. */
  readonly message: string | undefined;
  /** The rules in one line, shown when there is no other message. */
  readonly rules: string;
}

/** The line between the columns and the pile. It says why a card does not fit. */
export function Notice({ position, misplay, message, rules }: Props): ReactNode {
  const words = useCardWords();
  const [expired, setExpired] = useState<Misplay>();

  const showMisplay = useEffectEvent(({ move }: Misplay) => {
    const card = position && move !== DRAW ? exposedCard(position, move) : undefined;
    const element = card && cardElement(document, card);
    if (element) shake(element);
    playSound('misplay');
  });
  useEffect(() => {
    if (!misplay) return undefined;
    showMisplay(misplay);
    const timer = setTimeout(() => setExpired(misplay), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [misplay]);

  const text =
    position && misplay && misplay !== expired ? words.misplay(position, misplay) : message;
  // Scroll when a message appears, not when its text changes: a countdown changes every second.
  const pill = useReveal<HTMLSpanElement>(misplay ?? Boolean(message));
  return (
    <div className={styles.notice}>
      <p className={styles.rules}>{rules}</p>
      <p role="status" data-testid="notice" data-notice="">
        {text && (
          <span key={text} ref={pill} className={styles.pill}>
            <Sentence>{text}</Sentence>
          </span>
        )}
      </p>
    </div>
  );
}
