import type { Result } from '@under-par/engine';
import type { TournamentView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { api, outcome } from '@/api/client';
import { type Problem, useProblemWords } from '@/api/problem';
import { useShownName } from '@/features/players/player-name';
import { Confirm } from '@/features/race/confirm';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { isolate } from '@/ui/isolate';
import { Panel } from '@/ui/panel';
import { saveFile } from '@/ui/save-file';
import { Sentence } from '@/ui/sentence';
import { Switch } from '@/ui/switch';

import { TournamentForm } from './tournament-form';

interface Props {
  readonly tournament: TournamentView;
  readonly sinceMs: number;
  readonly onChange: () => unknown;
}

export function OrganiserPanel({ tournament, sinceMs, onChange }: Props): ReactNode {
  const t = useTranslations('tournament');
  const wordsFor = useProblemWords();
  const shown = useShownName();
  const [asked, ask] = useState<'edit' | 'end' | 'cancel'>();
  const [problem, setProblem] = useState<Problem>();
  const { id, holes, plan, repeats, nextId, removed, cancelled } = tournament;
  const isOver = tournament.phase === 'finished';
  const hasStarted = holes.some(({ opensInMs }) => opensInMs <= sinceMs);
  const close = (): void => ask(undefined);

  async function run<Value>(call: Promise<Value>): Promise<Result<Value, Problem>> {
    const done = await outcome(call);
    setProblem(done.ok ? undefined : done.code);
    onChange();
    return done;
  }

  async function download(): Promise<void> {
    const results = await run(api.tournament.results.query({ id }));
    if (results.ok) saveFile(`under-par-${id}.csv`, results.value.csv, 'text/csv');
  }

  return (
    <Panel title={t('organiser.title')}>
      {!isOver && !hasStarted && (
        <Button icon="pencil" onClick={() => ask('edit')}>
          {t('organiser.edit')}
        </Button>
      )}
      {!isOver && hasStarted && plan?.preset === 'league' && !nextId && (
        <Switch
          label={t('form.repeats')}
          checked={repeats}
          onChange={(to) => void run(api.tournament.configure.mutate({ id, repeats: to }))}
        />
      )}
      {hasStarted && !cancelled && (
        <Button icon="download" onClick={() => void download()}>
          {t('organiser.csv')}
        </Button>
      )}
      {!isOver && hasStarted && (
        <Button onClick={() => ask('end')}>{t('organiser.end.action')}</Button>
      )}
      {!isOver && <Button onClick={() => ask('cancel')}>{t('organiser.cancel.action')}</Button>}
      {!cancelled && <p className="soft">{t('organiser.removeNote')}</p>}
      {removed.map(({ id: playerId, name }) => (
        <Button
          key={playerId}
          icon="plus"
          onClick={() => void run(api.tournament.readmit.mutate({ id, playerId }))}
        >
          <Sentence>{t('organiser.readmit', { name: isolate(shown(name)) })}</Sentence>
        </Button>
      ))}
      {problem && <Alert>{wordsFor(problem)}</Alert>}

      {asked === 'edit' && (
        <Dialog title={t('organiser.edit')} onClose={close}>
          <TournamentForm
            tournament={tournament}
            action={t('form.save')}
            onSubmit={async (terms) => {
              const saved = await outcome(api.tournament.configure.mutate({ id, ...terms }));
              if (!saved.ok) return saved.code;
              close();
              onChange();
              return undefined;
            }}
          />
        </Dialog>
      )}
      {(asked === 'end' || asked === 'cancel') && (
        <Confirm
          title={t(`organiser.${asked}.title`)}
          note={t(`organiser.${asked}.note`)}
          action={t(`organiser.${asked}.action`)}
          cancel={t('organiser.back')}
          onConfirm={() => run(api.tournament[asked].mutate({ id }))}
          onClose={close}
        />
      )}
    </Panel>
  );
}
