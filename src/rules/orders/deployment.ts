// Each side deploys all but one trooper, and then each places its last.
import { stepFrom } from '../../battlefield/arcs';
import type { Body } from '../../battlefield/body';
import type { Course } from '../../battlefield/course';
import { type Rect, spreadIn, standIn, whollyIn } from '../../battlefield/deployment';
import { baseDistance } from '../../battlefield/distance';
import { bearingOf, OPPOSITE, type Point } from '../../battlefield/grid';
import { nearestStand } from '../../battlefield/standing';
import type { Answer, Offer } from '../../engine/choices';
import { decide, type Procedure } from '../../engine/procedure';
import { opponentOf, type SideId } from '../../engine/sides';
import { CLEAR_OF, courseOf, hindrancesOf } from './courses';
import {
  bodyOf,
  canLieDown,
  findModel,
  hasSkill,
  hasTrait,
  itemOf,
  modelOf,
  modelsOf,
  shapeOf,
  skillsOf,
} from './models';
import { isSheltered } from './rays';
import { cite, onModel, record } from './record';
import { allowsHiddenDeployment } from './secrets';
import { againstCover } from './shelter';
import { MARKER_IN_REACH, needsIntuition } from './skills/mines';
import type { Model, View } from './state';
import { groundOf, homeOf, terrainIn } from './table';

/** How far a decoy or a picket may be from its owner. */
const ESCORT_RANGE = 8;

function waiting(view: View, side: SideId): Model[] {
  return modelsOf(view, side).filter(({ status }) => status === 'undeployed');
}

/** Troopers, and the escorts of those already placed. */
function placeable(view: View, side: SideId): Model[] {
  return waiting(view, side).filter(({ owner }) => findModel(view, owner)?.status !== 'undeployed');
}

function forwardSkillOf(view: View, model: Model): ReturnType<typeof skillsOf>[number] | undefined {
  return skillsOf(view, (model.kind === 'decoy' && findModel(view, model.owner)) || model).find(
    ({ deploys }) => deploys,
  );
}

export function rectFor(view: View, model: Model): Rect {
  return groundOf(
    view,
    model.side,
    model.kind === 'mine' ? 'own-half' : (forwardSkillOf(view, model)?.deploys ?? 'zone'),
  );
}

function forwardOf(view: View, side: SideId): number {
  return bearingOf(OPPOSITE[homeOf(view, side).edge]);
}

export function deploymentCourse(view: View, model: Model): Course {
  return courseOf(view, model, 'apart');
}

function placeRefusal(view: View, model: Model, body: Body): string | undefined {
  const owner = findModel(view, model.owner);
  if (!whollyIn(rectFor(view, model), body)) return 'That is outside its deployment area.';
  if (owner && baseDistance(bodyOf(owner), body) > ESCORT_RANGE)
    return `It must be within ${ESCORT_RANGE}″ of its owner.`;
  return model.kind === 'mine' && needsIntuition(view, { ...model, at: body.at }) ? MARKER_IN_REACH : undefined;
}

export function placeAt(view: View, model: Model, wanted: Point, facing = forwardOf(view, model.side)): Body | string {
  const [course, rect] = [deploymentCourse(view, model), rectFor(view, model)];
  const body = standIn(course, rect, wanted, facing);
  if (!body) return 'That is outside its deployment area, or there is no room.';
  const snug = againstCover(course, body, 0.35);
  const placed = (snug && standIn(course, rect, snug, facing)) || body;
  return placeRefusal(view, model, placed) ?? placed;
}

/** The nearest place that is in cover from straight ahead, if one is close. */
function behindCover(view: View, model: Model, body: Body): Body {
  const [course, forward] = [deploymentCourse(view, model), forwardOf(view, model.side)];
  const tries = [0, 0.8, 1.6, 2.4].flatMap((inches) =>
    [0, 45, -45, 90, -90, 135, -135, 180].map((turn) => stepFrom(body.at, forward + turn, inches)),
  );
  for (const point of tries) {
    const near = nearestStand(course, point, { within: 0.4, facing: body.facing });
    const spot =
      near && nearestStand(course, againstCover(course, near, 0.6) ?? near.at, { within: 0.1, facing: body.facing });
    const ahead = spot && { ...spot, at: stepFrom(spot.at, forward, 10) };
    const isCrowded = spot && course.hindrances.some((other) => baseDistance(other.body, spot) < 1);
    if (spot && ahead && !isCrowded && !placeRefusal(view, model, spot) && isSheltered(course.terrain, ahead, spot))
      return spot;
  }
  return body;
}

