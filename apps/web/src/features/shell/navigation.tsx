import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { memo } from 'react';

/** Each link's name and address, and then any other addresses that belong under it. */
const PAGES = [
  ['play', '/play'],
  ['daily', '/daily', '/leaderboard'],
  ['race', '/race', '/challenge'],
  ['replays', '/replays', '/replay', '/review'],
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
