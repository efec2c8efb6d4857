// The actions that an imported model may take from Overwatch.
import { uniq, without } from 'es-toolkit';
import { firstMatch, type Guesswork } from '../../../../forces/guesswork';
import { type Entry, isBlank, statIn } from '../../../../forces/roster';
import { REACTIONS, type Unit } from '../../state/force';
import type { Carried, Carrier } from './weapons';

type Reactions = Unit['overwatch'];

const PRINTED: readonly [RegExp, Reactions][] = [
  [/^any short/i, without(REACTIONS, 'sprint', 'climb')],
  [/^any( actions?)?$/i, [...REACTIONS]],
  [/^blaze([ -]away)?$/i, ['blaze-away']],
  [/^(throw|(throw[ -])?grenade)$/i, ['throw-grenade']],
  ...REACTIONS.map((id): [RegExp, Reactions] => [new RegExp(`^${id.replace('-', '.')}$`, 'i'), [id]]),
];

/** Reads "Move/ Shoot", "Shoot or Blaze Away" and "Any Action". */
export function reactionsIn(text: string): { actions: Reactions; unknown: string[] } {
  const words = text
    .split(/[/,;\n&]|\b(?:or|and)\b/i)
    .map((word) => word.trim())
    .filter((word) => !isBlank(word));
  return {
    actions: uniq(words.flatMap((word) => firstMatch(PRINTED, word) ?? [])),
    unknown: words.filter((word) => !firstMatch(PRINTED, word)),
  };
}

function allowedBy({ range, traits }: Carried): Reactions {
  if (range === 'F') return [];
  if (traits.includes('grenade')) return ['throw-grenade'];
  if (traits.includes('indirect')) return ['indirect'];
  if (traits.includes('rapid-fire')) return ['blaze-away'];
  return traits.includes('single-shot') ? ['shoot'] : ['shoot', 'blaze-away'];
}

export function overwatchOf(
  { name, stats }: Entry,
  weapons: readonly Carried[],
  carrier: Carrier,
  guesswork: Guesswork,
): Reactions {
  const printed = statIn(stats, 'overwatch');
  if (printed !== undefined) {
    const { actions, unknown } = reactionsIn(printed);
    carrier.unenforced.push(...unknown.map((word) => `Overwatch: ${word}`));
    return actions;
  }
  const readings = [
    { id: 'armed', label: 'With its weapons', detail: 'One with no gun may Move.' },
    { id: 'none', label: 'Never' },
  ];
  if (guesswork.pick(name, { topic: 'Stats', subject: 'Overwatch', readings, guessed: 'armed' }) === 'none') return [];
  const actions = weapons.flatMap(allowedBy);
  return actions.length > 0 ? uniq(actions) : ['move'];
}
