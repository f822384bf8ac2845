import { api } from '@/api/client';
import type { Coach } from '@/features/coach/coach';

const ASK_AGAIN_MS = 2000;

/**
 * A coach for a Medal's review, which fetches the server's exact verdicts on its line. Any other
 * task, and a Medal that no longer counts, is left to `fallback`.
 */
export function storedCoach(medal: { id: string; line: string }, fallback: Coach): Coach {
  return async (task, input, options) => {
    const isOwnLine = input.position.line === '' && 'line' in input && input.line === medal.line;
    while (isOwnLine) {
      options.signal.throwIfAborted();
      const review = await api.medal.review.query({ id: medal.id }).catch(() => undefined);
      if (review === undefined) break;
      if (review) return review as never;
      await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    }
    return fallback(task, input, options);
  };
}
