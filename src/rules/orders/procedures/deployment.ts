import { sortBy } from 'es-toolkit';
import type { Body } from '../../../battlefield/geometry/body';
import { whollyIn } from '../../../battlefield/placement/deployment';
import type { Answer, Offer } from '../../../engine/choices';
import { decide, type Procedure } from '../../../engine/procedure';
import { opponentOf, type SideId } from '../../../engine/sides';
import { cite } from '../../../kit/modifiers';
import { PLACE, PLACE_THE_REST } from '../../../kit/set-up/deployment';
import { exemptionIn, traitsOf } from '../queries/abilities';
import { allModels, canLieDown, findModel, isSecret, itemOf, modelOf, onTable } from '../queries/models';
import { markerNumbering, mayHide } from '../queries/secrets';
import { forwardSkillOf, overflowPlace, placeAt, rectFor, usualPlace } from '../queries/set-up/placing';
import { lieutenantCandidates, mayStayAirborne } from '../queries/turns/pool';
import type { Model, View } from '../state';
import { bookkeep, onModel, record, recordChange } from '../state/record';
import { reach } from './moments';
import { drawEscortPlace, drawPlaces } from './secret-places';

function waiting(view: View, side: SideId): Model[] {
  return allModels(view, side).filter(({ status }) => status === 'undeployed');
}

/** Troopers, and the escorts of those already placed. */
function placeable(view: View, side: SideId): Model[] {
  return waiting(view, side).filter(({ owner }) => findModel(view, owner)?.status !== 'undeployed');
}

const STAY_AIRBORNE: Offer = { id: 'stay-airborne', label: 'Stay airborne', icon: 'cloud', section: 'main' };

export function deploymentOffers(view: View, actor: string | undefined): Offer[] {
  if (actor === undefined) return [PLACE_THE_REST];
  const model = modelOf(view, actor);
  const placing = { picks: 'point', faces: true } as const;
  return [
    PLACE,
    ...(model.kind !== 'mine' && canLieDown(view, model)
      ? [{ ...placing, id: 'place-prone', label: 'Place Prone', icon: 'pinned', hotkey: 2 }]
      : []),
    ...(mayStayAirborne(view, model) ? [STAY_AIRBORNE] : []),
    ...(mayHide(view, model)
      ? [{ ...placing, id: 'place-hidden', label: 'Place hidden', icon: 'eye-off', hotkey: 3 }]
      : []),
  ];
}

function* put(model: Model, body: Body, how: string, game: View): Procedure {
  const item = model.item === null ? undefined : itemOf(game, model.side, model.item);
  const rules = [
    forwardSkillOf(game, model)?.id,
    how === 'place-hidden' && 'hidden-deployment',
    item && traitsOf(item).find(({ escort }) => escort)?.id,
    item && exemptionIn(traitsOf(item), 'markers'),
  ];
  const status = how === 'place-hidden' ? 'hidden' : 'on-table';
  const changes = { status, at: body.at, facing: body.facing, prone: how === 'place-prone' } as const;
  // Which rules placed a marker would tell what it is.
  yield* record({
    name: 'noted',
    rule: 'deployment',
    modifiers: isSecret(game, model) ? [] : cite(rules),
    patch: onModel(model.id, changes),
  });
}

/** It will arrive as a figure. */
function keepAirborne({ id }: Model): Procedure {
  return recordChange(id, { status: 'airborne', marker: null }, { name: 'stayed-airborne', rule: 'parachutist' });
}

/** Who may be placed now, when `kept` troopers are to be held back. */
function dueNow(view: View, side: SideId, kept: number): Model[] {
  const troopers = waiting(view, side).filter(({ kind }) => kind === 'trooper');
  return placeable(view, side).filter(({ kind }) => kind !== 'trooper' || troopers.length > kept);
}

/** Hiding all but a secret Lieutenant would show who that is, so the table goes by what both sides know. */
function mightLead(view: View, { id, side }: Model): boolean {
  if (view.state.sides[side].lieutenant === id) return true;
  return view.setup.secrets === 'hidden' && lieutenantCandidates(view, side).some((model) => model.id === id);
}

