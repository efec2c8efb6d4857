import { type Cube, cubeKey, floorCentre, type Point } from '../../../battlefield/geometry/grid';
import { nearestSpot } from '../../../battlefield/placement/spots';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import type { Figure, Piece, Token } from '../../../display/pieces';
import { SIDES } from '../../../engine/sides';
import { itemLabel } from '../procedures/items';
import { missionOf, objectivesOf } from '../procedures/missions';
import { bodyOf, isLoader, isOnTable, onTable, shapeOf, standing, teamOf, unitOf } from '../queries/models';
import { SMOKE, smokeId } from '../queries/sight';
import type { Model, View } from '../state';
import { marksOf } from './marks';

export function figureOf(view: View, model: Model): Figure {
  const unit = unitOf(view, model);
  const isEmptyHanded = isLoader(model) || model.crew?.weaponIn;
  return {
    miniature: (isEmptyHanded && unit.loaderMiniature) || unit.miniature,
    side: model.side,
    shape: shapeOf(unit),
  };
}

export function pieceOf(view: View, model: Model): Piece {
  const { id, side, name, cube, burning } = model;
  const [head] = teamOf(view, model);
  const wrecked = !isOnTable(model);
  const spent = model.activated && view.state.activation?.model !== head.id;
  const { miniature } = figureOf(view, model);
  const marks = wrecked ? [] : marksOf(view, model);
  return {
    id,
    side,
    name,
    cube,
    burning,
    wrecked,
    spent,
    miniature,
    marks,
    body: bodyOf(view, model),
    selects: wrecked ? undefined : head.id,
  };
}

export function pieces(view: View): Piece[] {
  return standing(view).map((model) => pieceOf(view, model));
}

const TOKEN_SHAPE = { kind: 'cylinder', radius: 0.32, height: 0.5 } as const;

/** Tokens keep to the corners, which models rarely need. */
function cornerOf(view: View, cube: Cube, [east, north]: [number, number]): Point {
  const centre = floorCentre(cube);
  const at = { ...centre, x: centre.x + east * 0.85, y: centre.y + north * 0.85 };
  return nearestSpot(terrainOf(view.setup.battlefield), cube, { shape: TOKEN_SHAPE, at, facing: 0 }, []);
}

export function tokens(view: View): Token[] {
  const { items, smoke } = view.state;
  const objectives = SIDES.some((side) => missionOf(view, side) === 'hold') ? objectivesOf(view) : [];
  const weapons = onTable(view).flatMap((model) => model.crew?.weaponIn ?? []);
  const all: Omit<Token, 'id'>[] = [
    ...items.map((item) => ({
      kind: 'supplies' as const,
      cube: item.cube,
      at: cornerOf(view, item.cube, [item.faceUp ? -1 : 1, -1]),
      label: itemLabel(item),
    })),
    ...objectives.map((cube) => ({
      kind: 'objective' as const,
      cube,
      at: cornerOf(view, cube, [-1, 1]),
      label: 'Objective',
    })),
    ...weapons.map((cube) => ({
      kind: 'weapon' as const,
      cube,
      at: cornerOf(view, cube, [1, 1]),
      label: 'Dropped weapon',
    })),
  ];
  return [
    ...all.map((token, index) => ({ ...token, id: `${token.kind} ${cubeKey(token.cube)} ${index}` })),
    ...smoke.map((cube) => ({
      id: smokeId(cube),
      kind: 'smoke' as const,
      cube,
      at: floorCentre(cube),
      label: 'Smoke',
      shape: SMOKE,
    })),
  ];
}
