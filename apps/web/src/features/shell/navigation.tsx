import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { memo } from 'react';

const PAGES = [
  ['play', '/play'],
  ['daily', '/daily'],
  ['race', '/race'],
  ['replays', '/replays'],
  ['solver', '/solve'],
  ['howToPlay', '/how-to-play'],
] as const;

interface Props {
  readonly label: string;
  readonly className: string | undefined;
  readonly onFollow?: () => void;
}

export const Navigation = memo(function Navigation({ label, className, onFollow }: Props) {
  const t = useTranslations('nav');
  const path = usePathname();
  return (
    <nav className={className} aria-label={label}>
      {PAGES.map(([name, href]) => (
        <Link
          key={name}
          href={href}
          prefetch={false}
          aria-current={`${path}/`.startsWith(`${href}/`) ? 'page' : undefined}
          onClick={onFollow}
        >
          {t(name)}
        </Link>
      ))}
    </nav>
  );
});
