import { bearing } from '../../../../battlefield/geometry/grid';
import { derivedFrom } from '../../../../battlefield/memo';
import { happens, type Odds } from '../../../../dice/odds';
import { type Answer, pickRow, type Row, targetAt } from '../../../../engine/choices';
import { type Procedure, withOdds } from '../../../../engine/procedure';
import { type Acting, type Action, ifAnyOpen } from '../../actions/action';
import { checkEdge, resolveHits } from '../../procedures/combat/hits';
import { pin } from '../../procedures/combat/injuries';
import { passes, rollD3, rollPlain } from '../../procedures/dice';
import { pushOf, shove } from '../../procedures/movement/pushes';
import { blindRefusal } from '../../queries/actions';
import { atLeast, type Check } from '../../queries/checks';
import { hazardOn, hitsOn } from '../../queries/combat/hits';
import {
  areInContact,
  checkOf,
  enemiesOf,
  engagedWith,
  isActive,
  isInjured,
  isOnTable,
  isStanding,
  modelOf,
  statsOf,
  toughnessOf,
} from '../../queries/models';
import { improvised, isUnarmed, type Weapon } from '../../queries/weapons';
import type { Model, View } from '../../state';
import { onModel, record } from '../../state/record';
import type { Ability } from '../hooks';
import { KNOCKBACK } from '../knockback';
import { WIELDED_EASILY } from '../wargear/accessories';

const charging = derivedFrom(
  (weapon: Weapon): Weapon => ({
    ...weapon,
    strength: weapon.strength + 1,
    traits: [...new Set([...weapon.traits, KNOCKBACK])],
  }),
);

const crushing = derivedFrom(
  (weapon: Weapon): Weapon => ({
    ...weapon,
    id: `${weapon.id}-crushing`,
    name: `${weapon.name}, crushing`,
    strength: weapon.strength + 1,
    damage: weapon.damage + 1,
  }),
);

function announce({ fighter }: Acting, target: Model, name: 'headbutts' | 'seizes', rule: string): Procedure {
  const patch = onModel(fighter.id, { facing: bearing(fighter.at, target.at) });
  return record({ name, rule, model: fighter.id, target: target.id, patch });
}

function* eitherReaches(game: View, model: string, need: number): Procedure<boolean> {
  const faces = yield* rollPlain(game, { label: 'Headbutt', rule: 'headbutt', model, need }, 2);
  return faces.some((face) => face >= need);
}

export function headbuttChance(view: View, target: Model): number {
  return 1 - (1 - atLeast(toughnessOf(view, target))) ** 2;
}

const headbutt: Action = {
  id: 'headbutt',
  label: 'Headbutt',
  icon: 'angry',
  section: 'situational',
  length: 'basic',
  conditions: ['engaged'],
  picks: 'model',
  offer: (acting) => ({
    targets: engagedWith(acting.view, acting.fighter).map((enemy) => targetAt(enemy)),
    unpickable: 'It is not Engaged with that fighter.',
    refusal: blindRefusal(acting),
  }),
  *perform(game, acting, answer) {
    const [{ fighter }, target] = [acting, modelOf(game, answer.target)];
    const { s } = statsOf(game, fighter);
    yield* announce(acting, target, 'headbutts', 'headbutt');
    const odds = (): Odds<boolean> => happens(headbuttChance(game, target));
    if (!(yield* withOdds(eitherReaches(game, fighter.id, toughnessOf(game, target)), odds)))
      return yield* resolveHits(game, [
        hazardOn(game, improvised('Headbutt', { strength: s, damage: 1 }), modelOf(game, fighter.id)),
      ]);
    const weapon = improvised('Headbutt', { strength: s + 2, damage: 2 });
    yield* resolveHits(game, [
      hitsOn(game, { weapon, delivery: 'blow', attacker: fighter.id, from: fighter.at }, target)(0),
    ]);
  },
};

/** Degrees clockwise from straight ahead. */
const THROWS = {
  ahead: [0, 'Straight ahead'],
  left: [-45, 'Ahead and left'],
  right: [45, 'Ahead and right'],
  'hard-left': [-90, 'To the left'],
  'hard-right': [90, 'To the right'],
} as const;

function throwRow(answer: Answer): Row {
  const options = Object.entries(THROWS).map(([id, [, label]]) => ({ id, label }));
  return pickRow(answer, { id: 'direction', label: 'Direction', options });
}

export function throwBearing(fighter: Model, target: Model, answer: Answer): number {
  const [turn] = THROWS[throwRow(answer).value as keyof typeof THROWS];
  return (bearing(fighter.at, target.at) + turn + 360) % 360;
}

