import { isLevel } from '@under-par/engine';
import { type BrowseInput, REPLAY_LIMITS } from '@under-par/protocol';

/** Reads the filter from a link's query. Invalid values are ignored. */
export function parseFilter(query: URLSearchParams): BrowseInput {
  const level = query.get('level')?.toLowerCase() ?? '';
  const page = Number.parseInt(query.get('page') ?? '', 10);
  return {
    order: query.get('order') === 'best' ? 'best' : 'recent',
    level: isLevel(level) ? level : undefined,
    playerId: /^[\w-]{1,64}/.exec(query.get('player') ?? '')?.[0],
    page: page > 0 ? Math.min(page, REPLAY_LIMITS.pages) : 1,
  };
}

export function browseLink({ order, level, playerId, page = 1 }: Partial<BrowseInput>): string {
  const query = new URLSearchParams({
    ...(order === 'best' && { order }),
    ...(level && { level }),
    ...(playerId && { player: playerId }),
    ...(page > 1 && { page: String(page) }),
  }).toString();
  return `/replays${query && '?'}${query}`;
}
