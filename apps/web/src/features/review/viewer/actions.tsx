import { makeReplayFile } from '@under-par/engine/replay';
import { useTranslations } from 'next-intl';
import { memo } from 'react';

import { boardHref, dealLink } from '@/features/solo/deal-id';
import { Button, ButtonLink } from '@/ui/button';
import { saveFile } from '@/ui/save-file';

import { Choices } from '../rail';
import { holeOf, type Subject } from '../subject';
import styles from './actions.module.css';
import { bookmarkOf } from './address';
import { CompareDialog } from './compare-dialog';
import type { ReviewSession } from './session';
import { ShareDialog } from './share-dialog';

export type DialogName = 'share' | 'compare';

interface Props {
  readonly session: ReviewSession;
  readonly subject: Subject;
  readonly dialog: DialogName | undefined;
  readonly onDialog: (dialog: DialogName | undefined) => void;
}

/** What can be done with the replay as a whole. */
export const Actions = memo(function Actions({ session, subject, dialog, onDialog }: Props) {
  const t = useTranslations('review');
  const view = subject.from === 'server' ? subject.view : undefined;
  const close = (): void => onDialog(undefined);
  const save = (): void =>
    saveFile(`under-par-${view?.id.slice(0, 8) ?? 'replay'}.txt`, makeReplayFile(subject.replay));
  return (
    <section className={styles.actions} aria-label={t('about')}>
      <Choices>
        <Button icon="swap" onClick={() => onDialog('compare')}>
          {t('compare.action')}
        </Button>
        <Button icon="share" onClick={() => onDialog('share')}>
          {t('share.action')}
        </Button>
        <Button icon="download" onClick={save}>
          {t('download')}
        </Button>
        {linksOf(subject).map(([name, href]) => (
          <ButtonLink key={name} href={href} prefetch={false}>
            {t(`links.${name}`)}
          </ButtonLink>
        ))}
      </Choices>
      <p className={styles.keys}>{t('keys')}</p>
      {dialog === 'compare' && <CompareDialog session={session} id={view?.id} onClose={close} />}
      {dialog === 'share' && (
        <ShareDialog
          subject={subject}
          bookmark={bookmarkOf(session)}
          onDownload={save}
          onClose={close}
        />
      )}
    </section>
  );
});

type Link = readonly ['ghost' | 'forks' | 'story' | 'play' | 'resume' | 'more', string];

function linksOf(subject: Subject): Link[] {
  if (subject.from === 'solo') return [['resume', subject.link]];
  const { rules, deal } = subject.replay;
  if (subject.from === 'file') return [['play', boardHref(rules, deal)]];
  const { view } = subject;
  const hole = holeOf(view);
  return [
    ['ghost', `/race/ghost/${view.id}`],
    ...(hole ? [['forks', `/replays/forks/${hole.day}/${hole.hole}`] as const] : []),
    ...(view.contest === 'race' ? [['story', `/replays/race/${view.contestId}`] as const] : []),
    ['play', dealLink({ ...view, mode: view.number === null ? rules : (view.level ?? rules) })],
    ['more', `/replays?player=${view.playerId}`],
  ];
}