export function resistCheck(view: View, target: Model): Check | undefined {
  return isStanding(target) ? checkOf(view, target, 'i', { label: 'Resist the throw', rule: 'hurl' }) : undefined;
}

function* throwDown(game: View, target: Model, degrees: number, inches: number): Procedure {
  const push = pushOf(game, target, degrees, inches);
  yield* shove(game, target.id, push, { name: 'is-thrown', rule: 'hurl' });
  if (push.fall) return;
  const other = game.state.fighters[push.by ?? ''];
  const struck = push.blocked ? [target, ...(other && isStanding(other) ? [other] : [])] : [];
  yield* pin(game, target.id, 'hurl');
  const felled = [...(isStanding(target) ? [target] : []), ...struck.slice(1).filter((each) => isActive(game, each))];
  for (const { id } of felled) yield* pin(game, id, 'hurl');
  const impact = improvised('Collision', { strength: 3, damage: 1 });
  yield* resolveHits(
    game,
    struck.map(({ id }) => hazardOn(game, impact, modelOf(game, id))),
  );
  for (const { id } of felled) if (isOnTable(modelOf(game, id))) yield* checkEdge(game, id);
}

const hurl: Action = {
  id: 'hurl',
  label: 'Hurl',
  icon: 'biceps-flexed',
  section: 'situational',
  length: 'basic',
  conditions: ['active', 'engaged'],
  picks: 'model',
  offer(acting) {
    const { view, fighter } = acting;
    const helpless = enemiesOf(view, fighter).filter((enemy) => isInjured(enemy) && areInContact(view, fighter, enemy));
    const targets = [...engagedWith(view, fighter), ...helpless].map((enemy) => targetAt(enemy, blindRefusal(acting)));
    return { ...ifAnyOpen(targets, 'It touches no enemy.'), unpickable: 'It must touch that fighter.' };
  },
  rows: (_acting, answer) => [throwRow(answer)],
  *perform(game, acting, answer) {
    const [{ fighter }, target] = [acting, modelOf(game, answer.target)];
    yield* announce(acting, target, 'seizes', 'hurl');
    const check = resistCheck(game, target);
    if (check && (yield* passes(game, check)))
      return yield* record({ name: 'stays-put', rule: 'hurl', model: target.id });
    const inches = yield* rollD3(game, { label: 'Hurl', rule: 'hurl', model: fighter.id });
    yield* throwDown(game, target, throwBearing(fighter, target, answer), inches);
  },
};

export const BRAWN: readonly Ability[] = [
  {
    id: 'bull-charge',
    name: 'Bull Charge',
    text: 'In a Charge its Melee weapons have +1 Strength and Knockback.',
    amendDice: (dice, fightKind) =>
      fightKind === 'charge' && dice.some(({ closeCombat }) => closeCombat === 'strikes')
        ? dice.map((weapon) => (weapon.closeCombat === 'strikes' ? charging(weapon) : weapon))
        : undefined,
  },
  {
    id: 'bulging-biceps',
    name: 'Bulging Biceps',
    text: 'It shoots an Unwieldy weapon with one action, and fights with a second weapon beside one.',
    appliesTo: ({ shotActions }) => shotActions === 2,
    handling: () => ({ ...WIELDED_EASILY, shotRule: 'bulging-biceps' }),
  },
  {
    id: 'crushing-blow',
    name: 'Crushing Blow',
    text: 'Its first attack die that is not a Pistol’s has +1 Strength and +1 Damage.',
    amendDice(dice) {
      const weapon = dice.find(({ closeCombat }) => closeCombat !== 'fires');
      return weapon && dice.with(dice.indexOf(weapon), crushing(weapon));
    },
  },
  {
    id: 'headbutt',
    name: 'Headbutt',
    text: 'Basic, while Engaged. Roll two D6. If either reaches the enemy’s Toughness, that enemy takes a hit of Strength +2 and Damage 2. Otherwise this fighter takes a hit of its own Strength.',
    actions: [headbutt],
  },
  {
    id: 'hurl',
    name: 'Hurl',
    text: 'Basic. It throws an Engaged enemy that fails an Initiative check, or a Seriously Injured one that it touches, D3" to land Pinned. Whoever is stopped short takes a Strength 3 hit, and a fighter in the way takes one too and is Pinned.',
    actions: [hurl],
  },
  {
    id: 'iron-jaw',
    name: 'Iron Jaw',
    text: '+2 Toughness against unarmed blows.',
    defends: (hit) => (hit.delivery === 'blow' && isUnarmed(hit.weapon) ? { toughness: hit.toughness + 2 } : undefined),
  },
];
