// A miniature for a model that comes without one, going by the names of what it carries.

import type { Figure, OneHanded, TwoHanded } from '../display/miniatures';
import { firstMatch } from './guesswork';

const IN_ONE_HAND: readonly [RegExp, OneHanded][] = [
  [/hand ?flamer/i, 'hand-flamer'],
  [/plasma pistol/i, 'plasma-pistol'],
  [/las(er)? ?pistol/i, 'beam-pistol'],
  [/auto ?pistol/i, 'machine-pistol'],
  [/stub gun|revolver/i, 'revolver'],
  [/pistol/i, 'pistol'],
  [/chain ?(sword|axe)|\bsaw/i, 'chain-blade'],
  [/power (sword|knife)/i, 'energy-blade'],
  [/sword|sabre|blade/i, 'sword'],
  [/axe/i, 'axe'],
  [/pick/i, 'pick'],
  [/knife|dagger|shiv/i, 'knife'],
  [/fist|gauntlet/i, 'power-fist'],
  [/claw|pincer|talon/i, 'talons'],
  [/whip|lash/i, 'whip'],
  [/flail/i, 'flail'],
  [/maul|club|mace|baton/i, 'club'],
  [/spear/i, 'spear'],
  [/staff|stave/i, 'staff'],
  [/shield/i, 'shield'],
  [/(grenade|charge|bomb)s?$/i, 'grenade'],
];

const IN_BOTH_HANDS: readonly [RegExp, TwoHanded][] = [
  [/grenade launcher|mortar/i, 'grenade-launcher'],
  [/missile|rocket|launcher/i, 'missile-launcher'],
  [/flame|burner/i, 'flamer'],
  [/melta|thermal|fusion/i, 'heat-gun'],
  [/plasma/i, 'plasma-gun'],
  [/cannon|mining laser/i, 'beam-cannon'],
  [/heavy|machine ?gun|hmg/i, 'machine-gun'],
  [/shotgun|scatter/i, 'shotgun'],
  [/sniper|long|hunting/i, 'sniper-rifle'],
  [/\b(web|net)\b/i, 'net-gun'],
  [/carbine/i, 'carbine'],
  [/crossbow/i, 'crossbow'],
  [/bow\b/i, 'bow'],
  [/hammer/i, 'hammer'],
  [/rifle|gun|bolter/i, 'rifle'],
];

export function holdsFor(weapons: readonly string[]): Figure['holds'] {
  const [right = 'nothing', left = 'nothing'] = weapons.flatMap((name) => firstMatch(IN_ONE_HAND, name) ?? []);
  const [large] = weapons.flatMap((name) =>
    firstMatch(IN_ONE_HAND, name) ? [] : (firstMatch(IN_BOTH_HANDS, name) ?? []),
  );
  return large ?? [right, left];
}
