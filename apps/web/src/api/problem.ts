import { LIMITS, type RefusalCode } from '@under-par/protocol';
import { useTranslations } from 'next-intl';

/** Why a request came to nothing: the server's refusal, or no answer at all. */
export type Problem = RefusalCode | 'unreachable';

/** Turns a code into words in the player's language. */
export function useProblemWords(): (problem: Problem) => string {
  const t = useTranslations('problem');
  return (problem) =>
    t(problem, {
      nameLength: LIMITS.nameLength,
      seats: LIMITS.seatsInRoom,
      members: LIMITS.membersInRoom,
      challengers: LIMITS.playersInChallenge,
    });
}
