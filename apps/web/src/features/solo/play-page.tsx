'use client';

import { LEVELS } from '@under-par/engine';
import { MAX_DEAL_NUMBER } from '@under-par/solver';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useLayoutEffect, useSyncExternalStore } from 'react';

import { DeadEnd } from '@/features/shell/dead-end';
import { ButtonLink } from '@/ui/button';
import { isolate } from '@/ui/isolate';

import { dealLink, type LinkError, parseLink, type Wish } from './deal-id';
import { solo } from './solo';
import { SoloTable } from './solo-table';

const never = (): (() => void) => () => undefined;

let written: string | undefined;

/** Solo play, with the deal's link in the address bar. */
export function PlayPage(): ReactNode {
  const t = useTranslations('solo');
  const query = useSearchParams().toString();
  // Offline, one stored page stands in for every link, so only the browser knows the real query.
  const search = useSyncExternalStore(
    never,
    () => location.search,
    () => '',
  );
  const link = parseLink(search);

  useLayoutEffect(() => {
    const wish = parseLink(location.search);
    // A link that this page wrote itself asks for nothing, and may already be behind the table.
    if (!wish.ok || location.pathname + location.search === written) return;
    written = undefined;
    void solo.open(wish.value);
    showLink();
  }, [query]);
  useEffect(
    () => (link.ok ? solo.store.subscribe(() => setTimeout(showLink)) : undefined),
    [link.ok],
  );

  useEffect(() => () => void (written = undefined), []);

  if (!link.ok) return <WrongLink {...link} />;
  return (
    <SoloTable>
      <h1 className="spoken">{t('title')}</h1>
    </SoloTable>
  );
}

function showLink(): void {
  const { game, parting } = solo.store.get();
  const here = location.pathname + location.search;
  if (!game || location.pathname !== '/play' || here === dealLink(game)) return;
  // Back then returns to the game that was left unfinished.
  const leavesGame = parting && 'deal' in parting && here === dealLink(parting.deal);
  history[leavesGame ? 'pushState' : 'replaceState'](null, '', (written = dealLink(game)));
}

function WrongLink({ code, text, wish }: { code: LinkError; text: string; wish: Wish }): ReactNode {
  const t = useTranslations();
  const lead = t(`wrongLink.${code}`, {
    text: isolate(text.slice(0, 30)),
    fault: text.replace('-', '_'),
    max: MAX_DEAL_NUMBER,
  });
  const deal = wish.number === undefined ? '' : `&deal=${wish.number}`;
  return (
    <DeadEnd title={t('wrongLink.title')} lead={lead}>
      {LEVELS.filter((level) => code === 'unknown-level' || level === wish.mode).map((level) => (
        <ButtonLink
          key={level}
          href={`/play?level=${level}${deal}`}
          prefetch={false}
          look={wish.mode ? 'primary' : 'plain'}
          big
        >
          {t('wrongLink.play', { level: t(`level.name.${level}`) })}
        </ButtonLink>
      ))}
    </DeadEnd>
  );
}
