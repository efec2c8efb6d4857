import { type Cube, cubeKey, floorCentre, type Point } from '../../../battlefield/geometry/grid';
import { nearestSpot } from '../../../battlefield/placement/spots';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import type { Appearance, Piece, Token } from '../../../display/pieces';
import { scenarioMarks, scenarioTokens } from '../../../kit/scenarios/tokens';
import { pieceFrom } from '../../../kit/table/pieces';
import { tokenFor } from '../../../kit/table/tokens';
import { itemLabel } from '../procedures/items';
import { enduranceOf } from '../queries/damage';
import { bodyOf, isLoader, isOnTable, onTable, shapeOf, standing, teamOf, unitOf } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import { SMOKE, smokeId } from '../queries/sight';
import type { Model, View } from '../state';
import { marksOf } from './marks';

export function figureOf(view: View, model: Model): Appearance {
  const unit = unitOf(view, model);
  const isEmptyHanded = isLoader(model) || model.crew?.weaponIn;
  return {
    miniature: (isEmptyHanded && unit.loaderMiniature) || unit.miniature,
    side: model.side,
    shape: shapeOf(unit),
  };
}

export function pieceOf(view: View, model: Model): Piece {
  const [head] = teamOf(view, model);
  const wrecked = !isOnTable(model);
  const full = enduranceOf(view, model);
  return pieceFrom(model, {
    miniature: figureOf(view, model).miniature,
    body: bodyOf(view, model),
    cube: model.cube,
    selects: wrecked ? undefined : head.id,
    marks: wrecked ? [] : [...marksOf(view, model), ...scenarioMarks(HOOKS, view, model)],
    health: wrecked ? undefined : { left: full - model.injuries, full, rule: 'injured' },
    spent: model.activated && view.state.activation?.model !== head.id,
    wrecked,
    burning: model.burning,
  });
}

export function pieces(view: View): Piece[] {
  return standing(view).map((model) => pieceOf(view, model));
}

const TOKEN_SHAPE = { kind: 'cylinder', radius: 0.32, height: 0.5 } as const;

/** Tokens keep to the corners, which models rarely need. */
function cornerOf(view: View, cube: Cube, [east, north]: readonly [number, number]): Point {
  const centre = floorCentre(cube);
  const at = { ...centre, x: centre.x + east * 0.85, y: centre.y + north * 0.85 };
  return nearestSpot(terrainOf(view.setup.battlefield), cube, { shape: TOKEN_SHAPE, at, facing: 0 }, []);
}

export function tokens(view: View): Token[] {
  const { items, smoke } = view.state;
  const weapons = onTable(view).flatMap((model) => model.crew?.weaponIn ?? []);
  const all = [
    ...items.map((item) => ['supplies', itemLabel(item), item.cube, [item.faceUp ? -1 : 1, -1]] as const),
    ...weapons.map((cube) => ['weapon', 'Dropped weapon', cube, [1, 1]] as const),
  ];
  return [
    ...all.map(([kind, label, cube, corner], index) =>
      tokenFor(kind, label, { id: `${kind} ${cubeKey(cube)} ${index}`, cube, at: cornerOf(view, cube, corner) }),
    ),
    ...scenarioTokens(HOOKS, view).map((token) =>
      token.range ? token : { ...token, at: cornerOf(view, token.cube, [-1, 1]) },
    ),
    ...smoke.map((cube) =>
      tokenFor('smoke', 'Smoke', { id: smokeId(cube), cube, at: floorCentre(cube), shape: SMOKE }),
    ),
  ];
}
