export {
  isContestOpen,
  isContestOpenTo,
  isOpenTo,
  openReplays,
  replaysOpenTo,
  type Viewer,
} from './access-store';
export { attemptView, isFinal, type StoredAttempt } from './attempt';
export { LogCache } from './log-cache';
export { type PackedLog, readTimedLogs } from './log-store';
export { attemptData, reinstateAttempt } from './player-data';
export { Attempts, type ContestHooks } from './service';
export {
  attemptFromRow,
  type AttemptRow,
  beginAttempts,
  claimForForks,
  closeAttempt,
  endContest,
  findAttempt,
  insertPlayed,
  reopenAttempt,
  setHidden,
  unplayedAttempt,
  updateTerms,
} from './store';
