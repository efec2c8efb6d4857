import type { Point } from '../../../battlefield/geometry/grid';
import { doorsOf } from '../../../battlefield/terrain/fixtures';
import type { Appearance, Ghost, Piece, Token } from '../../../display/pieces';
import { scenarioMarks, scenarioTokens } from '../../../kit/scenarios/tokens';
import { pieceFrom } from '../../../kit/table/pieces';
import { doorToken } from '../../../kit/table/tokens';
import { actionsLeft } from '../queries/actions';
import { bodyOf, is, modelOf, onTable, terrainIn, tracksLeft, troopOf, unitOf } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import type { Model, View } from '../state';
import { marksOf } from './marks';

/** Inches that a flyer is drawn above the ground, and one that swoops. */
const LIFT = 4;
const SWOOP_LIFT = 1;

export function figureOf(view: View, model: Model): Appearance {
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
  return onTable(view).map((model) =>
    pieceFrom(model, {
      ...ghostOf(view, model),
      marks: [...marksOf(view, model), ...scenarioMarks(HOOKS, view, model)],
      health: { left: tracksLeft(view, model), full: unitOf(view, model).tracks.length, rule: 'damage-track' },
      spent: isSpent(view, model),
      burning: is(model, 'burning'),
    }),
  );
}

export function tokens(view: View): Token[] {
  const doors = doorsOf(terrainIn(view)).map((door) =>
    doorToken(door, view.state.openDoors.includes(door.id) ? 'open' : door.starts === 'locked' ? 'locked' : 'shut'),
  );
  return [...scenarioTokens(HOOKS, view), ...doors];
}
