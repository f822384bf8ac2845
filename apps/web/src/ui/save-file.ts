/** Hands a text to the browser as a download. */
export function saveFile(name: string, text: string, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads it only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
