/** `<bdi>` for plain text, so that a right-to-left name cannot reorder the sentence around it. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}
