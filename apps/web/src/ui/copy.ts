/** Plain HTTP has no clipboard API, so there the element that shows the text is copied the old way. */
export async function copyText(text: string, shown: Element | null): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (shown) getSelection()?.selectAllChildren(shown);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else works on plain HTTP
    return document.execCommand('copy');
  }
}
