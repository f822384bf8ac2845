'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useEffect, useState } from 'react';

import { learnPlayer, player } from '@/features/players/player';
import { Avatar, PlayerName } from '@/features/players/player-name';
import { RenameDialog } from '@/features/players/rename-dialog';
import { SettingsForm } from '@/features/settings/settings-form';
import { useStore } from '@/state/store';
import { Button, ButtonLink } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import type { IconName } from '@/ui/icon';

import styles from './header.module.css';
import { Logo } from './logo';

export interface MenuAction {
  readonly label: string;
  readonly icon: IconName;
  readonly disabled?: boolean;
  readonly run: () => void;
}

interface Props {
  /** Takes the brand's place on a small screen. */
  readonly title?: ReactNode;
  /** A control for the far end of a small screen's bar. */
  readonly corner?: ReactNode;
  /** What the page adds to the menu. */
  readonly actions?: readonly MenuAction[];
}

/** A constant element, so that React skips it when a move re-renders the header. */
const BRAND = (
  <Link href="/" className={styles.brand} prefetch={false} translate="no">
    <Logo />
    Under Par
  </Link>
);

/** A navigation bar on a desktop; elsewhere, a title between the menu and one control. */
export function Header({ title, corner, actions = [] }: Props): ReactNode {
  const t = useTranslations();
  const name = useStore(player)?.name;
  const [open, setOpen] = useState<'menu' | 'rename'>();
  const close = (): void => setOpen(undefined);

  const rename: MenuAction[] = name
    ? [{ label: t('player.rename'), icon: 'pencil', run: () => setOpen('rename') }]
    : [];

  return (
    <header className={styles.header} data-titled={title ? '' : undefined}>
      {BRAND}
      <Navigation className={styles.links} label={t('nav.site')} />
      <PlayerLink />
      <Button
        look="bare"
        icon="menu"
        iconOnly
        className={styles.menu}
        onClick={() => setOpen('menu')}
      >
        {t('nav.menu')}
      </Button>
      {title && <div className={styles.title}>{title}</div>}
      <div className={styles.corner}>{corner}</div>

      {open === 'menu' && (
        <Dialog title={t('nav.menu')} onClose={close}>
          <Navigation className={styles.menuLinks} label={t('nav.pages')} onFollow={close} />
          <div className={styles.actions}>
            {[...actions, ...rename].map(({ label, icon, disabled, run }) => (
              <Button
                key={label}
                icon={icon}
                disabled={disabled}
                onClick={() => {
                  close();
                  run();
                }}
              >
                {label}
              </Button>
            ))}
            <ButtonLink href="/account" icon="user" onClick={close}>
              {t(name ? 'nav.account' : 'nav.signIn')}
            </ButtonLink>
          </div>
          <SettingsForm />
        </Dialog>
      )}
      {open === 'rename' && <RenameDialog onClose={close} />}
    </header>
  );
}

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

/** Each link's name and address, and then any other addresses that belong under it. */
const PAGES = [
  ['play', '/play'],
  ['daily', '/daily', '/leaderboard'],
  ['race', '/race', '/challenge', '/tournament'],
  ['replays', '/replays', '/replay', '/review'],
  ['solver', '/solve'],
  ['howToPlay', '/how-to-play'],
] as const;

interface NavigationProps {
  readonly label: string;
  readonly className: string | undefined;
  readonly onFollow?: () => void;
}

const Navigation = memo(function Navigation({ label, className, onFollow }: NavigationProps) {
  const t = useTranslations('nav');
  const path = usePathname();
  const isUnder = (address: string): boolean => `${path}/`.startsWith(`${address}/`);
  return (
    <nav className={className} aria-label={label}>
      {PAGES.map(([name, href, ...others]) => (
        <Link
          key={name}
          href={href}
          prefetch={false}
          aria-current={[href, ...others].some(isUnder) ? 'page' : undefined}
          onClick={onFollow}
        >
          {t(name)}
        </Link>
      ))}
    </nav>
  );
});
