/** Control codes, and the marks that turn the direction of the text after them. */
const STEERING = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** As JSON writes them, so that in JSON they read back as they were. */
function escaped(text: string): string {
  return text.replace(STEERING, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A file's own text stays on its line, and cannot steer the terminal. */
export function printable(text: string): string {
  return escaped(text.replace(/[\t\n\r]/g, ' '));
}

export function print(lines: readonly string[]): void {
  console.log(lines.map(printable).join('\n'));
}

export function printJson(value: object): void {
  console.log(escaped(JSON.stringify(value)));
}

export function warn(text: string): void {
  console.error(`warning: ${printable(text)}`);
}
