import type { Miniature } from '../../../display/miniatures';
import type { Appearance, Piece, Token } from '../../../display/pieces';
import { capitalised } from '../../../display/wording';
import { perState } from '../../../kit/memory';
import { scenarioMarks, scenarioTokens } from '../../../kit/scenarios/tokens';
import { pieceFrom } from '../../../kit/table/pieces';
import { doorToken, smokeToken, tokenFor } from '../../../kit/table/tokens';
import { relaysIn } from '../queries/missions';
import { allModels, canLieDown, fullWounds, modelName, shapeOf, unitOf, uprightBody } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import { CIRCLE_RADIUS, FRONT_ARC } from '../queries/sight/lines';
import { doorsIn, relayBody, sceneryIn, strLeft } from '../queries/table';
import type { Model, View } from '../state';
import { marksOf } from './marks';

const SIGNS = {
  camouflage: 'camouflage',
  'to-camouflage': 'shimmer',
  'impersonation-1': 'impersonation',
  'impersonation-2': 'suspect',
} as const;
const SMOKE_HEIGHT = 3;

/** Whoever may know what a marker is sees its miniature, with a badge. */
export function miniatureOf(view: View, model: Model): Miniature {
  const isSign = model.marker && (model.unit === null || model.kind === 'decoy');
  return isSign && model.marker ? { kind: 'marker', sign: SIGNS[model.marker] } : unitOf(view, model).miniature;
}

export function figureOf(view: View, model: Model): Appearance {
  return {
    miniature: miniatureOf(view, model),
    side: model.side,
    shape: shapeOf(model.kind === 'mine' ? 0 : model.silhouette),
  };
}

export function shownName(view: View, model: Model): string {
  if (model.unit !== null) return model.name;
  return model.status === 'hidden' ? 'Hidden trooper' : modelName(view, model);
}

function pieceOf(view: View, model: Model): Piece {
  const { miniature, shape } = figureOf(view, model);
  const isDown = model.wounds === 0;
  const isKnownTrooper = model.unit !== null && model.kind === 'trooper';
  const isLying = model.prone && isKnownTrooper;
  return pieceFrom(model, {
    name: shownName(view, model),
    miniature,
    body: { ...uprightBody(model), shape },
    pose: isLying ? (isDown ? 'face-up' : 'face-down') : undefined,
    arc: model.marker || isDown || model.kind !== 'trooper' ? undefined : FRONT_ARC,
    marks: [...marksOf(view, model), ...scenarioMarks(HOOKS, view, model)],
    health: isKnownTrooper ? { left: model.wounds, full: fullWounds(unitOf(view, model)), rule: 'save' } : undefined,
    // A trooper may take any number of Orders.
    hasActed: false,
    spent: isDown || model.status === 'hidden',
    wrecked: isDown && !canLieDown(view, model),
  });
}

export const pieces = perState((view: View): Piece[] =>
  allModels(view)
    .filter(({ status, unit }) => status === 'on-table' || (status === 'hidden' && unit !== null))
    .map((model) => pieceOf(view, model)),
);

export const tokens = perState((view: View): Token[] => {
  const { smoke } = view.state;
  const scenery = sceneryIn(view).filter(({ name }) => name !== 'door');
  return [
    ...smoke.map(({ at, reflective }, index) =>
      smokeToken(index, at, CIRCLE_RADIUS, SMOKE_HEIGHT, reflective ? 'Reflective smoke' : 'Smoke'),
    ),
    ...relaysIn(view).map((relay) =>
      tokenFor('console', relay.objective.name, {
        id: relay.id,
        at: relay.at,
        isObjective: true,
        shape: relayBody(relay).shape,
        side: relay.holder ?? undefined,
      }),
    ),
    ...scenarioTokens(HOOKS, view),
    ...doorsIn(view).map((door) => doorToken(door, door.is)),
    ...scenery.map((piece) => {
      const left = strLeft(view, piece);
      return tokenFor('scenery', `${capitalised(piece.name)}: ARM ${piece.arm}, STR ${left}`, piece);
    }),
  ];
});
