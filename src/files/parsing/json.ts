// From text to JSON, with the cause named where that fails.
import { DEEPEST_NESTING, MOST_OBJECTS } from '../limits';
import { excerptOf, Refusal } from '../refusal';

/** The brackets still open at the end. Refuses what is too deep or too many before a parser has to build it. */
function openBrackets(text: string, mostObjects: number): number {
  let depth = 0;
  let objects = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === '\\' ? 1 : 0;
    else if (character === '}' || character === ']') depth--;
    else if (character === '{' || character === '[') {
      if (++depth > DEEPEST_NESTING)
        throw new Refusal(`This file is nested deeper than the limit of ${DEEPEST_NESTING} levels.`);
      if (++objects > mostObjects)
        throw new Refusal(
          `This file has more than the limit of ${mostObjects.toLocaleString('en')} objects and lists.`,
        );
    }
  }
  return depth;
}

/** Many times faster than a reviver. */
function hasPrototypeKey(value: unknown): boolean {
  if (!(value instanceof Object)) return false;
  return (
    Object.hasOwn(value, '__proto__') || (Array.isArray(value) ? value : Object.values(value)).some(hasPrototypeKey)
  );
}

/** Some engines give only the count of characters before a fault, which an editor does not show. */
function withLine(message: string, text: string): string {
  return message.replace(/at position (\d+)$/, (whole, position: string) => {
    const line = text.slice(0, Number(position)).split('\n').length;
    return line > 1 ? `at line ${line}` : whole;
  });
}

export function parseJson(text: string, mostObjects = MOST_OBJECTS): unknown {
  const isCutOff = openBrackets(text, mostObjects) > 0;
  try {
    const value: unknown = JSON.parse(text);
    // The key can only be there as written or behind an escape.
    if (/__proto__|\\u/.test(text) && hasPrototypeKey(value))
      throw new Refusal('This file is damaged: it has a key named "__proto__".');
    return value;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new Refusal(
      isCutOff
        ? 'This file is cut off before its end.'
        : `This file is damaged: ${excerptOf(withLine(error.message, text))}.`,
    );
  }
}
