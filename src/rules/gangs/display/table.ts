import { floorCentre } from '../../../battlefield/geometry/grid';
import { ductwaysOf, pitfallsOf } from '../../../battlefield/terrain/fixtures';
import type { Figure, Piece, Token } from '../../../display/pieces';
import { pieceFrom } from '../../../kit/table/pieces';
import { doorToken, smokeToken, tokenFor } from '../../../kit/table/tokens';
import { SMOKE_RADIUS } from '../abilities/handling';
import { CASKET_SHAPE } from '../procedures/caskets';
import { DOOR_WOUNDS, type Doorway, standingDoors } from '../procedures/doors';
import { missionOf } from '../procedures/missions';
import { isInjured, isOnTable, isStanding, onTable, shapeOf, unitOf, uprightBodyOf } from '../queries/models';
import { ARC } from '../queries/sight';
import { terrainIn } from '../queries/table';
import type { Model, View } from '../state';
import { marksOf } from './marks';

export function figureOf(view: View, fighter: Model): Figure {
  const recruit = unitOf(view, fighter);
  return { miniature: recruit.miniature, side: fighter.side, shape: shapeOf(recruit) };
}

export function pieceOf(view: View, fighter: Model): Piece {
  const { phase, activation } = view.state;
  return pieceFrom(fighter, {
    miniature: unitOf(view, fighter).miniature,
    body: uprightBodyOf(view, fighter),
    pose: isStanding(fighter) ? undefined : isInjured(fighter) ? 'face-down' : 'face-up',
    arc: isStanding(fighter) ? ARC : undefined,
    marks: isOnTable(fighter) ? marksOf(view, fighter) : [],
    spent: phase === 'action' && !fighter.ready && activation?.fighter !== fighter.id,
    burning: fighter.burning,
  });
}

export function pieces(view: View): Piece[] {
  return onTable(view).map((fighter) => pieceOf(view, fighter));
}

function doorTokens(view: View, door: Doorway): Token[] {
  const { state = 'shut', wounds = DOOR_WOUNDS } = view.state.doors[door.id] ?? {};
  if (state === 'destroyed') return [];
  return [
    doorToken(door, state, wounds < DOOR_WOUNDS ? `, ${wounds} of ${DOOR_WOUNDS} Wounds` : ''),
    ...door.terminals.map((terminal) => tokenFor('terminal', 'Terminal', terminal)),
  ];
}

export function tokens(view: View): Token[] {
  const { caskets, smoke } = view.state;
  const terrain = terrainIn(view);
  const vault = missionOf(view) === 'vault' ? view.setup.battlefield.objectives : [];
  return [
    ...standingDoors(view).flatMap((door) => doorTokens(view, door)),
    ...ductwaysOf(terrain).flatMap(({ mouths }) => mouths.map((mouth) => tokenFor('ductway', 'Ductway', mouth))),
    ...pitfallsOf(terrain).map((pit) => tokenFor('scenery', 'Pitfall', pit)),
    ...caskets.map(({ id, kind, at }) =>
      kind === 'casket'
        ? tokenFor(kind, 'Loot casket', { id, at, shape: CASKET_SHAPE })
        : tokenFor(kind, 'Ammo cache', { id, at, shape: CASKET_SHAPE, range: 1.5 }),
    ),
    ...vault.map(([col, row]) =>
      tokenFor('objective', 'Vault', { id: `vault-${col}-${row}`, at: floorCentre({ col, row, level: 1 }) }),
    ),
    ...smoke.map((at, index) => smokeToken(index, at, SMOKE_RADIUS, SMOKE_RADIUS)),
  ];
}
