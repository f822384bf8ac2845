import { isLevel, LEVELS, RULES } from '@under-par/engine';
import { MAX_DEAL_NUMBER } from '@under-par/solver';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { SettingSwitch } from '@/features/settings/settings-form';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import rowStyles from '@/ui/button-row.module.css';
import { Dialog } from '@/ui/dialog';
import { FieldForm } from '@/ui/field-form';
import { Segments } from '@/ui/segments';
import { ShareLink } from '@/ui/share-link';

import type { SoloDialog } from './actions';
import { dealLink, type DealRef, type Mode, requestForNumber, rulesOf } from './deal-id';
import { useModeName } from './deal-name';
import type { Game } from './game';
import { GamesDialog } from './games-dialog';
import { useWaitingCount } from './history/hooks';
import { solo } from './solo';
import { StatisticsDialog } from './statistics-dialog';

// They share this file's download, so that neither the first hint nor the first win waits for one.
export { HelpCallout } from './help-callout';
export { Win } from './win';

interface DialogsProps {
  readonly open: SoloDialog | undefined;
  readonly game: Game | undefined;
  readonly onOpen: (dialog: SoloDialog | undefined) => void;
}

export function Dialogs({ open, game, onOpen }: DialogsProps): ReactNode {
  const onClose = (): void => onOpen(undefined);
  if (open === 'deal') return <DealDialog current={game} onOpen={onOpen} onClose={onClose} />;
  if (open === 'games') return <GamesDialog current={game} onClose={onClose} />;
  return open && <StatisticsDialog mode={game?.mode ?? 'easy'} onClose={onClose} />;
}

interface DealDialogProps extends Pick<DialogsProps, 'onOpen'> {
  readonly current: DealRef | undefined;
  readonly onClose: () => void;
}

/** Chooses a level or a rule set, and deals at random or by number. */
function DealDialog({ current, onOpen, onClose }: DealDialogProps): ReactNode {
  const t = useTranslations();
  const waiting = useWaitingCount(useStore(solo.store).game);
  const nameOf = useModeName();
  const [mode, setMode] = useState<Mode>(current?.mode ?? 'easy');
  const choice = { value: mode, nameOf, onChange: setMode };

  function deal(): void {
    void solo.deal(mode);
    onClose();
  }

  return (
    <Dialog title={t('solo.choose')} onClose={onClose}>
      <Segments<Mode> label={t('level.label')} options={LEVELS} {...choice} />
      <Segments<Mode> label={t('solo.free')} options={RULES} {...choice} />
      <p>
        <b>{t(`rules.line.${rulesOf(mode)}`)}</b> {isLevel(mode) && t(`level.note.${mode}`)}
      </p>
      <SettingSwitch flag="noUndo" />
      {!isLevel(mode) && <SettingSwitch flag="checkedOnly" />}
      <Button look="primary" big icon="plus" onClick={deal}>
        {t('solo.newDeal')}
      </Button>
      <div className={rowStyles.row}>
        <Button icon="clock" onClick={() => onOpen('games')}>
          {t('games.action', { waiting })}
        </Button>
        <Button icon="chart" onClick={() => onOpen('statistics')}>
          {t('statistics.title')}
        </Button>
      </div>
      <FieldForm
        label={t('solo.byNumber')}
        action={t('solo.open')}
        inputMode={isLevel(mode) ? 'numeric' : 'text'}
        onSubmit={(text) => {
          const request = requestForNumber(mode, text);
          if (!request) return t('solo.badNumber', { max: MAX_DEAL_NUMBER });
          void solo.open(request);
          onClose();
          return undefined;
        }}
      />
      {current && (
        <ShareLink
          label={t('solo.link')}
          url={location.origin + dealLink(current)}
          message={t('solo.shareMessage')}
        />
      )}
    </Dialog>
  );
}
