/** What an attempt is at. */
export type ContestKind = 'race' | 'hole' | 'medal' | 'challenge' | 'tournament' | 'shared';

/** Every decision that differs between kinds of contest. Only code about one kind names it. */
interface ContestRules {
  /** The server dealt it and timed it, so its results can be ranked. Others are self-reported. */
  readonly ranked: boolean;
  /** Players who have finished their own attempt see the others' replays before the contest ends. */
  readonly opensToFinishers: boolean;
  /** Each line that clears or gets stuck is a result at once, while the attempt goes on. */
  readonly countsEachLine: boolean;
  /** A deleted player's attempt stays, without its moves, because others' places rest on it. */
  readonly outlivesPlayer: boolean;
  /** Everyone starts at the same moment, so of two merged players' attempts the better counts. */
  readonly startsTogether: boolean;
  /** Its id still lets people in after its replays have opened, so they do not name it. */
  readonly idIsSecret: boolean;
}

export const CONTEST_RULES: Readonly<Record<ContestKind, ContestRules>> = {
  race: {
    ranked: true,
    opensToFinishers: false,
    countsEachLine: false,
    outlivesPlayer: true,
    startsTogether: true,
    idIsSecret: false,
  },
  hole: {
    ranked: true,
    opensToFinishers: true,
    countsEachLine: true,
    outlivesPlayer: false,
    startsTogether: false,
    idIsSecret: false,
  },
  medal: {
    ranked: true,
    opensToFinishers: true,
    countsEachLine: false,
    outlivesPlayer: false,
    startsTogether: false,
    idIsSecret: false,
  },
  challenge: {
    ranked: true,
    opensToFinishers: true,
    countsEachLine: false,
    outlivesPlayer: true,
    startsTogether: false,
    idIsSecret: false,
  },
  tournament: {
    ranked: true,
    opensToFinishers: true,
    countsEachLine: false,
    outlivesPlayer: false,
    startsTogether: false,
    idIsSecret: true,
  },
  shared: {
    ranked: false,
    opensToFinishers: false,
    countsEachLine: false,
    outlivesPlayer: false,
    startsTogether: false,
    idIsSecret: false,
  },
};

/** The kinds of contest for which a rule has this value. */
export function contestsWhere(rule: keyof ContestRules, value = true): ContestKind[] {
  return (Object.keys(CONTEST_RULES) as ContestKind[]).filter(
    (kind) => CONTEST_RULES[kind][rule] === value,
  );
}

/** False for a kind that a newer server has sent, so that an old page still draws. */
export function isSelfReported(kind: ContestKind): boolean {
  return contestsWhere('ranked', false).includes(kind);
}
