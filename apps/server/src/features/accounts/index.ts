export { type Auth, createAuth } from './auth';
export { PlayerLifecycle } from './lifecycle';
export { Accounts, type SignInResult } from './service';
export { type Caller, Sessions, type SignedIn } from './sessions';
export { accountData, deleteExpired, deleteUsers } from './store';
