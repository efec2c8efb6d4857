// A miniature for a roster's fighter, going by its title and its kit.
import type { Figure, Miniature } from '../../../../display/miniatures';
import { firstMatch } from '../../../../forces/guesswork';
import { holdsFor } from '../../../../forces/stand-ins';
import type { Stats, Unit } from '../../state/force';
import type { Kit } from './kit';

const OUTFITS: Record<Unit['armour'], Figure['outfit']> = {
  none: 'jacket',
  light: 'leathers',
  plate: 'apron',
  mesh: 'duster',
  heavy: 'carapace',
};
const HEADS: readonly Figure['head'][] = ['bandana', 'mohawk', 'hood', 'cropped', 'hard-hat', 'spiked', 'bald'];
const SKINS: readonly Figure['skin'][] = ['tan', 'dark', 'light'];

const MACHINES: readonly [RegExp, Miniature][] = [
  [
    /ambot|exo.?driller|servo.?suit|arachni.?rig|automata/i,
    { kind: 'machine', chassis: 'walker', main: 'drill', second: 'claw' },
  ],
  [/oculi|te[ch]{2}mite|servo.?skull|gun.?skull|\bdrone\b/i, { kind: 'machine', chassis: 'drone', main: 'claw' }],
];

const BEASTS: readonly [RegExp, Miniature][] = [
  [/\b(rat|ripperjack)s?\b/i, { kind: 'beast', body: 'hound', head: 'jaws', tail: 'whip' }],
  [/mastiff|hound|\bdog\b|canid/i, { kind: 'beast', body: 'hound', head: 'wolf', tail: 'brush' }],
  [/\bcat\b|phelynx|gyrinx|khimerix/i, { kind: 'beast', body: 'prowler', head: 'lion', tail: 'whip' }],
  [/[ck]roc/i, { kind: 'beast', body: 'crawler', head: 'saurian', back: 'ridge', tail: 'barbed' }],
  [/bird|hawk|caryatid|cherub/i, { kind: 'beast', body: 'bird', head: 'eagle', back: 'feathered-wings', tail: 'fan' }],
  [/arachnid|spider/i, { kind: 'beast', body: 'spider', head: 'mandibles' }],
  [/wyrm|worm|millisaur|serpent/i, { kind: 'beast', body: 'serpent', head: 'gape' }],
  [/spekt[eo]r|cephalopod|familiar/i, { kind: 'beast', body: 'wisp', head: 'eye' }],
  [/\bbeast\b|\bpet\b|spawn|horror/i, { kind: 'beast', body: 'brute', head: 'jaws', arms: 'claws', back: 'ridge' }],
];

export function miniatureOf(
  title: string,
  index: number,
  { rank, stats }: { rank: Unit['rank']; stats: Stats },
  kit: Kit,
): Miniature {
  const holds = holdsFor(kit.weapons.map(({ name }) => name));
  // A Sump Rat with a rifle is a person.
  const isBareHanded = [holds].flat().every((held) => held === 'nothing' || held === 'talons');
  const other = firstMatch(MACHINES, title) ?? (isBareHanded ? firstMatch(BEASTS, title) : undefined);
  return (
    other ?? {
      kind: 'figure',
      build: stats.s > 3 ? 'hulking' : stats.s < 3 ? 'slender' : 'average',
      outfit: OUTFITS[kit.armour],
      head: kit.respirator ? 'respirator' : (HEADS[index % HEADS.length] ?? 'bald'),
      skin: SKINS[index % SKINS.length] ?? 'tan',
      stance: index % 2 === 0 ? 'stride' : 'stand',
      holds,
      ...(rank === 'leader' && { back: 'cape' }),
    }
  );
}
