import { minBy } from 'es-toolkit';
import { stepFrom } from '../../../battlefield/geometry/arcs';
import { type Body, baseRadius } from '../../../battlefield/geometry/body';
import { baseDistance } from '../../../battlefield/geometry/distance';
import { bearing, type Point, roundInches } from '../../../battlefield/geometry/grid';
import { standRefusal } from '../../../battlefield/placement/standing';
import type { Procedure } from '../../../engine/procedure';
import { MOST_MODELS } from '../../../engine/schemas';
import { cite } from '../../../kit/modifiers';
import type { Action, Picked, Variant } from '../actions/action';
import { task } from '../actions/support';
import { countOf } from '../queries/combat/dice';
import { MARKER_IN_REACH, needsIntuition } from '../queries/combat/mines';
import { findWeapon, kindOfWeapon, readyWeapons, type Weapon } from '../queries/combat/weapons';
import { allModels, bodyOf, mineTraitOf, modelOf, uprightBody } from '../queries/models';
import { courseOf } from '../queries/movement/courses';
import { positionsOf } from '../queries/movement/positions';
import { markerNumbering } from '../queries/secrets';
import { isPicket, mineOf } from '../queries/set-up/muster';
import { legalVariants, weaponPart } from '../queries/turns/variants';
import type { Declaration, Model, View } from '../state';
import { onModel, record } from '../state/record';
import type { Trait } from './hooks';

/** How far from the user's route a click may be, and still pick the nearest place that touches it. */
const SNAP = 1.5;

function mineAt(view: View, { model, weapon = '', at }: Declaration): Model {
  const owner = modelOf(view, model);
  return {
    ...mineOf(view, owner, weapon),
    id: `${owner.side}${allModels(view, owner.side).length + 1}`,
    status: 'on-table',
    at: at ?? owner.at,
  };
}

function placeRefusal(view: View, mine: Model): string | undefined {
  if (Object.keys(view.state.models).length >= MOST_MODELS)
    return `A battle holds at most ${MOST_MODELS} models, mines included.`;
  return standRefusal(courseOf(view, mine, 'apart'), mine.at)?.message;
}

/** The place in contact with the route that is nearest to a point. */
function besideRoute(view: View, model: Model, mine: Body): Point | undefined {
  const nearest = minBy(positionsOf(view, model), (body) => baseDistance(body, mine));
  if (!nearest || baseDistance(nearest, mine) > SNAP) return undefined;
  const { x, y } = stepFrom(
    nearest.at,
    bearing(nearest.at, mine.at),
    baseRadius(nearest.shape) + baseRadius(mine.shape) + 0.02,
  );
  return { x: roundInches(x), y: roundInches(y), z: nearest.at.z };
}

function pointsRound(_view: View, model: Model, towards = model.facing): Point[] {
  return [0, 45, -45, 90, -90, 180].map((turn) =>
    stepFrom(model.at, towards + turn, baseRadius(bodyOf(model).shape) + 0.5),
  );
}

function minesOf(view: View, model: Model): Weapon[] {
  return readyWeapons(view, model).filter((weapon) => kindOfWeapon(weapon) === 'mine' && !isPicket(weapon));
}

function laying(action: 'lay' | 'lay-intuitively'): Omit<Action, 'label' | 'length' | 'rule'> {
  const variantAt = (view: View, model: Model, weapon: Weapon, wanted: Point): Variant | string => {
    const declared = { action, model: model.id, weapon: weapon.key };
    const at = besideRoute(view, model, uprightBody(mineAt(view, { ...declared, at: wanted })));
    if (!at) return 'It must be set down touching the trooper, or its route.';
    // The id keys remembered answers, so each trial place needs its own.
    const mine = { ...mineAt(view, { ...declared, at }), id: `trial ${at.x} ${at.y}` };
    const isBlind = needsIntuition(view, mine);
    if (isBlind !== (action === 'lay-intuitively'))
      return isBlind ? `${MARKER_IN_REACH} That takes an Intuitive Attack.` : 'No marker is within its reach.';
    return placeRefusal(view, mine) ?? { declaration: { ...declared, at }, parts: weaponPart(weapon), worth: 0.005 };
  };
  const variants = (view: View, model: Model, { at, target }: Picked): Variant[] | string => {
    const wanted = at
      ? [at]
      : pointsRound(view, model, target ? bearing(model.at, modelOf(view, target).at) : undefined);
    const tried = minesOf(view, model).map((weapon) => {
      const each = wanted.map((point) => variantAt(view, model, weapon, point));
      return each.find((variant) => typeof variant !== 'string') ?? each[0] ?? '';
    });
    return legalVariants(tried, 'It has no mine left.');
  };
  return {
    id: action,
    icon: 'circle-dot',
    section: 'situational',
    laysMine: true,
    isWarlike: true,
    suits: (view, model) => minesOf(view, model).length > 0,
    pointsFor: pointsRound,
    variants,
  };
}

function* setDown(game: View, declaration: Declaration): Procedure {
  const mine = mineAt(game, declaration);
  const weapon = findWeapon(game, modelOf(game, declaration.model), declaration.weapon);
  if (!weapon || placeRefusal(game, mine))
    return yield* record({ name: 'not-laid', rule: 'deployable', model: declaration.model });
  const modifiers = cite([weapon.traits.includes('disposable') && 'disposable', mineTraitOf(game, mine)?.id]);
  yield* record({
    name: 'laid',
    rule: 'deployable',
    model: declaration.model,
    at: mine.at,
    modifiers,
    patch: onModel(mine.id, { ...mine, ...(mine.marker && markerNumbering(game, mine)) }),
  });
}

const lay: Action = {
  ...laying('lay'),
  label: 'Lay mine',
  rule: 'deployable',
  length: 'short',
  reactsTo: ['sight'],
  settle: setDown,
};

const layIntuitively: Action = {
  ...laying('lay-intuitively'),
  label: 'Intuitive mine',
  rule: 'intuitive-attack',
  length: 'entire',
  attempts: task('Intuitive Attack'),
  *settle(game, declaration, hits) {
    if (countOf(hits) > 0) yield* setDown(game, declaration);
  },
};

export const DEPLOYABLE: Trait = {
  id: 'deployable',
  name: 'Deployable',
  text: 'Set down on a floor, touching its user or any part of its route. It comes into play at the end of that Order, and can be attacked (ARM 0, BTS 0, STR 1).',
  suits: ['mine'],
  makes: 'mine',
  needsTemplate: true,
  usualUses: (traits) => (isPicket({ traits }) ? undefined : 3),
  actions: [lay, layIntuitively],
};
