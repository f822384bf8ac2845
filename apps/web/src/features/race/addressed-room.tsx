'use client';

import { usePathname } from 'next/navigation';
import { type ReactNode, useCallback, useState } from 'react';

import { PlayerGate } from '@/features/players/player-gate';

import { RoomPage } from './room-page';

/** The room that the address names. The server renders this page without knowing which. */
export function AddressedRoom(): ReactNode {
  const named = readable(usePathname().replace('/race/', ''));
  // Every code that the open room has had. Only an address with another code opens another room.
  const [codes, setCodes] = useState<readonly [string, ...string[]]>([named]);
  if (!codes.includes(named)) setCodes([named]);

  const showCode = useCallback(
    (code: string) => {
      const path = `/race/${code}`;
      if (location.pathname === path) return;
      setCodes((known) => [...known, code]);
      history.replaceState(null, '', path);
    },
    [setCodes],
  );

  return (
    <PlayerGate key={codes[0]}>
      <RoomPage code={codes[0]} onTrueCode={showCode} />
    </PlayerGate>
  );
}

/** The code without any punctuation that a chat program has appended to the link. */
function readable(segment: string): string {
  return segment
    .replace(/%[\dA-F]{2}/gi, '')
    .replace(/[^\w-]/g, '')
    .slice(0, 24);
}
