// Dodging and its kin, Reset, Alert and doing nothing.

import type { Body } from '../../../battlefield/geometry/body';
import { baseDistance } from '../../../battlefield/geometry/distance';
import { bearing, EDGE_NAMES, type Edge, headingOf } from '../../../battlefield/geometry/grid';
import { contactSpots, routeToContact } from '../../../battlefield/movement/contact';
import { nearestStand } from '../../../battlefield/placement/standing';
import { capitalised } from '../../../display/wording';
import type { Modifier } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { modifier } from '../../../kit/modifiers';
import { offerDodgeMove, turnToFace } from '../procedures/dodge-move';
import { choose } from '../procedures/questions';
import { type Attempt, chanceOfDie, plainTest } from '../queries/combat/attempts';
import { countOf } from '../queries/combat/dice';
import {
  bodyOf,
  isActive,
  isEngaged,
  isImmobilized,
  isIn,
  isNull,
  modelName,
  modelOf,
  touches,
  unitOf,
  withoutConditions,
} from '../queries/models';
import { courseOf } from '../queries/movement/courses';
import { positionsOf } from '../queries/movement/positions';
import { DODGE_INCHES } from '../queries/movement/shelter';
import { clearLinesOf, isAttacking, sees } from '../queries/sight/lines';
import { SOLE_VARIANT } from '../queries/turns/variants';
import type { Declaration, Model, View } from '../state';
import { onModel, record, recordChange } from '../state/record';
import type { Action } from './action';

export const DODGE_PENALTIES: Record<string, number> = { remote: -3, walker: -6 };

function dodgeAttempt(view: View, declaration: Declaration, label: string, more: Modifier[] = []): Attempt {
  const model = modelOf(view, declaration.model);
  const modifiers = [...modifier('evasion', DODGE_PENALTIES[unitOf(view, model).type]), ...more];
  return { declaration, kind: 'dodge', label, test: plainTest(view, model, 'ph', modifiers) };
}

function canMove(model: Model): boolean {
  return !isNull(model) && !isImmobilized(model);
}

function* separate(game: View, id: string): Procedure {
  const model = modelOf(game, id);
  if (!isEngaged(game, model)) return;
  const end = nearestStand(courseOf(game, model, 'apart'), model.at, { within: 0.5 });
  if (!end) yield* record({ name: 'hemmed-in', rule: 'engaged', model: id });
  else yield* recordChange(id, { at: end.at }, { name: 'broke-away', rule: 'engaged', path: [model.at, end.at] });
}

export const idle: Action = {
  id: 'idle',
  label: 'Idle',
  icon: 'pass',
  rule: 'idle',
  isForWholeTeam: true,
  length: 'movement',
  keepsMarker: true,
  despite: ['engaged', 'immobilized', 'retreat'],
  variants: () => SOLE_VARIANT,
};

export const dodge: Action = {
  id: 'dodge',
  label: 'Dodge',
  icon: 'wind',
  hotkey: 5,
  rule: 'evasion',
  isForWholeTeam: true,
  length: 'short',
  despite: ['engaged', 'retreat'],
  reactsTo: ['sight', 'contact', 'template', 'smoke'],
  answersMarkers: true,
  variants: (view, model) => [
    { declaration: {}, worth: 0.3 * chanceOfDie(dodgeAttempt(view, { action: 'dodge', model: model.id }, '').test) },
  ],
  attempts: (view, declaration) => [dodgeAttempt(view, declaration, 'Dodge')],
  *settle(game, { model: id }, hits) {
    if (countOf(hits) === 0 || !canMove(modelOf(game, id))) return;
    if (!isActive(game, modelOf(game, id))) yield* offerDodgeMove(game, id);
    yield* separate(game, id);
  },
};

export const changeFacing: Action = {
  id: 'change-facing',
  label: 'Change Facing',
  icon: 'rotate',
  rule: 'change-facing',
  length: 'short',
  onlyReacts: true,
  reactsTo: ['zone', 'alerted'],
  answersMarkers: true,
  variants(view, model, { target }) {
    const { facing, at } = model;
    const turn = Math.abs(((bearing(at, modelOf(view, target).at) - facing + 540) % 360) - 180);
    return [{ declaration: { target }, worth: turn > 60 && !sees(view, model, modelOf(view, target)) ? 0.02 : 0 }];
  },
  attempts: (view, declaration) => [dodgeAttempt(view, declaration, 'Change Facing', modifier('change-facing', -3))],
  *settle(game, { model: id, target = '' }, hits) {
    if (countOf(hits) > 0 && canMove(modelOf(game, id))) yield* turnToFace(game, id, target, 'change-facing');
  },
};

