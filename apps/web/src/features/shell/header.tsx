'use client';

import Link from 'next/link';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { Avatar } from '@/features/players/avatar';
import { player, recallPlayer } from '@/features/players/player';
import { PlayerName } from '@/features/players/player-name';
import { RenameDialog } from '@/features/players/rename-dialog';
import { SettingsForm } from '@/features/settings/settings-form';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import type { IconName } from '@/ui/icon';

import styles from './header.module.css';
import { Logo } from './logo';
import { Navigation } from './navigation';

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

/** One element, so that React passes over it when a move redraws the header. */
const BRAND = (
  <Link href="/" className={styles.brand} prefetch={false}>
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
  useEffect(() => void recallPlayer(), []);

  const rename: MenuAction[] = name
    ? [{ label: t('player.rename'), icon: 'pencil', run: () => setOpen('rename') }]
    : [];

  return (
    <header className={styles.header} data-titled={title ? '' : undefined}>
      {BRAND}
      <Navigation className={styles.links} label={t('nav.site')} />
      {name && (
        <button type="button" className={styles.player} onClick={() => setOpen('rename')}>
          <Avatar name={name} own />
          <PlayerName name={name} />
          <span className="spoken">{t('player.rename')}</span>
        </button>
      )}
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
          {actions.length + rename.length > 0 && (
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
            </div>
          )}
          <SettingsForm />
        </Dialog>
      )}
      {open === 'rename' && <RenameDialog onClose={close} />}
    </header>
  );
}
