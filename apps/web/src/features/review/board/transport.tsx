import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Switch } from '@/ui/switch';

import type { ReviewSession } from './session';
import styles from './timeline.module.css';

/** Step, play and pause, for the replay or for a branch from it. */
export function Transport({ session }: { session: ReviewSession }): ReactNode {
  const t = useTranslations('review.transport');
  const { view, track, step, speed, playing } = useStore(session.playback.store);
  const branch = useStore(session.branch.store);
  const isLesson = useStore(session.lesson.store) !== undefined;
  const isPlaying = branch ? branch.playing : playing;
  const canGoBack = branch ? branch.position.line !== '' : step > 0;
  const canGoOn = branch ? branch.future !== '' : step < track.actions.length;
  const bare = { look: 'bare', iconOnly: true } as const;

  return (
    <div className={styles.transport}>
      <Button
        {...bare}
        icon="left"
        data-testid="undo"
        disabled={isLesson || !canGoBack}
        onClick={() => session.ask('undo')}
      >
        {t('back')}
      </Button>
      <Button
        iconOnly
        look="primary"
        icon={isPlaying ? 'pause' : 'play'}
        disabled={isLesson}
        onClick={() => session.toggle()}
      >
        {t(isPlaying ? 'pause' : 'play')}
      </Button>
      <Button
        {...bare}
        icon="right"
        data-testid="redo"
        disabled={isLesson || !canGoOn}
        onClick={() => session.ask('redo')}
      >
        {t('forward')}
      </Button>
      <Button
        look="bare"
        className={styles.speed}
        data-repeats="each"
        onClick={() => session.playback.changeSpeed()}
      >
        <span className="spoken">{t('speed')} </span>
        {speed}×
      </Button>
      <Switch
        label={t('whole')}
        checked={view === 'whole'}
        onChange={(isWhole) => {
          session.watch();
          session.playback.show(isWhole ? 'whole' : 'best');
        }}
      />
    </div>
  );
}