/** One free place on each side of an enemy, the nearest first. */
function placesRound(view: View, model: Model, enemy: Model): Map<string, Body> {
  const places = new Map<string, Body>();
  const spots = contactSpots(courseOf(view, model), bodyOf(enemy)).toSorted(
    (a, b) => baseDistance(a, bodyOf(model)) - baseDistance(b, bodyOf(model)),
  );
  for (const spot of spots) {
    const side = headingOf(Math.round(bearing(enemy.at, spot.at) / 90) * 90);
    if (!places.has(side)) places.set(side, spot);
  }
  return places;
}

export const engage: Action = {
  id: 'engage',
  label: 'Engage',
  icon: 'swords',
  rule: 'engage',
  length: 'short',
  onlyReacts: true,
  reactsTo: ['sight'],
  variants(view, model, { target }) {
    const near = clearLinesOf(view, model, modelOf(view, target))
      .map(({ from, to }) => ({ to, gap: baseDistance(from, to) }))
      .filter(({ gap }) => gap <= DODGE_INCHES)
      .toSorted((a, b) => a.gap - b.gap)[0];
    const move = near && routeToContact(courseOf(view, model), near.to, { limit: DODGE_INCHES + 1 });
    return move && move.route.cost <= DODGE_INCHES + 0.05
      ? [{ declaration: { target }, worth: 0.01 }]
      : near
        ? 'There is no way into contact within 2″.'
        : 'The enemy is never in sight within 2″.';
  },
  reaches: (view, { model, target }) =>
    positionsOf(view, modelOf(view, target)).some(
      (to) => baseDistance(bodyOf(modelOf(view, model)), to) <= DODGE_INCHES,
    ),
  attempts: (view, declaration) => [dodgeAttempt(view, declaration, 'Engage')],
  *settle(game, { model: id, target }, hits) {
    const [model, enemy] = [modelOf(game, id), modelOf(game, target)];
    if (countOf(hits) === 0 || !canMove(model) || enemy.status !== 'on-table' || touches(bodyOf(model), bodyOf(enemy)))
      return;
    const places = placesRound(game, model, enemy);
    if (places.size === 0) return yield* record({ name: 'only-evaded', rule: 'engage', model: id, target });
    const offers = [...places.keys()].map((side) => ({
      id: side,
      label: `${capitalised(EDGE_NAMES[side as Edge])} of ${modelName(game, enemy)}`,
    }));
    const { at, facing } =
      places.get(yield* choose({ side: enemy.side, topic: 'engage-spot', model: id, target }, offers)) ?? model;
    yield* recordChange(id, { at, facing }, { name: 'engaged', rule: 'engage', target, path: [model.at, at] });
  },
};

export const alert: Action = {
  id: 'alert',
  label: 'Alert',
  icon: 'megaphone',
  rule: 'alert',
  length: 'short',
  onlyReacts: true,
  reactsTo: ['sight', 'zone'],
  answersMarkers: true,
  variants: () => SOLE_VARIANT,
};

export const reset: Action = {
  id: 'reset',
  label: 'Reset',
  icon: 'reload',
  section: 'situational',
  rule: 'reset',
  isForWholeTeam: true,
  length: 'short',
  despite: ['engaged', 'immobilized', 'retreat'],
  reactsTo: ['sight', 'zone', 'contact', 'hacked'],
  answersMarkers: true,
  variants(view, model, { target }) {
    const isHacked = target !== undefined && isAttacking(view, modelOf(view, target), model, 'signal');
    return [{ declaration: {}, worth: isHacked || isIn(model, 'immobilized-1') ? 0.25 : 0 }];
  },
  attempts: (view, declaration) => [
    { declaration, kind: 'reset', label: 'Reset', test: plainTest(view, modelOf(view, declaration.model), 'wip') },
  ],
  *settle(game, { model: id }, hits) {
    const model = modelOf(game, id);
    if (countOf(hits) === 0 || !isIn(model, 'immobilized-1')) return;
    const patch = onModel(
      id,
      withoutConditions(model, (condition) => condition === 'immobilized-1'),
    );
    yield* record({ name: 'recovered', rule: 'reset', model: id, patch });
  },
};
