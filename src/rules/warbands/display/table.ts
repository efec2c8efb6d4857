import { cubeHolding, type Point } from '../../../battlefield/geometry/grid';
import { doorsOf } from '../../../battlefield/terrain/fixtures';
import type { Figure, Ghost, Mark, Piece, Token } from '../../../display/pieces';
import { actionsLeft } from '../actions/economy';
import { holderOf, STONE_RANGE, stonesOf } from '../procedures/missions';
import { bodyOf, is, modelOf, onTable, terrainIn, troopOf, unitOf } from '../queries/models';
import { noted } from '../queries/notes';
import { nameOf } from '../rulebook';
import type { Condition, Model, View } from '../state';

/** Inches that a flyer is drawn above the ground, and one that swoops. */
const LIFT = 4;
const SWOOP_LIFT = 1;

const ICONS: Record<Condition, string> = {
  shaken: 'frown',
  stunned: 'sparkles',
  burning: 'flame',
  poisoned: 'skull',
  cursed: 'moon',
  blessed: 'sun',
  disabled: 'ban',
  held: 'link',
};

export function marksOf(view: View, model: Model): Mark[] {
  const mark = (holds: unknown, rule: string, icon: string, tone: Mark['tone'], label = nameOf(rule)): Mark[] =>
    holds ? [{ rule, icon, tone, label }] : [];
  const { tracks } = unitOf(view, model);
  return [
    ...mark(model.damage > 0, 'damage-track', 'injured', 'bad', `Damage ${model.damage} of ${tracks.length}`),
    ...model.states.flatMap((state) =>
      mark(true, `state-${state}`, ICONS[state], state === 'blessed' ? 'good' : 'bad'),
    ),
    ...mark(model.layer !== 'ground', `state-${model.layer}`, model.layer === 'flying' ? 'feather' : 'shovel', 'plain'),
    ...model.charms.flatMap(({ spell }) => mark(true, spell, 'wand-sparkles', 'good')),
    ...mark(model.mirrors, 'doppleganger', 'drama', 'plain'),
    ...mark(view.state.sides[model.owner].marked === model.id, 'mission-headhunt', 'crown', 'plain', 'Marked'),
    ...['action-focus', 'rapid-shot', 'indirect-shot'].flatMap((rule) =>
      mark(noted(view, model.id, rule), rule, 'target', 'good'),
    ),
    ...mark(noted(view, model.id, 'nauseating'), 'nauseating', 'frown', 'bad', 'Too sick to Fight'),
  ];
}

export function figureOf(view: View, model: Model): Figure {
  const { miniature } = unitOf(view, model.mirrors ? modelOf(view, model.mirrors) : model);
  return { miniature, side: model.side, shape: bodyOf(view, model).shape };
}

function liftOf(model: Model): number | undefined {
  return model.layer === 'flying' ? (model.swoopsOn ? SWOOP_LIFT : LIFT) : undefined;
}

export function chestOf(view: View, model: Model): Point {
  return { ...model.at, z: model.at.z + (liftOf(model) ?? 0) + bodyOf(view, model).shape.height * 0.7 };
}

export function ghostOf(view: View, model: Model): Ghost {
  const { id, side, layer } = model;
  return {
    id,
    side,
    miniature: figureOf(view, model).miniature,
    body: bodyOf(view, model),
    lift: liftOf(model),
    pose: layer === 'burrowed' ? layer : undefined,
  };
}

/** A model of the active Troop is spent only once its own Actions are, and its Fight is over. */
function isSpent(view: View, model: Model): boolean {
  const { activation, phase } = view.state;
  if (activation?.thralls.includes(model.id)) return false;
  return activation?.models.includes(model.id)
    ? actionsLeft(view, model) === 0
    : phase === 'activation' && troopOf(view, model).acted;
}

export function pieces(view: View): Piece[] {
  return onTable(view).map((model) => ({
    ...ghostOf(view, model),
    name: model.name,
    cube: cubeHolding(model.at),
    selects: model.id,
    marks: marksOf(view, model),
    spent: isSpent(view, model),
    wrecked: false,
    burning: is(model, 'burning'),
  }));
}

export function tokens(view: View): Token[] {
  const stones = stonesOf(view).map((at, index): Token => {
    const side = holderOf(view, at) ?? undefined;
    return {
      id: `stone-${index + 1}`,
      kind: 'stone',
      at,
      cube: cubeHolding(at),
      label: 'Stone',
      side,
      range: STONE_RANGE,
    };
  });
  const doors = doorsOf(terrainIn(view)).map(({ id, at, cube, facing, shape, starts }): Token => {
    const kind = view.state.openDoors.includes(id) ? 'open-door' : starts === 'locked' ? 'locked-door' : 'door';
    return {
      id,
      at,
      cube,
      facing,
      shape,
      kind,
      label: { 'open-door': 'Open door', 'locked-door': 'Locked door', door: 'Door' }[kind],
    };
  });
  return [...stones, ...doors];
}