function* putAsUsual(game: View, model: Model, body: Body | undefined): Procedure {
  const how = mayHide(game, model) && !mightLead(game, model) ? 'place-hidden' : 'place';
  const isOrphan = findModel(game, model.owner)?.status === 'left-out';
  const usual = isOrphan ? undefined : (body ?? usualPlace(game, model));
  const place = usual ?? (model.kind === 'trooper' ? overflowPlace(game, model) : undefined);
  if (!place) return yield* recordChange(model.id, { status: 'left-out' }, { name: 'left-out', rule: 'deployment' });
  yield* put(model, place, how, game);
  if (!whollyIn(rectFor(game, model), place) && !isSecret(game, model))
    yield* record({ name: 'overflowed', rule: 'deployment', model: model.id });
}

/** A secret marker goes down with its secret escorts, in the order of their ids, which says nothing. */
function* putSecretly(game: View, model: Model): Procedure {
  if (model.kind !== 'trooper') return yield* putAsUsual(game, model, yield* drawEscortPlace(game, model));
  const escorts = waiting(game, model.side).filter((each) => each.owner === model.id && isSecret(game, each));
  const places = yield* drawPlaces(game, model, escorts);
  const placed = [model, ...escorts].slice(0, Math.max(1, places.length));
  for (const each of allModels(game, model.side).filter(({ id }) => placed.some((member) => member.id === id)))
    yield* putAsUsual(game, each, places[placed.findIndex(({ id }) => id === each.id)]);
}

function staysAirborne(view: View, model: Model): boolean {
  return mayStayAirborne(view, model) && !mightLead(view, model);
}

/** Secret markers go first, since one that was held back to the last would be known for a trooper. */
function nextDue(view: View, side: SideId, kept: number): Model | undefined {
  const due = dueNow(view, side, kept);
  return due.find((model) => staysAirborne(view, model)) ?? due.find((model) => isSecret(view, model)) ?? due[0];
}

function* deployTheRest(game: View, side: SideId, kept: number): Procedure {
  for (let model = nextDue(game, side, kept); model; model = nextDue(game, side, kept))
    if (staysAirborne(game, model)) yield* keepAirborne(model);
    else yield* isSecret(game, model) ? putSecretly(game, model) : putAsUsual(game, model, undefined);
}

export function placementOf(view: View, { actor, at, facing }: Answer): Body | string {
  return at ? placeAt(view, modelOf(view, actor), at, facing) : 'It needs a place on the table.';
}

/** Secret markers are numbered by where they stand, since the order in which they were placed would tell what they are. */
function* endDeployment(game: View): Procedure {
  const markers = onTable(game).filter((model) => isSecret(game, model));
  for (const model of sortBy(markers, ['side', ({ at }) => at.x, ({ at }) => at.y, ({ at }) => at.z]))
    yield* bookkeep('secrets', onModel(model.id, markerNumbering(game, model)));
  yield* reach(game, 'deployed', undefined);
  yield* record({ name: 'deployed', rule: 'deployment', patch: { phase: 'turn-start' } });
}

export function* continueDeployment(game: View): Procedure {
  const sides = [game.state.deploysFirst, opponentOf(game.state.deploysFirst)];
  const step = [1, 0]
    .flatMap((kept) => sides.map((side) => ({ side, kept })))
    .find(({ side, kept }) => dueNow(game, side, kept).length > 0);
  if (!step) return yield* endDeployment(game);
  const { side, kept } = step;
  if (game.setup.deployment === 'automatic') return yield* deployTheRest(game, side, kept);
  const actors = dueNow(game, side, kept).map(({ id }) => id);
  const answer = yield* decide({
    side,
    topic: 'deploy',
    count: kept,
    actors,
    curtained: true,
    suggested: { offer: PLACE_THE_REST.id },
  });
  if (answer.actor === undefined) return yield* deployTheRest(game, side, kept);
  if (answer.offer === STAY_AIRBORNE.id) return yield* keepAirborne(modelOf(game, answer.actor));
  const body = placementOf(game, answer);
  if (typeof body !== 'string') yield* put(modelOf(game, answer.actor), body, answer.offer, game);
}
