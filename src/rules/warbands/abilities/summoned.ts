// Summoned models, and the Action that calls them onto the table.
import { minBy } from 'es-toolkit';
import { stepFrom } from '../../../battlefield/geometry/arcs';
import type { Body } from '../../../battlefield/geometry/body';
import { baseDistance, between, planDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import { contactSpots } from '../../../battlefield/movement/contact';
import { nearestStand } from '../../../battlefield/placement/standing';
import { pickRow, type Row } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { type Acting, type Action, ableAmong, type SelectedModels } from '../actions/action';
import { makeContact } from '../procedures/movement';
import { spendActions } from '../procedures/spending';
import { answersTo } from '../queries/abilities';
import { oneActionEach, spendRefusal } from '../queries/actions';
import { enemiesTouching, isWithin, levelled } from '../queries/contact';
import {
  activationOf,
  allModels,
  bodyOf,
  enemiesOf,
  idsOf,
  isOfType,
  modelOf,
  supposing,
  unitOf,
} from '../queries/models';
import { enemiesNear } from '../queries/movement/charges';
import { courseOf } from '../queries/movement/courses';
import { groundOf, opensOnto, otherLayer } from '../queries/movement/layers';
import { noting } from '../queries/notes';
import { ruleName } from '../queries/rules';
import type { Layer, Model, View } from '../state';
import { keyed, record } from '../state/record';
import type { Ability } from './hooks';

const MOST_CALLED = 3;
export const CALL_RANGE = 2;
/** A point this near to a place in contact with an enemy means that place. */
const SNAP = 1.2;
const WAIT = 'wait';

export function waitingFor(view: View, summoner: Model): Model[] {
  return allModels(view).filter((model) => model.status === 'held-back' && answersTo(view, model, summoner));
}

export function summonerOf({ view, models }: SelectedModels): { summoner?: Model; refusal?: string } {
  const callers = models.filter((model) => waitingFor(view, model).length > 0);
  const { able, refusal } = ableAmong(callers, (model) => spendRefusal(view, model));
  return { summoner: able[0] ?? callers[0], refusal };
}

function rowsOf(intent: Acting): Row[] {
  const { view, actor, answer } = intent;
  const { summoner = actor } = summonerOf(intent);
  const beside = enemiesOf(view, summoner)
    .filter((enemy) => enemy.layer === 'ground' && isWithin(view, summoner, enemy, CALL_RANGE + 1))
    .map(({ id, name }) => ({ id, label: `Beside ${name}` }));
  return waitingFor(view, summoner).map((model, index) => {
    const layer = otherLayer(view, model)?.layer;
    const comes = [
      { id: 'ground', label: 'Summon' },
      ...(layer ? [{ id: layer, label: ruleName(`state-${layer}`) }] : []),
    ];
    const waits = { id: WAIT, label: 'Wait' };
    const options = index < MOST_CALLED ? [...comes, ...beside, waits] : [waits, ...comes, ...beside];
    return pickRow(answer, { id: model.id, label: model.name, options });
  });
}

function placeFor(
  view: View,
  model: Model,
  summoner: Model,
  wanted: { at: Point; layer: Layer; beside?: Model },
): Body | undefined {
  const course = courseOf(view, model, wanted.layer);
  const own = bodyOf(view, summoner);
  const accept = (body: Body): boolean =>
    (wanted.layer === 'ground' && summoner.layer === 'ground'
      ? baseDistance(own, body)
      : baseDistance(levelled(own), levelled(body))) <= CALL_RANGE && opensOnto(view, wanted.layer, body.at);
  if (wanted.beside)
    return minBy(contactSpots(course, bodyOf(view, wanted.beside)).filter(accept), ({ at }) =>
      planDistance(at, own.at),
    );
  const snapped = enemiesNear(view, summoner, wanted.at)
    .filter(({ layer }) => layer === wanted.layer)
    .flatMap((enemy) => contactSpots(course, bodyOf(view, enemy)))
    .find((body) => planDistance(body.at, wanted.at) <= SNAP && accept(body));
  const apart = planDistance(summoner.at, wanted.at);
  const near = { ...between(summoner.at, wanted.at, Math.min(1, (CALL_RANGE + 0.9) / (apart || 1))), z: wanted.at.z };
  return snapped ?? nearestStand(course, groundOf(view, wanted.layer, near), { facing: summoner.facing, accept });
}

/** The newcomers as they would stand, or why they cannot come. */
export function planSummoning(intent: Acting): { called: Model[]; refusal?: string } {
  const { summoner = intent.actor } = summonerOf(intent);
  const rows = rowsOf(intent).filter(({ value }) => value !== WAIT);
  if (rows.length === 0 || rows.length > MOST_CALLED)
    return { called: [], refusal: `Summon from one to ${MOST_CALLED} models.` };
  let now = intent.view;
  for (const { id, value } of rows) {
    const layer = value === 'flying' || value === 'burrowed' ? value : 'ground';
    now = supposing(now, id, { at: summoner.at });
    const body = placeFor(now, modelOf(now, id), summoner, {
      at: intent.answer.at ?? summoner.at,
      layer,
      beside: now.state.models[value],
    });
    if (!body)
      return { called: [], refusal: `There is no room for ${modelOf(now, id).name} within ${CALL_RANGE} inches.` };
    now = supposing(now, id, { status: 'on-table', at: body.at, facing: body.facing, layer });
  }
  return { called: rows.map(({ id }) => modelOf(now, id)) };
}

function* summon(game: View, summoner: Model, called: readonly Model[]): Procedure {
  const solos = called.filter((model) => unitOf(game, model).rank === 'solo');
  const patch = {
    models: keyed(called, (model) => {
      const { id, status, at, facing, layer } = model;
      const { troop } = solos.includes(model) ? model : summoner;
      return [id, { status, at, facing, layer, summoned: true, troop }];
    }),
    troops: keyed(solos, (model) => [model.troop, { acted: true }]),
    activation: {
      ...noting(game, idsOf(called), { rule: 'summoned' }).activation,
      models: [...activationOf(game).models, ...idsOf(called)],
    },
  };
  const thing = called.map(({ name }) => name).join(', ');
  yield* record({ name: 'summons', rule: 'summoned', model: summoner.id, thing, patch });
  for (const { id } of called)
    yield* makeContact(game, id, idsOf(enemiesTouching(game, modelOf(game, id))), 'otherwise');
}

const SUMMON: Action = {
  id: 'summon',
  label: 'Summon',
  icon: 'ghost',
  hotkey: 9,
  picks: 'point',
  offer(selected) {
    const { summoner, refusal } = summonerOf(selected);
    return summoner && { refusal };
  },
  rows: rowsOf,
  refusalOf: (intent) => planSummoning(intent).refusal,
  pointsFor(intent) {
    const { at } = summonerOf(intent).summoner ?? intent.actor;
    return [0, 90, 180, 270].map((bearing) => stepFrom(at, bearing, CALL_RANGE));
  },
  spending: (intent) => oneActionEach([summonerOf(intent).summoner ?? intent.actor], 'specialty'),
  *perform(intent) {
    const { summoner = intent.actor } = summonerOf(intent);
    const { called } = planSummoning(intent);
    yield* spendActions(intent.view, SUMMON.spending(intent), () => summon(intent.view, summoner, called));
  },
};

export const SUMMONED: Ability = {
  id: 'summoned',
  name: 'Summoned',
  text: 'It may be held back. With a Specialty Action, a friend of the type named places up to three such models within 2 inches, and each takes one Action. A Solo brings its card next turn; the rest join the summoner’s Troop.',
  groups: ['general'],
  bearerOnly: true,
  takes: 'name',
  waitsFor: ({ view, x }, summoner) => isOfType(view, summoner, x),
  action: { ...SUMMON, follows: 'cast' },
};
