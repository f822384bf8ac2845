import { expect, test } from 'vitest';

import { kindOfPage, renderedAddress } from './pages';

test.each([
  ['/', 'shared', '/'],
  ['/race', 'shared', '/race'],
  ['/race/ABCDEF', 'shared', '/race/-'],
  ['/race/ABCDEF).?from=chat/x', 'shared', '/race/-?from=chat/x'],
  ['/race/ghost/1', 'shared', '/race/ghost/1'],
  ['/replays?by=ann', 'shared', '/replays?by=ann'],
  ['/daily?day=2030-06-12', 'shared', '/daily?day=2030-06-12'],
  ['/daily/2030-06-12/1', 'shared', '/daily/2030-06-12/1'],
  ['/race/now', 'shared', '/race/now'],
  ['/daily?by=ann', 'live', '/daily?by=ann'],
  ['/daily?day=2030-06-12&by=ann', 'live', '/daily?day=2030-06-12&by=ann'],
  ['/replay/1?to=/picture', 'live', '/replay/1?to=/picture'],
  ['/replay/1/picture?v=Ann', 'picture', '/replay/1/picture?v=Ann'],
  ['/daily/2030-06-12/card/ann', 'picture', '/daily/2030-06-12/card/ann'],
])('%s is %s, and is rendered as %s', (address, kind, rendered) => {
  expect([kindOfPage(address), renderedAddress(address)]).toEqual([kind, rendered]);
});
