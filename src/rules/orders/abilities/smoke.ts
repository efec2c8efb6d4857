import type { Procedure } from '../../../engine/procedure';
import { cite } from '../../../kit/modifiers';
import type { Action } from '../actions/action';
import { smokeAttempt, spotAttempts, spotsToTry, spotVariant } from '../actions/spots';
import { countOf, type Hits } from '../queries/combat/dice';
import { findWeapon, harmOf, isSmoke, readyWeapons, type Weapon } from '../queries/combat/weapons';
import { modelOf } from '../queries/models';
import { isBlindedBy } from '../queries/sight/lines';
import { legalVariants } from '../queries/turns/variants';
import type { Declaration, Model, View } from '../state';
import { record } from '../state/record';
import type { Ammunition } from './hooks';

export function* placeSmoke(game: View, declaration: Declaration, hits: Hits): Procedure {
  const { model, weapon: key, at } = declaration;
  const weapon = findWeapon(game, modelOf(game, model), key);
  if (!at || !weapon || !isSmoke(weapon)) return;
  if (countOf(hits) === 0) return yield* record({ name: 'no-smoke', rule: 'smoke', model });
  const cloud = {
    at,
    reflective: !!smokeAttempt(game, declaration, weapon).reflective,
    lastTurn: game.state.turn.number + (harmOf(game, modelOf(game, model), weapon).duration ?? 1) - 1,
  };
  yield* record({ name: 'smoked', rule: 'smoke', model, at, patch: { smoke: [...game.state.smoke, cloud] } });
}

function smokesOf(view: View, model: Model): Weapon[] {
  return readyWeapons(view, model).filter(isSmoke);
}

const smoke: Action = {
  id: 'smoke',
  label: 'Smoke',
  icon: 'cloud',
  section: 'situational',
  rule: 'smoke',
  isWarlike: true,
  length: 'short',
  reactsTo: ['sight'],
  uses: isSmoke,
  suits: (view, model) => smokesOf(view, model).length > 0,
  pointsFor: spotsToTry,
  variants(view, model, { at, target }) {
    const tried = smokesOf(view, model).map((weapon) => {
      const declaration = { action: 'smoke', model: model.id };
      // A reacting trooper drops it at its own feet, where it cuts every line.
      const variant = spotVariant(view, declaration, weapon, at ?? model.at);
      const blinds = !target || isBlindedBy(view, modelOf(view, target), smokeAttempt(view, declaration, weapon));
      return blinds || typeof variant === 'string' ? variant : { ...variant, worth: 0 };
    });
    return legalVariants(tried, 'It has no smoke.');
  },
  attempts: spotAttempts,
  settle: placeSmoke,
};

function* clear(game: View): Procedure {
  const { smoke: clouds, turn } = game.state;
  const left = clouds.filter(({ lastTurn }) => lastTurn > turn.number);
  if (left.length < clouds.length)
    yield* record({ name: 'cleared', rule: 'smoke', modifiers: cite(['duration']), patch: { smoke: left } });
}

export const SMOKE: Ammunition = {
  id: 'smoke',
  label: 'Smoke',
  name: 'Smoke',
  text: 'A column that blocks sight until the Player Turn ends. Whoever is shot through it from the front may shoot back or Dodge at -6.',
  category: 'exotic',
  makes: 'smoke',
  actions: [smoke],
  on: { turnEnds: clear },
};
