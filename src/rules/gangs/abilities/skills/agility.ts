import { stepFrom } from '../../../../battlefield/geometry/arcs';
import { bearing } from '../../../../battlefield/geometry/grid';
import type { Move } from '../../../../battlefield/movement/routes/routes';
import type { Procedure } from '../../../../engine/procedure';
import { passes, rollsAtLeast } from '../../procedures/dice';
import { travel } from '../../procedures/movement/travel';
import type { Hit, Hits } from '../../queries/combat/hits';
import { wouldCatch } from '../../queries/combat/templates';
import { checkOf, isInjured, modelOf } from '../../queries/models';
import { courseOf, planFor, risksOf } from '../../queries/movement/routes';
import type { Model, View } from '../../state';
import { record } from '../../state/record';
import type { Ability } from '../hooks';

const DODGE = 2;
const TURNS = [0, 45, -45, 90, -90, 135, -135, 180];

/** The shortest safe step out from under a template, away from its source if that will do. */
function wayOut(view: View, fighter: Model, hit: Hit): Move | undefined {
  const away = bearing(hit.from ?? fighter.at, fighter.at);
  for (const at of [1, DODGE - 0.01].flatMap((inches) =>
    TURNS.map((turn) => stepFrom(fighter.at, away + turn, inches)),
  )) {
    if (wouldCatch(view, hit, { ...fighter, at })) continue;
    const plan = planFor(courseOf(view, fighter), { at }, DODGE);
    const isSafe = plan.ok && risksOf(view, fighter, plan.route).length === 0;
    if (isSafe && !wouldCatch(view, hit, { ...fighter, at: plan.end.at })) return plan;
  }
  return undefined;
}

function* dodgeTemplate(game: View, hits: Hits): Procedure<readonly Hit[]> {
  const [hit] = hits;
  const fighter = modelOf(game, hit.target);
  if ((hit.delivery !== 'blast' && hit.delivery !== 'flame') || isInjured(fighter)) return hits;
  if (!(yield* rollsAtLeast(game, { label: 'Dodge', rule: 'dodge', model: fighter.id }, 6))) return hits;
  const move = wayOut(game, fighter, hit);
  if (move) yield* travel(game, fighter.id, { ...move, facing: fighter.facing }, { name: 'slips-away', rule: 'dodge' });
  else yield* record({ name: 'is-cornered', rule: 'dodge', model: fighter.id });
  return move ? [] : hits;
}

export const AGILITY: readonly Ability[] = [
  {
    id: 'catfall',
    name: 'Catfall',
    text: 'Its falls and jumps count half their height. If a fall from its feet leaves it only Pinned, an Initiative check keeps it standing.',
    fallShare: 0.5,
    lands: (view, fighter) => checkOf(view, fighter, 'i', { label: 'Catfall', rule: 'catfall' }),
  },
  { id: 'clamber', name: 'Clamber', text: 'Climbing costs it no more than the height.', gait: { climb: 1 } },
  {
    id: 'dodge',
    name: 'Dodge',
    text: 'A 6 on a D6 cancels a wound from a shot or a blow, before the save. Under a Blast or Template, the 6 lets it step up to 2" clear instead.',
    avoids: ({ delivery }) => (delivery === 'shot' || delivery === 'blow' ? 6 : undefined),
    struck: dodgeTemplate,
  },
  {
    id: 'mighty-leap',
    name: 'Mighty Leap',
    text: 'The first 2" of a gap cost it nothing, and a gap that is no wider takes no check.',
    gait: { freeLeap: 2 },
  },
  {
    id: 'spring-up',
    name: 'Spring Up',
    text: 'When its first action is to Stand Up, an Initiative check makes that free.',
    *standsUp(game, id) {
      if (!(yield* passes(game, checkOf(game, modelOf(game, id), 'i', { label: 'Spring Up', rule: 'spring-up' }))))
        return;
      const patch = { activation: { spent: (game.state.activation?.spent ?? 1) - 1 } };
      yield* record({ name: 'ability-applies', rule: 'spring-up', model: id, thing: 'standing up is free', patch });
    },
  },
  { id: 'sprint', name: 'Sprint', text: 'The second Move of its activation goes twice as far.', secondMove: 2 },
];
