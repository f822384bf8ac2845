import { LANGUAGES, LOCALES } from '@under-par/protocol';
import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, startTransition, useOptimistic } from 'react';

import { rememberLocale } from '@/i18n/chosen-locale';
import { useStore } from '@/state/store';
import { Segments } from '@/ui/segments';
import { Switch } from '@/ui/switch';

import { type Settings, settings, THEMES } from './settings';

type Flag = Exclude<keyof Settings, 'theme'>;

const TABLE_FLAGS = ['highlight', 'sound', 'leftHanded', 'reduceMotion', 'shortcuts'] as const;
const SOLO_FLAGS = ['clock', 'light'] as const;

export function SiteSettings(): ReactNode {
  const t = useTranslations('settings');
  const { theme } = useStore(settings);
  return (
    <>
      <LanguageChoice />
      <Segments
        label={t('theme')}
        options={THEMES}
        value={theme}
        nameOf={(option) => t(`themes.${option}`)}
        onChange={(option) => settings.patch({ theme: option })}
      />
    </>
  );
}

export function TableSettings({ isSolo }: { isSolo: boolean }): ReactNode {
  const t = useTranslations('settings');
  return (
    <fieldset>
      <legend className="label">{t('table')}</legend>
      {[...TABLE_FLAGS, ...(isSolo ? SOLO_FLAGS : [])].map((flag) => (
        <SettingSwitch key={flag} flag={flag} />
      ))}
    </fieldset>
  );
}

export function SettingSwitch({ flag }: { flag: Flag }): ReactNode {
  const t = useTranslations('settings');
  const checked = useStore(settings)[flag];
  return (
    <Switch
      label={t(`flags.${flag}`)}
      note={
        flag === 'noUndo' || flag === 'light' || flag === 'checkedOnly'
          ? t(`notes.${flag}`)
          : undefined
      }
      checked={checked}
      onChange={(value) => settings.patch({ [flag]: value })}
    />
  );
}

function LanguageChoice(): ReactNode {
  const t = useTranslations('settings');
  const router = useRouter();
  const [locale, showLocale] = useOptimistic(useLocale());
  return (
    <Segments
      label={t('language')}
      options={LOCALES}
      value={locale}
      nameOf={(option) => LANGUAGES[option]}
      onChange={(option) =>
        startTransition(async () => {
          showLocale(option);
          await rememberLocale(option);
          startTransition(() => router.refresh());
        })
      }
    />
  );
}
