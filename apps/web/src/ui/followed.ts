import type { MouseEventHandler } from 'react';

/** For a dialog of links, which would stay open over one that leads to the same page. A key clicks too. */
export function onLinkFollowed(close: () => void): MouseEventHandler {
  return ({ target }) => {
    if (target instanceof Element && target.closest('a')) close();
  };
}
