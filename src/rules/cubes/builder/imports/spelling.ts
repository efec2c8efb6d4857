// A spreadsheet's cells as the printed cards and other editions spell them.
import { firstMatch } from '../../../../forces/guesswork';
import { itemsIn, keyOf } from '../../../../forces/roster';
import { reactionsIn } from './overwatch';
import { keywordsIn, LIKELY_ABILITIES, withThrowing } from './weapons';

const TYPE_LETTERS: readonly [RegExp, string][] = [
  [/^(c|character|mercenary)$/i, 'Unique'],
  [/^(v|vehicle)$/i, 'Rare'],
  [/^troops?$/i, 'Trooper'],
];

export function respell(key: string, text: string): string {
  if (key === 'shoot' || key === 'fight') return text.replace(/^0\+?$/, '-');
  if (key === 'type') return firstMatch(TYPE_LETTERS, text) ?? text;
  if (key === 'range') return text.replace(/^R ?(?=\d)/i, '');
  if (key === 'traits') return withThrowing('', keywordsIn(text)).join(', ');
  if (key === 'abilities')
    return itemsIn(text)
      .map((name) => firstMatch(LIKELY_ABILITIES, name) ?? name)
      .join(', ');
  if (key !== 'overwatch') return text;
  const { actions, unknown } = reactionsIn(text);
  return [...actions, ...unknown].join(', ');
}

/** Only the 2nd edition's cards have Speed beside our stats. */
export function isSecondEditionHeader(header: readonly string[]): boolean {
  return header.some((heading) => keyOf(heading) === 'speed');
}

export function respellSecondEdition(key: string, text: string): string {
  return respell(key, text).replace(/rapid[ -]fire/gi, '2nd-edition Rapid Fire');
}
