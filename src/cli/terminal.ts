/** A file's own text must not reach the terminal as control codes. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

export function print(lines: readonly string[]): void {
  console.log(lines.map(printable).join('\n'));
}

export function warn(text: string): void {
  console.error(`warning: ${printable(text)}`);
}
