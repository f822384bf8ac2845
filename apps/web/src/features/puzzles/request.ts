import { type NextPuzzleInput, PUZZLE_THEMES } from '@under-par/protocol';

/** Which puzzles a page plays: one from a link, a streak, or rated ones of any theme or of one. */
export interface PuzzleRequest extends NextPuzzleInput {
  readonly id?: string | undefined;
}

export function parseRequest(search: string): PuzzleRequest {
  const query = new URLSearchParams(search);
  const id = query.get('id')?.trim();
  if (id) return { id };
  if (query.has('streak')) return { streak: true };
  return { theme: PUZZLE_THEMES.find((theme) => theme === query.get('theme')) };
}

/** It is all in the query, so that one stored page serves every link offline. */
export function puzzlesHref({ id, streak, theme }: PuzzleRequest): string {
  const query = id ? `?id=${id}` : streak ? '?streak' : theme ? `?theme=${theme}` : '';
  return `/puzzles${query}`;
}
