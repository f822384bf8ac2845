import { isTemporary, type Problem } from '@/api/problem';

export type Answer = { readonly ok: true } | { readonly ok: false; readonly code: Problem };

/**
 * Repeats a request that is safe to repeat until the server accepts or refuses it. `pause` is given
 * each temporary problem, and resolves when it is time to try again. If the signal aborts, the last
 * failure is the answer.
 */
export async function retry<Given extends Answer>(
  request: () => Promise<Given>,
  pause: (problem: Problem) => Promise<void>,
  signal?: AbortSignal,
): Promise<Given> {
  for (;;) {
    const answer = await request();
    if (answer.ok || !isTemporary(answer.code)) return answer;
    if (!signal?.aborted) await pause(answer.code);
    if (signal?.aborted) return answer;
  }
}
