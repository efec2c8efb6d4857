// Rolls that the players make at the desk.

import type { Answer, Choice } from './choices';
import type { SideId } from './sides';

type Asked = NonNullable<Choice['dice']>;

export const ROLLED = 'rolled';
export const ROLLED_FOR_US = 'roll-for-us';

export function realDiceChoice(side: SideId, dice: Asked): Choice {
  const offers = [
    { id: ROLLED, label: 'Enter the roll', unlisted: true },
    { id: ROLLED_FOR_US, label: 'Roll for us', declines: true },
  ];
  return { side, topic: 'real-dice', dice, offers };
}

export function facesRefusal(asked: Asked | undefined, { offer, faces }: Answer): string | undefined {
  if (!asked || offer !== ROLLED) return faces ? 'No dice were asked for.' : undefined;
  const { count, sides } = asked;
  const wrong = faces?.find((face) => !Number.isInteger(face) || face < 1 || face > sides);
  if (wrong !== undefined) return `A d${sides} has no face ${wrong}.`;
  const given = faces?.length ?? 0;
  return given === count ? undefined : `That is ${given} ${given === 1 ? 'die' : 'dice'}, and the roll has ${count}.`;
}

/**
 * "3 5 6", "3,5,6" and, where no face has two digits, "356". Two dice need their gap, since "11" may be their total.
 * A ten-sided die prints its 10 as 0.
 */
export function facesTyped(text: string, { count, sides }: Pick<Asked, 'count' | 'sides'>): number[] {
  const numbers = text.normalize('NFKC').match(sides < 10 && count > 2 ? /\d/g : /\d+/g) ?? [];
  return numbers.map((digits) => (sides === 10 && digits === '0' ? 10 : Number(digits)));
}
