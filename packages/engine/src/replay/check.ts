import { act, type Attempt, startAttempt } from '../attempt';
import type { Deal } from '../deal';
import { topCard } from '../position';
import { ok, type Ok } from '../result';
import type { IllegalAction } from './file-fault';
import { attemptOf, cardOf, moveAt, type Replay } from './replay';

/** What a log amounts to, or the first of its actions that the rules do not allow. */
export function checkLog(replay: Replay): Ok<Attempt<Deal>> | ({ ok: false } & IllegalAction) {
  const { rules, deal, actions } = replay;
  const played = act(startAttempt(rules, deal), actions, 0);
  if (played.ok) return ok(played.value);
  const { code: reason, index } = played;
  if (reason === 'unseen-card') throw new Error('A replay has no unseen cards');
  const { position } = attemptOf({ rules, deal, actions: actions.slice(0, index) });
  const move = moveAt(actions, index);
  return {
    ok: false,
    code: 'illegal-action',
    number: index + 1,
    action: String.fromCodePoint(actions.codePointAt(index) ?? 0),
    reason,
    card: move && cardOf(position, move),
    top: topCard(position),
  };
}
