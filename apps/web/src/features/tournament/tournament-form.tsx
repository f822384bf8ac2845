import { type Level, LEVELS, RULES_OF_LEVEL } from '@under-par/engine';
import {
  type CreateTournamentInput,
  type Plan,
  type Preset,
  PRESET_RULES,
  PRESETS,
  type TournamentView,
  usuallyCounted,
} from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { type Problem, useProblemWords } from '@/api/problem';
import { Field, Form } from '@/ui/form';
import { Segments } from '@/ui/segments';
import { Switch } from '@/ui/switch';

import styles from './tournament.module.css';
import { localZone } from './words';

interface Props {
  /** The tournament that is being changed, if it is not a new one. */
  readonly tournament?: TournamentView;
  readonly firstPreset?: Preset;
  readonly action: string;
  readonly onSubmit: (terms: CreateTournamentInput) => Promise<Problem | undefined>;
  /** Further fields. */
  readonly children?: ReactNode;
}

const FIVE_MINUTES_MS = 5 * 60_000;

/** A time on this device's wall clock, as a `datetime-local` field takes it. */
function wallClockOf(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** A round time that is five to ten minutes away. */
function soon(): Date {
  return new Date((Math.ceil(Date.now() / FIVE_MINUTES_MS) + 1) * FIVE_MINUTES_MS);
}

/** A league that began today would have started, and could not be changed. */
function tomorrow(): Date {
  const time = soon();
  time.setDate(time.getDate() + 1);
  return time;
}

/** A name, a preset and a start. All else has a usual value, and is folded away. */
export function TournamentForm(props: Props): ReactNode {
  const { tournament, firstPreset = 'lunch', action, onSubmit, children } = props;
  const t = useTranslations();
  const wordsFor = useProblemWords();
  const given = tournament?.plan;
  const [preset, setPreset] = useState(given?.preset ?? firstPreset);
  const [span, setSpan] = useState(given?.span ?? 'week');
  const [level, setLevel] = useState<Level>(tournament?.level ?? 'medium');
  const [chosenUndo, setUndo] = useState(tournament?.undo);
  const [repeats, setRepeats] = useState(tournament?.repeats ?? false);
  const [usualStarts] = useState(() => ({
    soon: wallClockOf(soon()),
    league: wallClockOf(tomorrow()),
  }));
  const [chosenStart, setStart] = useState(() => {
    const time = tournament && wallClockOf(new Date(tournament.startsAt));
    // A league's start is a day alone.
    return given && time ? given.start + time.slice(given.start.length) : time;
  });
  const timeZone = given?.timeZone ?? localZone();
  const rules = PRESET_RULES[preset];
  const undo = chosenUndo ?? rules.undo;
  const isLeague = preset === 'league';
  const start = chosenStart ?? usualStarts[isLeague ? 'league' : 'soon'];
  // Another preset's sizes would make no sense for this one.
  const kept = given?.preset === preset && (given.span ?? 'week') === span ? tournament : undefined;
  const usual = kept && usuallyCounted(kept.plan, kept.holes.length);

  async function submit(field: (name: string) => string | null): Promise<string | undefined> {
    const count = (name: string): number | undefined =>
      field(name) ? Number(field(name)) : undefined;
    const sizes = { holeCount: count('holeCount'), minutes: count('minutes') };
    const plan: Plan = { preset, start: field('start') ?? '', timeZone, span, ...sizes };
    const name = field('name') ?? '';
    const problem = await onSubmit({ name, level, undo, plan, repeats, counted: count('counted') });
    return problem && wordsFor(problem);
  }

  const size = (
    name: string,
    label: string,
    value: number | undefined,
    placeholder?: number,
  ): ReactNode => (
    <Field
      key={`${name} ${preset} ${span}`}
      {...{ name, label }}
      type="number"
      inputMode="numeric"
      required={false}
      defaultValue={value}
      placeholder={placeholder?.toString() ?? t('tournament.form.usual')}
    />
  );

  return (
    <Form action={action} onSubmit={submit}>
      <Field
        name="name"
        label={t('tournament.form.name')}
        placeholder={t('tournament.form.example')}
        defaultValue={tournament?.name}
        autoCapitalize="sentences"
        autoComplete="off"
      />
      <Segments
        label={t('tournament.form.preset')}
        options={PRESETS}
        value={preset}
        nameOf={(option) => t(`tournament.form.presets.${option}`)}
        onChange={setPreset}
      />
      <p className="soft">{t(`tournament.form.about.${preset}`)}</p>
      <Field
        name="start"
        type={isLeague ? 'date' : 'datetime-local'}
        label={t(`tournament.form.${isLeague ? 'firstDay' : 'start'}`)}
        note={t('tournament.form.zone', { zone: timeZone.replaceAll('_', ' ') })}
        value={isLeague ? start.slice(0, 10) : start}
        onChange={({ target: { value } }) =>
          setStart(value && value + (start.slice(value.length) || (isLeague ? 'T12:00' : '')))
        }
      />
      {isLeague && (
        <>
          <Segments
            label={t('tournament.form.span')}
            options={['week', 'month'] as const}
            value={span}
            nameOf={(option) => t(`tournament.form.spans.${option}`)}
            onChange={setSpan}
          />
          <Switch
            label={t('tournament.form.repeats')}
            note={t('tournament.form.repeatsNote')}
            checked={repeats}
            onChange={setRepeats}
          />
        </>
      )}
      {children}
      <details className={styles.more} open={tournament !== undefined}>
        <summary>{t('tournament.form.more')}</summary>
        <div>
          <Segments
            label={t('level.label')}
            note={t(`rules.line.${RULES_OF_LEVEL[level]}`)}
            options={LEVELS}
            value={level}
            nameOf={(option) => t(`level.name.${option}`)}
            onChange={setLevel}
          />
          <Switch
            label={t('noUndo.name')}
            note={t('noUndo.note')}
            checked={!undo}
            onChange={(isOff) => setUndo(!isOff)}
          />
          {size(
            'holeCount',
            t('tournament.form.holeCount'),
            kept?.plan?.holeCount,
            'holeCount' in rules ? rules.holeCount : undefined,
          )}
          {size(
            'counted',
            t('tournament.form.counted'),
            kept?.counted === usual ? undefined : kept?.counted,
          )}
          {preset !== 'league' &&
            size(
              'minutes',
              t(`tournament.form.minutes.${preset}`),
              kept?.plan?.minutes,
              PRESET_RULES[preset].minutes,
            )}
        </div>
      </details>
    </Form>
  );
}
