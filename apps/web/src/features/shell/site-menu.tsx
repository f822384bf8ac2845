import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { player } from '@/features/players/player';
import { SiteSettings } from '@/features/settings/settings-form';
import { TodayCount, TodayDialog } from '@/features/today/on-demand';
import { useStore } from '@/state/store';
import { Button, ButtonLink } from '@/ui/button';
import rowStyles from '@/ui/button-row.module.css';
import { Dialog } from '@/ui/dialog';
import { Icon, type IconName } from '@/ui/icon';

import { type Place, placeOf, PLACES } from './places';
import styles from './site-menu.module.css';
import { SmallPrint } from './small-print';

interface Props {
  readonly open: boolean;
  /** The bar shows them itself, except over a small table. */
  readonly withPlaces: boolean;
  readonly onClose: () => void;
}

const ICONS: Record<Place, IconName> = {
  play: 'flag',
  race: 'play',
  daily: 'calendar',
  learn: 'hint',
  boards: 'chart',
};

export function SiteMenu({ open, withPlaces, onClose }: Props): ReactNode {
  const t = useTranslations('nav');
  const self = useStore(player);
  const here = placeOf(usePathname());
  const [showsToday, setShowsToday] = useState(false);
  if (showsToday) return <TodayDialog onClose={() => setShowsToday(false)} />;
  if (!open) return null;
  return (
    <Dialog title="Under Par" onClose={onClose}>
      {withPlaces && (
        <nav className={styles.places} aria-label={t('pages')}>
          {PLACES.map(([place, href]) => (
            <Link
              key={place}
              href={href}
              prefetch={false}
              aria-current={place === here ? 'page' : undefined}
              onClick={onClose}
            >
              <Icon name={ICONS[place]} />
              <b>{t(`place.${place}`)}</b> <small>{t(`holds.${place}`)}</small>
            </Link>
          ))}
        </nav>
      )}
      <div className={rowStyles.row}>
        <Button
          icon="calendar"
          onClick={() => {
            onClose();
            setShowsToday(true);
          }}
        >
          {t('today')} <TodayCount />
        </Button>
        <ButtonLink href="/account" icon="user" onClick={onClose}>
          {t(self ? 'account' : 'signIn')}
        </ButtonLink>
        {self?.moderator && (
          <ButtonLink href="/admin" icon="hidden" onClick={onClose}>
            {t('admin')}
          </ButtonLink>
        )}
      </div>
      <SiteSettings />
      <SmallPrint onFollow={onClose} />
    </Dialog>
  );
}
