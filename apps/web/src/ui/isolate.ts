/** What `<bdi>` does, for plain text: a player's words cannot turn the sentence around them. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}
