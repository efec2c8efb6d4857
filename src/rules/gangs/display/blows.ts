// How close combat attacks are shown before they are made.
import type { Preview } from '../../../display/previews';
import { plural } from '../../../display/wording';
import { batchesOf } from '../../../engine/lists';
import { outlookFrom } from '../odds/fates';
import { displayOf } from '../procedures/dice';
import { has } from '../queries/arms';
import { type Assault, blowCheck, hitsOfBlow, landingsOfAssault, parriesOf } from '../queries/blows';
import { modelOf } from '../queries/models';
import type { View } from '../state';
import { ammoPreview, hitTests, outlookChances, uncountedAfter } from './chances';
import { ghostOf } from './moves';

export function assaultPreview(view: View, assault: Assault): Preview {
  const { attacker: fighter, occasion } = assault;
  const pistols = assault.blows.map(({ arm }) => arm).filter((arm) => has(arm, 'pistol') && !has(arm, 'melee'));
  const ammo = ammoPreview(view, fighter, pistols, 1);
  const targets = [...new Set(assault.blows.map(({ target }) => target.id))].map((id) => modelOf(view, id));
  const batches = batchesOf(assault.blows, ({ arm, target }) => `${arm.id} ${target.id}`);
  const [first] = batches.map(([blow]) => hitsOfBlow(view, assault, blow)(0));
  const parries = targets.filter((target) => parriesOf(view, target).length > 0);
  const harms = targets.flatMap((target) =>
    outlookChances(
      outlookFrom(view, target, landingsOfAssault(view, assault, target)),
      targets.length > 1 ? `: ${target.name}` : '',
    ),
  );
  const { length } = assault.blows;
  return {
    title: `${fighter.name} ${occasion === 'reaction' ? 'strikes back at' : 'fights'} ${targets.map(({ name }) => name).join(' and ')}`,
    detail: `${plural(length, 'attack die', 'attack dice')}${occasion === 'charge' ? ', one of them for the Charge' : ''}`,
    verb: occasion === 'reaction' ? 'Strike back' : 'Fight',
    tests: [
      ...batches.map((batch) => displayOf(blowCheck(view, assault, batch[0]), batch.length)),
      ...(first ? hitTests(first) : []),
    ],
    chances: [...harms, ...ammo.chances],
    uncounted: [
      'a free Coup de Grace',
      ...(occasion === 'reaction' ? [] : ['Reaction attacks']),
      ...uncountedAfter(
        assault.blows.map(({ arm }) => arm),
        harms,
      ),
    ],
    warnings: [...parries.map(({ name }) => `${name} can parry.`), ...ammo.warnings],
    hits: targets.map(({ id }) => id),
    ghosts: assault.hasTurned ? [ghostOf(view, assault.attacker)] : undefined,
  };
}
