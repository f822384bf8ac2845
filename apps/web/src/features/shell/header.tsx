'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useEffect, useState } from 'react';

import { learnPlayer, player } from '@/features/players/player';
import { Avatar, PlayerName } from '@/features/players/player-name';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { onDemand } from '@/ui/on-demand';

import styles from './header.module.css';
import { Logo } from './logo';
import { placeOf, PLACES } from './places';

interface Props {
  /** A table's. On a small screen it takes the place of the brand and the five places. */
  readonly title?: ReactNode;
  /** Controls beside that title. */
  readonly corner?: ReactNode;
  /** The button of a table's own menu. */
  readonly menu?: ReactNode;
}

const SiteMenu = onDemand(async () => (await import('./site-menu')).SiteMenu);

/** A constant element, so that React skips it when a move re-renders the header. */
const BRAND = (
  <Link href="/" className={styles.brand} prefetch={false} translate="no">
    <Logo />
    Under Par
  </Link>
);

/** The site's bar. A small table has no room for the five places, so there they head the site's menu. */
export function Header({ title, corner, menu }: Props): ReactNode {
  return (
    <header className={styles.header} data-titled={title ? '' : undefined}>
      {BRAND}
      <Places />
      <PlayerLink />
      <SiteButton withPlaces={Boolean(title)} />
      {title && <div className={styles.title}>{title}</div>}
      {corner && <div className={styles.corner}>{corner}</div>}
      {menu && <div className={styles.menu}>{menu}</div>}
    </header>
  );
}

const SiteButton = memo(function SiteButton({ withPlaces }: { withPlaces: boolean }) {
  const t = useTranslations('nav');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        look="bare"
        icon="menu"
        iconOnly
        className={styles.site}
        onClick={() => setOpen(true)}
      >
        {t('menu')}
      </Button>
      <SiteMenu open={open} withPlaces={withPlaces} onClose={() => setOpen(false)} />
    </>
  );
});

/** Links to the account. Hidden until the player is known, so that "Sign in" never flashes. */
const PlayerLink = memo(function PlayerLink() {
  const t = useTranslations();
  const self = useStore(player);
  const [asked, setAsked] = useState(false);
  useEffect(() => void learnPlayer().then(() => setAsked(true)), []);
  if (!self && !asked) return null;
  return (
    <Link href="/account" prefetch={false} className={styles.player}>
      {self ? (
        <>
          <Avatar name={self.name} own />
          <PlayerName name={self.name} />{' '}
          {self.username === null && <span className={styles.guest}>{t('player.guest')}</span>}{' '}
          <span className="spoken">{t('nav.account')}</span>
        </>
      ) : (
        t('nav.signIn')
      )}
    </Link>
  );
});

const Places = memo(function Places() {
  const t = useTranslations('nav');
  const here = placeOf(usePathname());
  return (
    <nav className={styles.links} aria-label={t('site')}>
      {PLACES.map(([place, href]) => (
        <Link
          key={place}
          href={href}
          prefetch={false}
          aria-current={place === here ? 'page' : undefined}
        >
          {t(`place.${place}`)}
        </Link>
      ))}
    </nav>
  );
});
