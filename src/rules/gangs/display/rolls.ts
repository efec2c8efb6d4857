import { sum } from 'es-toolkit';
import type { DiceDisplay, Narration } from '../../../display/log';
import type { Fact, Roll } from '../../../engine/facts';
import { total } from '../../../kit/modifiers';
import { diceDisplay, fieldOf, type RollDisplay } from '../../../kit/narration/facts';
import { LOWER_DIE } from '../procedures/combat/ammo';
import { FIREPOWER, injuryOn } from '../procedures/dice';
import { inchesText } from '../queries/table';
import type { View } from '../state';

const INJURIES = {
  'flesh-wound': ['F', 'Flesh Wound'],
  'serious-injury': ['S', 'Serious Injury'],
  'out-of-action': ['☠', 'Out of Action'],
} as const;

/** What a special die's face shows, and what that comes to in words. */
function readingOf(name: string | undefined, { faces, score }: Roll): { symbols: string[]; words: string } | undefined {
  if (name === 'rolls-d3') return { symbols: [String(score)], words: `D3 rolls ${score}` };
  if (name === 'rolls-scatter')
    return sum(faces) >= 5
      ? { symbols: ['◎'], words: 'small arrow (a misfire if the distance is 1)' }
      : { symbols: ['↑'], words: 'arrow' };
  if (name === 'rolls-injury') {
    const results = faces.map((face) => INJURIES[injuryOn(face)]);
    return { symbols: results.map(([symbol]) => symbol), words: results.map(([, words]) => words).join(', ') };
  }
  if (name !== 'rolls-firepower') return undefined;
  const hits = faces.map((face) => FIREPOWER[face - 1] ?? 1);
  const symbols = hits.map((count, index) => (faces[index] === 1 ? '!' : String(count)));
  return {
    symbols,
    words: `${sum(hits)}${sum(hits) > 1 ? ' (hits only with Rapid Fire)' : ''}${faces.includes(1) ? ' and the Ammo symbol' : ''}`,
  };
}

function diceOf({ name }: Fact, roll: Roll): DiceDisplay {
  if (name === 'checks-total')
    return { ...diceDisplay(roll, 6, () => ({ hit: sum(roll.faces) >= (roll.need ?? 1) })), score: roll.score };
  const { symbols } = readingOf(name, roll) ?? {};
  return diceDisplay(roll, 6, (face, index) => ({
    symbol: symbols?.[index],
    ...(name === 'rolls-firepower' && face === 1 && { hit: false, ringed: true }),
  }));
}

/** How a check came out, which its dice alone leave the reader to work out. */
function verdictOf({ name = '', rule }: Partial<Fact>, { label, faces, need = 0 }: Roll): string {
  if (!['checks', 'checks-total', 'strains'].includes(name) && rule !== 'wound-roll') return '';
  const rolls = name === 'checks-total' ? [sum(faces)] : label === LOWER_DIE ? [Math.min(...faces)] : faces;
  const passed = rolls.filter((roll) => roll >= need).length;
  if (rolls.length > 1) return `, ${passed} of ${rolls.length} passed`;
  return passed > 0 ? ', passed' : ', failed';
}

export function rollWords(fact: Partial<Fact>, roll: Roll): string {
  const reading = readingOf(fact.name, roll);
  return `${fact.model || fact.side ? ': ' : ''}${roll.label}${reading ? `, ${reading.words}` : roll.need ? `${/\d$/.test(roll.label) ? ', needs' : ''} ${roll.need}+${verdictOf(fact, roll)}` : ''}`;
}

function sumOf({ name, roll, thing, count, modifiers, detail }: Fact): Narration['sum'] {
  if (!modifiers) return undefined;
  if (name === 'strains') return { base: `Strength ${roll?.base}`, modifiers };
  if (roll) return { base: `${thing} ${roll.base}+`, modifiers };
  const walked = Number(fieldOf(detail, 'inches')) - total(0, modifiers);
  return { base: count === undefined ? `${inchesText(Math.max(0, walked))} walked` : `Attacks ${count}`, modifiers };
}

export function rollsOf(_view: View, fact: Fact): RollDisplay {
  return { sum: sumOf(fact), dice: fact.roll && diceOf(fact, fact.roll) };
}
