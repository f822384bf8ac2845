import { LIMITS, RATES, type RefusalCode } from '@under-par/protocol';
import { useTranslations } from 'next-intl';

import { Store } from '@/state/store';

/** The latest refusal of any call. Others than the caller may need it, as after a sign-out. */
export const lastRefusal = new Store<RefusalCode | undefined>(undefined);

/** The wait that the server asked for when it last said `rate-limited`. */
export const waitSeconds = new Store<number>(RATES.calls.seconds);

/** Why a request failed: the server's refusal, no answer, or a cookie that was not kept. */
export type Problem = RefusalCode | 'unreachable' | 'cookies-blocked';

export type Temporary = Extract<Problem, 'unreachable' | 'server-error' | 'rate-limited'>;

/** Whether the same request may work later. */
export function isTemporary(problem: Problem): problem is Temporary {
  return problem === 'unreachable' || problem === 'server-error' || problem === 'rate-limited';
}

/** Turns a code into words in the player's language. */
export function useProblemWords(): (problem: Problem) => string {
  const t = useTranslations('problem');
  return (problem) => {
    const seconds = problem === 'too-many-reactions' ? RATES.reactions.seconds : waitSeconds.get();
    return t(problem, {
      nameLength: LIMITS.nameLength,
      seats: LIMITS.seatsInRoom,
      members: LIMITS.membersInRoom,
      challengers: LIMITS.playersInChallenge,
      entrants: LIMITS.playersInTournament,
      holes: LIMITS.holesInTournament,
      holeSeconds: LIMITS.minHoleSeconds,
      days: LIMITS.daysOfTournament,
      blocks: LIMITS.blocksOfPlayer,
      seconds,
      minutes: seconds < 60 ? 0 : Math.ceil(seconds / 60),
    });
  };
}
