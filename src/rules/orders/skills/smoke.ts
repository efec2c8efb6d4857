// Throwing smoke, which may also be a Dodge.
import { lobOf, NO_LINE, OUT_OF_RANGE } from '../aiming';
import { countOf } from '../dice';
import { chanceOfDie, type Effort } from '../efforts';
import { enemiesOf, hasTrait, modelOf } from '../models';
import { record } from '../record';
import { isActive, isBlindedBy, lengthOf } from '../sight';
import type { Declaration, Model, View } from '../state';
import { stationsOf } from '../stations';
import { circleAt } from '../templates';
import { aimOf, findWeapon, rangeModifier, rulesOfWeapon, type Weapon, weaponsOf } from '../weapons';
import { type Action, legalWays, weaponPart } from './action';
import { landing, seesSpot, speckAt } from './spots';

function smokeEffort(view: View, declaration: Declaration): Effort | string {
  const model = modelOf(view, declaration.model);
  const weapon = findWeapon(view, model, declaration.weapon);
  if (!weapon || !declaration.at) return NO_LINE;
  const to = speckAt(declaration.at);
  const reached = stationsOf(view, model)
    .map((from) => ({ from, range: rangeModifier(weapon.bands, lengthOf({ from, to })) }))
    .flatMap(({ from, range }) => (range === undefined ? [] : [{ from, range }]))
    .toSorted((a, b) => b.range - a.range);
  const best = reached.find(({ from }) => seesSpot(view, model, from, to));
  if (!best) return reached.length > 0 ? 'It cannot see that spot.' : OUT_OF_RANGE;
  return {
    declaration,
    kind: 'smoke',
    label: weapon.name,
    test: { ...aimOf(view, model, weapon), modifiers: [{ rule: 'range', value: best.range }], dice: 1 },
    template: circleAt(declaration.at),
    flight: lobOf({ from: best.from, to }),
    unopposed: !hasTrait(weapon, 'dodge'),
    reflective: hasTrait(weapon, 'reflective'),
    rules: rulesOfWeapon(weapon),
  };
}

function smokesOf(view: View, model: Model): Weapon[] {
  return weaponsOf(view, model).filter(
    (weapon) => hasTrait(weapon, 'targetless') && !(hasTrait(weapon, 'aro') && isActive(view, model)),
  );
}

export const smoke: Action = {
  id: 'smoke',
  label: 'Smoke',
  icon: 'cloud',
  rule: 'smoke',
  length: 'short',
  reactsTo: ['sight'],
  isKnown: (view, model) => smokesOf(view, model).length > 0,
  points: (view, { at, ...model }) => [
    at,
    ...enemiesOf(view, { at, ...model }).map((enemy) => ({
      x: (2 * at.x + enemy.at.x) / 3,
      y: (2 * at.y + enemy.at.y) / 3,
      z: at.z,
    })),
  ],
  ways(view, model, pick) {
    // A reacting trooper drops it at its own feet, where it cuts every line.
    const at = landing(view, pick.at ?? model.at);
    if (!at) return 'That is off the table.';
    const tried = smokesOf(view, model).map((weapon) => {
      const declaration = { action: 'smoke', model: model.id, weapon: weapon.key, at };
      const effort = smokeEffort(view, declaration);
      if (typeof effort === 'string') return effort;
      const blinds = !pick.target || isBlindedBy(view, modelOf(view, pick.target), { reflective: !!effort.reflective });
      return { declaration, parts: weaponPart(weapon), worth: blinds ? 0.3 * chanceOfDie(effort.test) : 0 };
    });
    return legalWays(tried, 'It has no smoke.');
  },
  efforts: (view, declaration) => [smokeEffort(view, declaration)].filter((each) => typeof each !== 'string'),
  *settle(game, { model, weapon: key, at }, hits) {
    const weapon = findWeapon(game, modelOf(game, model), key);
    if (!at || !weapon || countOf(hits) === 0) return;
    const cloud = {
      at,
      reflective: hasTrait(weapon, 'reflective'),
      lastTurn: game.state.turn.number + (weapon.duration ?? 1) - 1,
    };
    yield* record({ name: 'smoked', rule: 'smoke', model, at, patch: { smoke: [...game.state.smoke, cloud] } });
  },
};
