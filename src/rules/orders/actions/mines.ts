import { stepFrom } from '../../../battlefield/geometry/arcs';
import { type Body, baseRadius } from '../../../battlefield/geometry/body';
import { baseDistance } from '../../../battlefield/geometry/distance';
import { bearing, type Point, roundInches } from '../../../battlefield/geometry/grid';
import { standRefusal } from '../../../battlefield/placement/standing';
import type { Procedure } from '../../../engine/procedure';
import { MOST_MODELS } from '../../../engine/schemas';
import { cite } from '../../../kit/modifiers';
import { kill } from '../procedures/damage';
import { reveal } from '../procedures/markers';
import { directShot } from '../queries/aiming';
import { courseOf } from '../queries/courses';
import { countOf } from '../queries/dice';
import { type Effort, plainTest } from '../queries/efforts';
import {
  bodyOf,
  enemiesOf,
  hasTrait,
  isCamouflaged,
  isFit,
  isImpersonating,
  lowered,
  modelOf,
  modelsOf,
  onTable,
  uprightBody,
} from '../queries/models';
import { mineOf } from '../queries/muster';
import { stationsOf } from '../queries/stations';
import { covers, directTemplate } from '../queries/templates';
import { chargeOf, findWeapon, kindOfWeapon, readyWeapons, type Weapon } from '../queries/weapons';
import type { Declaration, Model, View } from '../state';
import { onModel, record } from '../state/record';
import { type Action, legalWays, type Pick, type Way, weaponPart } from './action';

/** How far from the user's route a click may be, and still pick the nearest place that touches it. */
const SNAP = 1.5;

export const MARKER_IN_REACH = 'An enemy camouflage marker is within its reach.';

/** Whether a mine there would have an enemy camouflage marker in its reach, and no enemy figure. */
export function needsIntuition(view: View, mine: Model): boolean {
  const weapon = chargeOf(view, mine);
  if (!weapon || hasTrait(weapon, 'indiscriminate')) return false;
  const from = lowered(uprightBody(mine));
  const inReach = enemiesOf(view, mine).filter((enemy) =>
    stationsOf(view, enemy).some((to) => covers(view, directTemplate(weapon, { from, to }), to)),
  );
  return inReach.some(isCamouflaged) && !inReach.some((enemy) => !enemy.marker && isFit(enemy));
}

function mineAt(view: View, { model, weapon = '', at }: Declaration): Model {
  const owner = modelOf(view, model);
  return {
    ...mineOf(view, owner, weapon),
    id: `${owner.side}${modelsOf(view, owner.side).length + 1}`,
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
  const [nearest] = stationsOf(view, model).toSorted((a, b) => baseDistance(a, mine) - baseDistance(b, mine));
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
  return readyWeapons(view, model).filter(
    (weapon) => kindOfWeapon(weapon) === 'mine' && !hasTrait(weapon, 'prior-deployment'),
  );
}

function laying(action: 'lay' | 'lay-intuitively'): Omit<Action, 'label' | 'length' | 'rule'> {
  const wayAt = (view: View, model: Model, weapon: Weapon, wanted: Point): Way | string => {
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
  const ways = (view: View, model: Model, { at, target }: Pick): Way[] | string => {
    const wanted = at
      ? [at]
      : pointsRound(view, model, target ? bearing(model.at, modelOf(view, target).at) : undefined);
    const tried = minesOf(view, model).map((weapon) => {
      const each = wanted.map((point) => wayAt(view, model, weapon, point));
      return each.find((way) => typeof way !== 'string') ?? each[0] ?? '';
    });
    return legalWays(tried, 'It has no mine left.');
  };
  return {
    id: action,
    icon: 'circle-dot',
    isKnown: (view, model) => minesOf(view, model).length > 0,
    points: pointsRound,
    ways,
  };
}

function* setDown(game: View, declaration: Declaration): Procedure {
  const mine = mineAt(game, declaration);
  const weapon = findWeapon(game, modelOf(game, declaration.model), declaration.weapon);
  if (!weapon || placeRefusal(game, mine))
    return yield* record({ name: 'not-laid', rule: 'deployable', model: declaration.model });
  const modifiers = cite([hasTrait(weapon, 'disposable') && 'disposable', mine.marker !== null && 'concealed']);
  yield* record({
    name: 'laid',
    rule: 'deployable',
    model: declaration.model,
    at: mine.at,
    modifiers,
    patch: onModel(mine.id, mine),
  });
}

export const lay: Action = {
  ...laying('lay'),
  label: 'Lay mine',
  rule: 'deployable',
  length: 'short',
  reactsTo: ['sight'],
  settle: setDown,
};

export const layIntuitively: Action = {
  ...laying('lay-intuitively'),
  label: 'Intuitive mine',
  rule: 'intuitive-attack',
  length: 'entire',
  efforts: (view, declaration) => [
    {
      declaration,
      kind: 'task',
      label: 'Intuitive Attack',
      test: plainTest(view, modelOf(view, declaration.model), 'wip'),
    },
  ],
  *settle(game, declaration, hits) {
    if (countOf(hits) > 0) yield* setDown(game, declaration);
  },
};

function blastOf(view: View, declaration: Declaration): Effort[] {
  const [shooter, target] = [modelOf(view, declaration.model), modelOf(view, declaration.target)];
  const weapon = chargeOf(view, shooter);
  const lines = stationsOf(view, target).map((to) => ({ from: lowered(uprightBody(shooter)), to, smoke: false }));
  const effort = weapon ? directShot(view, { declaration, shooter, target, weapon, dice: 1 }, lines) : '';
  return typeof effort === 'string' ? [] : [effort];
}

export const detonate: Action = {
  id: 'detonate',
  label: 'Detonate',
  icon: 'bomb',
  rule: 'mine',
  length: 'short',
  onlyReacts: true,
  ways: () => 'Only a mine does that.',
  efforts: blastOf,
  settle: (game, { model }) => kill(game, model, 'mine'),
};

/** The enemy mines that have one of these troopers in their reach, and no ally under their Template. */
export function minesSprungBy(view: View, ids: readonly string[]): Declaration[] {
  const targets = ids
    .map((id) => modelOf(view, id))
    .filter((model) => model.status === 'on-table' && !isImpersonating(model));
  const mines = onTable(view).filter(
    ({ kind, id }) => kind === 'mine' && !view.state.order?.declarations.some(({ model }) => model === id),
  );
  return mines.flatMap((mine) => {
    const tries = targets.flatMap(({ id, side }) =>
      side === mine.side ? [] : { action: 'detonate', model: mine.id, target: id },
    );
    return tries.find((declaration) => blastOf(view, declaration).length > 0) ?? [];
  });
}

export function* springMines(game: View, ids: readonly string[]): Procedure {
  for (const declaration of minesSprungBy(game, ids)) {
    const { model: mine, target } = declaration;
    yield* reveal(game, mine, 'mine', target);
    const patch = { order: { declarations: [...(game.state.order?.declarations ?? []), declaration] } };
    yield* record({ name: 'tripped', rule: 'mine', model: target, target: mine, patch });
  }
}
