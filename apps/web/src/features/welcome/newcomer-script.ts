export const FIRSTS_KEY = 'under-par.firsts';

/** Runs before the first paint, so that a newcomer reads the goal while the cards are on their way. */
export const NEWCOMER_SCRIPT = `{let met;try{met=localStorage.getItem('${FIRSTS_KEY}').includes('"welcome"')}catch{}document.documentElement.toggleAttribute('data-newcomer',!met)}`;
