import { cubeHolding, type Point } from '../../../battlefield/geometry/grid';
import type { Miniature } from '../../../display/miniatures';
import type { Figure, Mark, Piece, Token } from '../../../display/pieces';
import { capitalised } from '../../../display/wording';
import { perState } from '../../../kit/memory';
import { holderOf, missionOf, quadrantsOf } from '../procedures/missions';
import { canLieDown, isEngaged, modelsOf, nameOf, shapeOf, unitOf, uprightBody } from '../queries/models';
import { CIRCLE_RADIUS, FRONT_ARC } from '../queries/sight';
import { doorsIn, relayBody, sceneryIn } from '../queries/table';
import { ruleName } from '../rulebook';
import type { Condition, Model, View } from '../state';

const SIGNS = {
  camouflage: 'camouflage',
  'to-camouflage': 'shimmer',
  'impersonation-1': 'impersonation',
  'impersonation-2': 'suspect',
} as const;
const MARKER_NAMES = {
  camouflage: 'Camouflaged',
  'to-camouflage': 'TO Camouflaged',
  'impersonation-1': 'Impersonation-1',
  'impersonation-2': 'Impersonation-2',
};
const ICONS: Record<Condition, string> = {
  'immobilized-1': 'lock',
  'immobilized-2': 'lock',
  isolated: 'wifi-off',
  disabled: 'unplug',
  burnt: 'flame',
  targeted: 'crosshair',
};
const DOORS = { open: 'open-door', shut: 'door', locked: 'locked-door' } as const;
const SMOKE_HEIGHT = 3;

/** Whoever may know what a marker is sees its miniature, with a badge. */
export function miniatureOf(view: View, model: Model): Miniature {
  const isSign = model.marker && (model.unit === null || model.kind === 'decoy');
  return isSign && model.marker ? { kind: 'marker', sign: SIGNS[model.marker] } : unitOf(view, model).miniature;
}

export function figureOf(view: View, model: Model): Figure {
  return {
    miniature: miniatureOf(view, model),
    side: model.side,
    shape: shapeOf(model.kind === 'mine' ? 0 : model.silhouette),
  };
}

export function shownName(view: View, model: Model): string {
  if (model.unit !== null) return model.name;
  return model.status === 'hidden' ? 'Hidden trooper' : nameOf(view, model);
}

export function marksOf(view: View, model: Model): Mark[] {
  const mark = (holds: unknown, rule: string, icon: string, tone: Mark['tone']): Mark[] =>
    holds ? [{ label: ruleName(rule), rule, icon, tone }] : [];
  const { marker, wounds, status } = model;
  if (status === 'dead') return mark(true, 'dead', 'skull', 'bad');
  if (status === 'left-out') return [{ label: 'No room to deploy', rule: 'deployment', icon: 'pass', tone: 'plain' }];
  const lost = (unitOf(view, model).w ?? unitOf(view, model).str ?? 1) - wounds;
  return [
    ...mark(view.state.sides[model.side].lieutenant === model.id, 'lieutenant', 'star', 'good'),
    ...mark(status === 'hidden', 'hidden-deployment', 'eye-off', 'plain'),
    ...(marker && status !== 'hidden' && model.unit !== null
      ? [{ label: MARKER_NAMES[marker], rule: 'marker', icon: 'eye-off', tone: 'plain' as const }]
      : []),
    ...mark(wounds === 0, 'unconscious', 'moon', 'bad'),
    ...(wounds > 0 && lost > 0
      ? [{ label: `${wounds} left`, rule: 'save', icon: 'injured', tone: 'bad' as const }]
      : []),
    ...mark(model.prone && wounds > 0, 'prone', 'pinned', 'plain'),
    ...model.conditions.flatMap((condition) => mark(true, condition, ICONS[condition], 'bad')),
    ...mark(model.suppressing !== null, 'suppressive-fire', 'radar', 'good'),
    ...mark(status === 'on-table' && isEngaged(view, model), 'engaged', 'swords', 'plain'),
  ];
}

export const pieces = perState((view: View): Piece[] =>
  modelsOf(view)
    .filter(({ status, unit }) => status === 'on-table' || (status === 'hidden' && unit !== null))
    .map((model) => ({
      id: model.id,
      side: model.side,
      name: shownName(view, model),
      miniature: miniatureOf(view, model),
      body: { ...uprightBody(model), shape: figureOf(view, model).shape },
      cube: cubeHolding(model.at),
      pose:
        model.prone && model.unit !== null && model.kind === 'trooper'
          ? model.wounds === 0
            ? 'face-up'
            : 'face-down'
          : undefined,
      arc: model.marker || model.wounds === 0 || model.kind !== 'trooper' ? undefined : FRONT_ARC,
      selects: model.id,
      marks: marksOf(view, model),
      spent: model.wounds === 0 || model.status === 'hidden',
      wrecked: model.wounds === 0 && !canLieDown(view, model),
      burning: false,
    })),
);

function placed(at: Point): Pick<Token, 'at' | 'cube'> {
  return { at, cube: cubeHolding(at) };
}

/** Costs are secret with the markers, so who holds a sector shows only on an open table. */
function sectorTokens(view: View): Token[] {
  if (missionOf(view)?.id !== 'sectors') return [];
  return quadrantsOf(view).map(({ west, east, south, north }, at) => ({
    id: `sector-${at + 1}`,
    kind: 'objective',
    ...placed({ x: (west + east) / 2, y: (south + north) / 2, z: 0 }),
    label: `The middle of sector ${at + 1}, ${east - west}″ by ${north - south}″`,
    side: view.setup.secrets === 'open' ? holderOf(view, at) : undefined,
  }));
}

export const tokens = perState((view: View): Token[] => {
  const { smoke, relays, dents } = view.state;
  const scenery = sceneryIn(view).filter(({ name }) => name !== 'door');
  return [
    ...smoke.map(
      ({ at, reflective }, index): Token => ({
        id: `smoke-${index}`,
        kind: 'smoke',
        ...placed(at),
        label: reflective ? 'Reflective smoke' : 'Smoke',
        shape: { kind: 'cylinder', radius: CIRCLE_RADIUS, height: SMOKE_HEIGHT },
      }),
    ),
    ...relays.map(
      (relay): Token => ({
        id: relay.id,
        kind: 'console',
        ...placed(relay.at),
        label: 'Relay',
        shape: relayBody(relay).shape,
        side: relay.holder ?? undefined,
      }),
    ),
    ...sectorTokens(view),
    ...doorsIn(view).map(({ is, ...door }): Token => ({ ...door, kind: DOORS[is], label: `Door, ${is}` })),
    ...scenery.map(({ name, arm, str, ...piece }): Token => {
      const left = str - dents.filter((id) => id === piece.id).length;
      return {
        ...piece,
        kind: 'scenery',
        label: `${capitalised(name)}: ARM ${arm}, STR ${left}`,
      };
    }),
  ];
});
