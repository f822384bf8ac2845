import type { TodayView } from '@under-par/protocol';

/** Something that a player can do now. */
export type Waiting = { readonly href: string } & (
  | { readonly kind: 'tournament'; readonly tournament: TodayView['tournaments'][number] }
  | { readonly kind: 'challenge'; readonly makerName: string }
  | { readonly kind: 'medal' | 'resumeMedal' }
  | { readonly kind: 'round'; readonly holes: number }
);

/** What closes soonest, or has a friend behind it, comes first. */
export function waitingIn(today: TodayView): Waiting[] {
  const { tournaments, challenges, medal, holesLeft } = today;
  const medalKind = medal === 'new' ? 'medal' : 'resumeMedal';
  return [
    ...tournaments.map((tournament): Waiting => ({
      kind: 'tournament',
      tournament,
      href: `/tournament/${tournament.id}`,
    })),
    ...challenges.map(({ id, makerName }): Waiting => ({
      kind: 'challenge',
      makerName,
      href: `/challenge/${id}`,
    })),
    ...(medal === 'done' ? [] : [{ kind: medalKind, href: '/daily/medal' } as const]),
    ...(holesLeft > 0 ? [{ kind: 'round', holes: holesLeft, href: '/daily#round' } as const] : []),
  ];
}

/** The round is for those who want more, so it never asks for attention by itself. */
export function countToDo(today: TodayView): number {
  return waitingIn(today).filter(({ kind }) => kind !== 'round').length;
}
