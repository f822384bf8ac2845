import { RULES } from '@under-par/engine';
import type { FileFault, IllegalAction } from '@under-par/engine/replay';

/** Why a file is not a replay. Quotes are stripped of control characters, for the terminal. */
export function describeFault(fault: FileFault): string {
  const quoted = 'text' in fault ? quote(fault.text) : '';
  switch (fault.code) {
    case 'too-large':
      return 'is over 1 MB';
    case 'not-a-replay':
      return 'is not a replay: it has no heading "Under Par replay 1" with fields below it';
    case 'nul-bytes':
      return 'has NUL bytes, so it is UTF-16 with no byte-order mark, or not text; save it as UTF-8';
    case 'cut-short':
      return 'is cut short: its last line, "End", is missing';
    case 'several-replays':
      return 'holds more than one replay';
    case 'unknown-version':
      return `is a version ${fault.text} replay; this release reads version 1`;
    case 'unknown-rules':
      return `Rules: ${quoted} is not one of ${RULES.join(', ')}`;
    case 'missing-field':
      return `has no "${fault.field}:"`;
    case 'repeated-field':
      return `has "${fault.field}:" twice`;
    case 'unknown-card':
      return `${fault.field}: ${quoted} is not a card`;
    case 'repeated-card':
      return `${fault.field}: ${fault.text} is in the deal twice`;
    case 'bad-number':
      return `${fault.field}: ${quoted} is not a whole number in range`;
    case 'too-many':
      return `${fault.field}: found ${fault.found}; the most is ${fault.expected}`;
    case 'wrong-count':
      return `${fault.field}: found ${fault.found} between commas, for ${fault.expected} actions`;
    case 'illegal-action':
      return `move ${fault.number} (${quote(fault.action)}) is illegal: ${reasonOf(fault)}`;
  }
}

function reasonOf({ reason, action, card, top }: IllegalAction): string {
  return {
    'not-adjacent': `${card ?? ''} does not go on ${top ?? ''}`,
    'empty-column': `column ${action} is empty`,
    'empty-stock': 'the stock is empty',
    cleared: 'the table is already clear',
    'nothing-to-undo': 'there is nothing to undo',
    'unknown-action': 'a move is 1 to 7, d to draw, or u to undo',
  }[reason];
}

function quote(text: string): string {
  return `"${text.replace(/\p{C}/gu, '\uFFFD')}"`;
}
