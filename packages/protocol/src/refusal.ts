/** Every refusal code, with the HTTP status that it has when a procedure gives it. */
export const REFUSALS = {
  'bad-input': 400,
  'too-large': 413,
  'not-json': 415,
  'unknown-request': 404,
  'foreign-origin': 403,
  'rate-limited': 429,
  'too-many-sockets': 429,
  outdated: 409,
  'no-player': 401,
  'server-error': 500,

  'name-blank': 400,
  'name-too-long': 400,
  'name-hidden-characters': 400,
  'name-not-allowed': 400,

  'unknown-player': 404,
  'bad-username': 400,
  'username-taken': 409,
  'bad-password': 400,
  'wrong-password': 401,
  'wrong-recovery-code': 401,
  'unknown-code': 404,
  'has-account': 409,
  'no-account': 403,
  'both-played': 409,

  'unknown-day': 404,
  'unknown-hole': 400,
  'day-closed': 409,
  'hole-closed': 403,
  'bad-cursor': 400,

  'unknown-room': 404,
  'room-full': 409,
  'not-member': 403,
  'not-host': 403,
  'not-owner': 403,
  'too-many-rooms': 409,
  'club-full': 409,
  'unknown-member': 404,
  'cannot-remove': 403,
  removed: 403,
  'no-racers': 409,
  'too-many-reactions': 429,

  'not-waiting': 409,

  'unknown-challenge': 404,
  'challenge-expired': 409,
  'challenge-full': 409,
  'not-begun': 403,

  'unknown-attempt': 404,
  'not-your-attempt': 403,
  'too-early': 409,
  'attempt-final': 409,
  'attempt-full': 409,
  'no-undo': 409,
  stale: 409,
  'illegal-move': 400,
  'unseen-card': 400,

  'unknown-replay': 404,
  'replay-closed': 403,

  'other-player': 409,
  'history-full': 409,
} as const;

export type RefusalCode = keyof typeof REFUSALS;
