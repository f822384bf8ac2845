import type { Page } from '@playwright/test';

/**
 * Does to a page what Chrome's translator does, now and whenever the page changes: it joins
 * neighbouring texts and swaps each for `<font>` elements. The words stay, so tests can read them.
 */
export function translateForever(): void {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const parents = new Set<HTMLElement>();
    while (walker.nextNode()) parents.add(walker.currentNode.parentElement!);
    for (const parent of parents) {
      if (!parent.translate || parent.closest('font, script, style, textarea')) continue;
      for (const text of Array.from(parent.childNodes)) {
        if (!(text instanceof Text) || !text.isConnected || text.data.trim() === '') continue;
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- translators still make these
        const [outer, inner] = [document.createElement('font'), document.createElement('font')];
        inner.append(text.data);
        for (let next = text.nextSibling; next instanceof Text; next = text.nextSibling) {
          inner.append(next.data);
          next.remove();
        }
        outer.append(inner);
        text.replaceWith(outer);
      }
    }
  }
  const changes = { childList: true, characterData: true, subtree: true };
  new MutationObserver(translate).observe(document.body, changes);
  translate();
}

/** Translates a page once it has hydrated, as a player who asks for it would. */
export async function translate(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    Object.keys(document.querySelector('main') ?? {}).some((key) => key.startsWith('__react')),
  );
  await page.evaluate(translateForever);
}

/** Which of these words, and which cards, the translator has changed. */
export function translatedOf(page: Page, words: readonly string[]): Promise<string[]> {
  return page
    .locator('font > font')
    .evaluateAll(
      (fonts, kept) =>
        fonts
          .filter(
            (font) =>
              font.closest('[data-card]') ?? kept.some((word) => font.textContent.includes(word)),
          )
          .map((font) => `${font.textContent} (${font.closest('[class]')!.className})`),
      words,
    );
}
