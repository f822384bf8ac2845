'use client';

import { LEVELS } from '@under-par/engine';
import { MAX_DEAL_NUMBER } from '@under-par/solver';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useLayoutEffect, useSyncExternalStore } from 'react';

import { DeadEnd } from '@/features/shell/page-frame';
import { ButtonLink } from '@/ui/button';
import { isolate } from '@/ui/isolate';

import { dealLink, type DealRequest, type LinkError, parseLink } from './deal-id';
import { solo } from './solo';
import { SoloTable } from './solo-table';

const never = (): (() => void) => () => undefined;

let written: string | undefined;

/** Solo play, with the deal's link in the address bar. */
export function PlayPage(): ReactNode {
  const t = useTranslations('solo');
  const query = useSearchParams().toString();
  // Offline, one cached page serves every link, so the query must be read from `location`.
  const search = useSyncExternalStore(
    never,
    () => location.search,
    () => '',
  );
  const link = parseLink(search);

  useLayoutEffect(() => {
    const request = parseLink(location.search);
    // Ignore an address that this page wrote itself: the table may have moved on since.
    if (!request.ok || location.pathname + location.search === written) return;
    written = undefined;
    void solo.open(request.value);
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
  const { game, previous } = solo.store.get();
  const here = location.pathname + location.search;
  if (!game || location.pathname !== '/play' || here === dealLink(game)) return;
  // Push a history entry when a game is left unfinished, so that Back returns to it.
  const leavesGame = previous && 'deal' in previous && here === dealLink(previous.deal);
  history[leavesGame ? 'pushState' : 'replaceState'](null, '', (written = dealLink(game)));
}

function WrongLink({
  code,
  text,
  request,
}: {
  code: LinkError;
  text: string;
  request: DealRequest;
}): ReactNode {
  const t = useTranslations();
  const lead = t(`wrongLink.${code}`, {
    text: isolate(text.slice(0, 30)),
    fault: text.replace('-', '_'),
    max: MAX_DEAL_NUMBER,
  });
  const deal = request.number === undefined ? '' : `&deal=${request.number}`;
  return (
    <DeadEnd title={t('wrongLink.title')} lead={lead}>
      {LEVELS.filter((level) => code === 'unknown-level' || level === request.mode).map((level) => (
        <ButtonLink
          key={level}
          href={`/play?level=${level}${deal}`}
          look={request.mode ? 'primary' : 'plain'}
          big
        >
          {t('wrongLink.play', { level: t(`level.name.${level}`) })}
        </ButtonLink>
      ))}
    </DeadEnd>
  );
}
