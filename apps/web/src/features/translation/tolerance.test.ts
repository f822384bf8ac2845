// @vitest-environment jsdom
import fc from 'fast-check';
import { createElement, Fragment, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { beforeAll, expect, test } from 'vitest';

import { tolerateTranslators } from './tolerance';

beforeAll(tolerateTranslators);

function textsIn(root: Node): Text[] {
  return Array.from(root.childNodes).flatMap((child) => {
    if (child instanceof Text) return [child];
    return child.nodeName === 'FONT' ? [] : textsIn(child);
  });
}

// eslint-disable-next-line @typescript-eslint/no-deprecated -- translators still make these
const newFont = () => document.createElement('font');

/** The fake translator turns text into capitals. */
const fontFor = ({ data }: Text) => Object.assign(newFont(), { textContent: data.toUpperCase() });

const eachText = (translate: (text: Text) => void) => (root: Node) =>
  textsIn(root).forEach(translate);

const replace = eachText((text) => text.replaceWith(fontFor(text)));

const TRANSLATORS: Record<string, (root: Node) => void> = {
  'replaces text': replace,
  'inserts and then removes': eachText((text) => {
    text.parentNode!.insertBefore(fontFor(text), text);
    text.parentNode!.removeChild(text);
  }),
  'wraps text': eachText((text) => {
    const font = newFont();
    text.replaceWith(font);
    font.appendChild(text);
  }),
  'merges neighbours first': (root) => {
    root.normalize();
    replace(root);
  },
  'swaps in plain text': eachText((text) => text.replaceWith(text.data.toUpperCase())),
};

function mount() {
  const container = document.body.appendChild(document.createElement('div'));
  const root = createRoot(container, {
    onUncaughtError(error) {
      throw error;
    },
  });
  async function draw(...children: ReactNode[]) {
    flushSync(() => root.render(createElement('div', null, ...children)));
    await Promise.resolve();
  }
  return { container, draw };
}

const Component = ({ children }: { children?: ReactNode }) => children;

const { content } = fc.letrec<{ content: ReactNode[]; part: ReactNode }>((tie) => {
  const types = fc.constantFrom<string | typeof Component>('b', Component, Fragment);
  const keyed = fc.uniqueArray(fc.tuple(fc.constantFrom('x', 'y', 'z'), tie('part')), {
    selector: ([key]) => key,
    maxLength: 3,
  });
  return {
    content: fc.array(tie('part'), { maxLength: 4 }),
    part: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom<ReactNode>('par', 'birdie', 7, null),
      fc.tuple(types, tie('content')).map(([type, parts]) => createElement(type, null, ...parts)),
      keyed.map((parts) => parts.map(([key, part]) => createElement(Fragment, { key }, part))),
    ),
  };
});

test.each(Object.entries(TRANSLATORS))(
  'under a translator that %s, any change of any page shows as it would without one',
  async (_, translate) => {
    const markup = ({ innerHTML }: Element) => innerHTML.toLowerCase().replace(/<\/?font>/g, '');
    await fc.assert(
      fc.asyncProperty(fc.array(content, { minLength: 2, maxLength: 6 }), async (pages) => {
        const [plain, translated] = [mount(), mount()];
        for (const page of pages) {
          await plain.draw(...page);
          await translated.draw(...page);
          expect(markup(translated.container)).toBe(markup(plain.container));
          translate(translated.container);
        }
        document.body.replaceChildren();
      }),
      { seed: 12, numRuns: 100 },
    );
  },
);

test('only the sentence that changed loses its translation', async () => {
  const { container, draw } = mount();
  const page = (left: number) => [
    createElement('p', null, left, ' left'),
    createElement('p', null, 'par ', 0),
  ];
  await draw(...page(35));
  replace(container);
  await draw(...page(34));
  expect(container.textContent).toBe('34 leftPAR 0');
});

test('a sentence whose words were reordered and copied comes back whole', async () => {
  const { container, draw } = mount();
  await draw('takes ', createElement('b', null, 'ten'));
  const bold = container.querySelector('b')!;
  const copy = bold.cloneNode(true);
  bold.remove();
  container.firstElementChild!.prepend(copy);
  replace(container);
  await draw('takes ', createElement('b', null, 'nine'));
  expect(container.innerHTML).toBe('<div>takes <b>nine</b></div>');
});

test('a control that appears before translated text keeps the focus that it takes', async () => {
  const { container, draw } = mount();
  await draw(null, 'stuck', createElement('hr'));
  replace(container);
  await draw(createElement('button', { autoFocus: true }), 'stuck', createElement('hr'));
  expect(container.innerHTML).toBe('<div><button></button>stuck<hr></div>');
  expect(document.activeElement?.nodeName).toBe('BUTTON');
});

test('a mistake in code that is not React’s still throws', () => {
  expect(() => document.body.removeChild(document.createElement('p'))).toThrow('not a child');
});