/** A sensible place: along the front of its area, or for an escort a little ahead of its owner. */
export function usualPlace(view: View, model: Model): Body | undefined {
  const [owner, forward] = [findModel(view, model.owner), forwardOf(view, model.side)];
  if (owner) {
    const tries = [5, 3, 1.5].flatMap((inches) =>
      [40, -40, 90, -90, 0, 180].map((turn) => stepFrom(owner.at, forward + turn, inches)),
    );
    const place = tries.map((point) => placeAt(view, model, point)).find((each) => typeof each !== 'string');
    return place && behindCover(view, model, place);
  }
  const rect = forwardSkillOf(view, model) ? groundOf(view, model.side, 'own-half') : rectFor(view, model);
  const troopers = modelsOf(view, model.side).filter(({ kind }) => kind === 'trooper');
  const peers = troopers.filter((each) => !forwardSkillOf(view, each) === !forwardSkillOf(view, model));
  // Every other peer takes the far flank, so that a list's neighbours do not stand together.
  const slots = [...peers.filter((_, at) => at % 2 === 1), ...peers.filter((_, at) => at % 2 === 0)];
  const hindrances = hindrancesOf(view, model, 'apart').map((each) => ({
    ...each,
    passable: false,
    keepOut: each.wall ? undefined : CLEAR_OF,
  }));
  const groups = slots.map(({ id }) => [shapeOf(id === model.id ? model.silhouette : 0)]);
  const body = spreadIn(terrainIn(view), rect, homeOf(view, model.side).edge, groups, hindrances)[
    slots.findIndex(({ id }) => id === model.id)
  ]?.[0];
  return body && behindCover(view, model, body);
}

function mayHide(view: View, model: Model): boolean {
  return allowsHiddenDeployment(view) && hasSkill(view, model, 'to-camouflage');
}

export function deploymentOffers(view: View, actor: string | undefined): Offer[] {
  if (actor === undefined) return [{ id: 'place-rest', label: 'Place the rest', icon: 'wand' }];
  const model = modelOf(view, actor);
  const placing = { picks: 'point', faces: true } as const;
  return [
    { ...placing, id: 'place', label: 'Place', icon: 'place', direct: ['floor'] },
    ...(model.kind !== 'mine' && canLieDown(view, model)
      ? [{ ...placing, id: 'place-prone', label: 'Place Prone', icon: 'pinned' }]
      : []),
    ...(mayHide(view, model) ? [{ ...placing, id: 'place-hidden', label: 'Place hidden', icon: 'eye-off' }] : []),
  ];
}

/** With no room anywhere, a model stays out of the game. */
function* put(model: Model, body: Body | undefined, how: string, game: View): Procedure {
  const item = model.item === null ? undefined : itemOf(game, model.side, model.item);
  const rules = [
    forwardSkillOf(game, model)?.id,
    how === 'place-hidden' && 'hidden-deployment',
    item && 'prior-deployment',
    item && hasTrait(item, 'indiscriminate') && 'indiscriminate',
  ];
  const status = how === 'place-hidden' ? 'hidden' : 'on-table';
  const changes = body
    ? ({ status, at: body.at, facing: body.facing, prone: how === 'place-prone' } as const)
    : ({ status: 'dead', wounds: 0, marker: null } as const);
  // Which rules placed a marker would tell what it is.
  const isSecret = game.setup.secrets === 'hidden' && model.marker !== null;
  yield* record({
    name: 'noted',
    rule: 'deployment',
    modifiers: isSecret ? [] : cite(rules),
    patch: onModel(model.id, changes),
  });
}

/** Who may be placed now, when `kept` troopers are to be held back. */
function dueNow(view: View, side: SideId, kept: number): Model[] {
  const troopers = waiting(view, side).filter(({ kind }) => kind === 'trooper');
  return placeable(view, side).filter(({ kind }) => kind !== 'trooper' || troopers.length > kept);
}

function* placeRest(game: View, side: SideId, kept: number): Procedure {
  for (let [model] = dueNow(game, side, kept); model; [model] = dueNow(game, side, kept)) {
    const isLieutenant = game.state.sides[side].lieutenant === model.id;
    yield* put(model, usualPlace(game, model), mayHide(game, model) && !isLieutenant ? 'place-hidden' : 'place', game);
  }
}

export function placementOf(view: View, { actor, at, facing }: Answer): Body | string {
  return at ? placeAt(view, modelOf(view, actor), at, facing) : 'It needs a place on the table.';
}

export function* continueDeployment(game: View): Procedure {
  const sides = [game.state.deploysFirst, opponentOf(game.state.deploysFirst)];
  const step = [1, 0]
    .flatMap((kept) => sides.map((side) => ({ side, kept })))
    .find(({ side, kept }) => dueNow(game, side, kept).length > 0);
  if (!step) return yield* record({ name: 'deployed', rule: 'deployment', patch: { phase: 'turn-start' } });
  const { side, kept } = step;
  if (game.setup.deployment === 'automatic') return yield* placeRest(game, side, kept);
  const actors = dueNow(game, side, kept).map(({ id }) => id);
  const answer = yield* decide({
    side,
    topic: 'deploy',
    count: kept,
    actors,
    curtained: true,
    suggested: { offer: 'place-rest' },
  });
  if (answer.actor === undefined) return yield* placeRest(game, side, kept);
  const body = placementOf(game, answer);
  if (typeof body !== 'string') yield* put(modelOf(game, answer.actor), body, answer.offer, game);
}
