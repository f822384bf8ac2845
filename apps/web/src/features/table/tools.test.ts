import { expect, test } from 'vitest';

import { commandOf } from './tools';

function press(stroke: string, code: string, shortcuts = true) {
  const held = (name: string) => stroke.includes(`${name}+`);
  const key = stroke.replace(/\w+\+/g, '');
  const modifiers = { ctrlKey: held('Ctrl'), metaKey: held('Cmd'), altKey: held('Alt') };
  return commandOf({ key, code, shiftKey: held('Shift'), ...modifiers }, shortcuts);
}

test.each([
  ['3', 'Digit3', '3'],
  ['"', 'Digit3', '3'],
  ['Shift+3', 'Digit3', '3'],
  ['è', 'Digit7', '7'],
  ['4', 'Numpad4', '4'],
  ['ArrowLeft', 'Numpad4', '4'],
  ['8', 'Digit8', undefined],
  [' ', 'Space', 'd'],
  ['i', 'KeyI', 'hint'],
  ['Shift+H', 'KeyH', 'hint'],
  ['d', 'KeyD', undefined],
  ['d', 'KeyH', undefined],
  ['Shift+?', 'KeyM', 'help'],
  ['Ctrl+z', 'KeyW', 'undo'],
  ['Ctrl+w', 'KeyZ', undefined],
  ['Ctrl+я', 'KeyZ', 'undo'],
  ['Cmd+z', 'KeyZ', 'undo'],
  ['Cmd+Shift+Z', 'KeyZ', 'redo'],
  ['Ctrl+y', 'KeyY', 'redo'],
  ['Ctrl+1', 'Digit1', undefined],
  ['Alt+1', 'Digit1', undefined],
  ['Cmd+h', 'KeyH', undefined],
])('%s on the key %s means %s', (stroke, code, command) => {
  expect(press(stroke, code)).toBe(command);
});

test('character keys can be switched off', () => {
  expect([press('1', 'Digit1', false), press('h', 'KeyH', false)]).toEqual([undefined, undefined]);
  expect(press('Ctrl+z', 'KeyZ', false)).toBe('undo');
});
