import { getUntypedClient } from '@trpc/client';
import useSWR, { mutate, preload } from 'swr';

import { onPlayerChange } from '@/features/players/player';

import { api, outcome } from './client';
import { isTemporary, type Problem, type Temporary } from './problem';

type Api = typeof api;

/** One member for each of the API's queries. */
type ApiQuery = {
  [Router in keyof Api & string]: {
    [Name in keyof Api[Router] & string]: Api[Router][Name] extends {
      query: (input: infer Input) => Promise<infer Output>;
    }
      ? { path: `${Router}.${Name}`; input: Input; output: Output }
      : never;
  }[keyof Api[Router] & string];
}[keyof Api & string];

/** The same by path, such as `daily.round`. */
type Queries = { [One in ApiQuery as One['path']]: One };

export interface Query<Value> {
  /** The latest answer. It stays while later requests fail. */
  readonly data: Value | undefined;
  readonly problem: Problem | undefined;
}

interface Options<Value> {
  /** How often to ask again while the tab is visible. */
  readonly everyMs?: number;
  /** Whatever the answer depends on besides the input. No answer is reused in another scope. */
  readonly scope?: unknown;
  /** Shows the last answer, of any scope, until the next comes. */
  readonly keepsLast?: boolean;
  /** For an answer that several parts of a page ask for: how long one request serves them all. */
  readonly sharedMs?: number;
  readonly onAnswer?: (answer: Value) => void;
}

/** In place of an input: there is nothing to ask yet. */
export const SKIP = Symbol('skip');

const RETRY_MS = 3000;

class Failure extends Error {
  constructor(readonly problem: Problem) {
    super(problem);
  }
}

/** Asks the server, and again when the tab comes back. Answers are cached by path and input. */
export function useQuery<Path extends keyof Queries>(
  path: Path,
  input: Queries[Path]['input'] | typeof SKIP,
  {
    everyMs = 0,
    scope,
    keepsLast = false,
    sharedMs = 0,
    onAnswer,
  }: Options<Queries[Path]['output']> = {},
): Query<Queries[Path]['output']> {
  const { data, error } = useSWR<Queries[Path]['output'], Failure>(
    input === SKIP ? null : keyOf(path, input, scope),
    async () => {
      const result = await outcome(getUntypedClient(api).query(path, input));
      if (!result.ok) throw new Failure(result.code);
      return result.value as Queries[Path]['output'];
    },
    {
      refreshInterval: everyMs,
      keepPreviousData: keepsLast,
      // An answer from a moment ago may be from before the player's last move.
      dedupingInterval: sharedMs,
      focusThrottleInterval: 1000,
      onSuccess: (answer) => onAnswer?.(answer),
      onErrorRetry({ problem }, _key, _config, ask, options) {
        if (isTemporary(problem)) setTimeout(() => void ask(options), RETRY_MS);
      },
    },
  );
  return { data, problem: error?.problem };
}

/** Saves a query its next request, by giving it an answer that has just come another way. */
export function prefill<Path extends keyof Queries>(
  path: Path,
  input: Queries[Path]['input'],
  answer: Queries[Path]['output'],
): void {
  void preload(keyOf(path, input), () => answer);
}

/** Gives a query that is on the page a newer answer, which the server has pushed. */
export function update<Path extends keyof Queries>(
  path: Path,
  input: Queries[Path]['input'],
  answer: Record<keyof Queries[Path]['output'], unknown>,
): void {
  void mutate(keyOf(path, input), answer, { revalidate: false });
}

/** Asks these queries again, or all on the page. Their answers stay until the new ones come. */
export async function refetch(...paths: (keyof Queries)[]): Promise<void> {
  const matches = (key: unknown): boolean =>
    Array.isArray(key) && paths.some((path) => path === key[0]);
  await mutate((key) => paths.length === 0 || matches(key));
}

/** Whether the server refused for good, so that an earlier answer must not stay on the page. */
export function isRefused(problem: Problem | undefined): problem is Exclude<Problem, Temporary> {
  return problem !== undefined && !isTemporary(problem);
}

function keyOf(path: string, input: unknown, scope?: unknown): unknown[] {
  return [path, input, scope];
}

onPlayerChange((before, after) => {
  // What one player was told must not be shown to the next.
  if (before && before.id !== after?.id) void mutate(() => true, undefined);
  else void refetch();
});
