import { LIMITS, REPORT_REASONS, type ReportReason } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { api, outcome } from '@/api/client';
import { useProblemWords } from '@/api/problem';
import { enter, player } from '@/features/players/player';
import { useShownName } from '@/features/players/player-name';
import { useStore } from '@/state/store';
import { Button, ButtonLink } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Field, Form } from '@/ui/form';
import { isolate } from '@/ui/isolate';
import { Segments } from '@/ui/segments';

import { BlockForm } from './blocks';

/** A player, or a room or a tournament whose name is at fault. */
export type Reported = { readonly name: string } & (
  { readonly playerId: string } | { readonly room: string } | { readonly tournament: string }
);

/** It draws nothing for the player's own name, nor for a banned player, who cannot report. */
export function ReportButton({
  of,
  look = 'bare',
}: {
  of: Reported;
  look?: 'bare' | 'plain';
}): ReactNode {
  const t = useTranslations('report');
  const [open, setOpen] = useState(false);
  const self = useStore(player);
  const isPlayer = 'playerId' in of;
  if (self?.banned || (isPlayer && of.playerId === self?.id)) return null;
  return (
    <>
      <Button look={look} icon="hidden" onClick={() => setOpen(true)}>
        {t(isPlayer ? 'player' : 'name')}
      </Button>
      {open && <ReportDialog of={of} onClose={() => setOpen(false)} />}
    </>
  );
}

export function ReportDialog({ of, onClose }: { of: Reported; onClose: () => void }): ReactNode {
  const t = useTranslations('report');
  const wordsFor = useProblemWords();
  const isModerator = useStore(player)?.moderator;
  const [reason, setReason] = useState<ReportReason>('name');
  const [isSent, setSent] = useState(false);
  const { name, ...subject } = of;
  const playerId = 'playerId' in of ? of.playerId : undefined;

  async function send(note: string): Promise<string | undefined> {
    const entered = await enter();
    const sent = entered.ok
      ? await outcome(api.report.create.mutate({ ...subject, reason, note }))
      : entered;
    setSent(sent.ok);
    return sent.ok ? undefined : wordsFor(sent.code);
  }

  return (
    <Dialog title={t('title', { name: isolate(useShownName()(name)) })} onClose={onClose}>
      <p role="status">{t(isSent ? 'sent' : playerId ? 'lead' : 'leadName')}</p>
      {!isSent && (
        <Form action={t('send')} onSubmit={(field) => send(field('note'))}>
          {playerId && (
            <Segments
              label={t('why')}
              options={REPORT_REASONS}
              value={reason}
              nameOf={(one) => t(`reason.${one}`)}
              onChange={setReason}
            />
          )}
          <Field
            name="note"
            label={t('note')}
            required={false}
            maxLength={LIMITS.noteLength}
            autoComplete="off"
            autoCapitalize="sentences"
            dir="auto"
          />
        </Form>
      )}
      {playerId && <BlockForm playerId={playerId} />}
      {playerId && isModerator && (
        <ButtonLink href={`/admin?player=${playerId}`}>{t('moderate')}</ButtonLink>
      )}
    </Dialog>
  );
}
