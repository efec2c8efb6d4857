import { cubeHolding, floorCentre } from '../../../battlefield/geometry/grid';
import { ductwaysOf, pitfallsOf } from '../../../battlefield/terrain/fixtures';
import type { Figure, Mark, Piece, Token } from '../../../display/pieces';
import { SMOKE_RADIUS } from '../abilities/handling';
import { CASKET_SHAPE } from '../procedures/caskets';
import { DOOR_WOUNDS, type Doorway, standingDoors } from '../procedures/doors';
import { missionOf } from '../procedures/missions';
import { armsOf, magazineOf } from '../queries/arms';
import {
  isEngaged,
  isInjured,
  isOnTable,
  isStanding,
  onTable,
  shapeOf,
  statsOf,
  unitOf,
  uprightBodyOf,
} from '../queries/models';
import { ARC } from '../queries/sight';
import { terrainIn } from '../queries/table';
import type { Model, View } from '../state';

export function figureOf(view: View, fighter: Model): Figure {
  const recruit = unitOf(view, fighter);
  return { miniature: recruit.miniature, side: fighter.side, shape: shapeOf(recruit) };
}

export function marksOf(view: View, fighter: Model): Mark[] {
  const { fleshWounds, wounds } = fighter;
  const { w } = statsOf(view, fighter);
  const empty = armsOf(view, fighter).filter((arm) => magazineOf(fighter, arm) === 'empty');
  const marks: [boolean, string, string, string][] = [
    [isInjured(fighter), 'Seriously Injured', 'injured', 'serious-injury'],
    [fighter.posture === 'pinned', 'Pinned', 'pinned', 'pinned'],
    [isEngaged(view, fighter), 'Engaged', 'swords', 'engaged'],
    [fighter.broken, 'Broken', 'flag', 'broken'],
    [fighter.burning, 'On fire', 'flame', 'on-fire'],
    [fighter.blinded, 'Blinded', 'eye-off', 'flash'],
    [fighter.concussed, 'Concussed', 'sparkles', 'concussion'],
    [fleshWounds > 0, fleshWounds > 1 ? `${fleshWounds} Flesh Wounds` : 'Flesh Wound', 'droplet', 'flesh-wound'],
    [wounds > 0 && wounds < w, `${wounds} of ${w} Wounds left`, 'heart-crack', 'damage'],
    [empty.length > 0, 'Out of Ammo', 'reload', 'out-of-ammo'],
  ];
  return marks.flatMap(([holds, label, icon, rule]) =>
    holds ? [{ label, icon, rule, tone: rule === 'engaged' ? 'plain' : 'bad' }] : [],
  );
}

export function pieceOf(view: View, fighter: Model): Piece {
  const { id, side, name, burning } = fighter;
  const { phase, activation } = view.state;
  return {
    id,
    side,
    name,
    burning,
    miniature: unitOf(view, fighter).miniature,
    body: uprightBodyOf(view, fighter),
    cube: cubeHolding(fighter.at),
    pose: isStanding(fighter) ? undefined : isInjured(fighter) ? 'face-down' : 'face-up',
    arc: isStanding(fighter) ? ARC : undefined,
    selects: id,
    marks: isOnTable(fighter) ? marksOf(view, fighter) : [],
    spent: phase === 'action' && !fighter.ready && activation?.fighter !== id,
    wrecked: false,
  };
}

export function pieces(view: View): Piece[] {
  return onTable(view).map((fighter) => pieceOf(view, fighter));
}

const DOOR_LOOKS = {
  open: { kind: 'open-door', label: 'Open door' },
  shut: { kind: 'door', label: 'Door' },
  locked: { kind: 'locked-door', label: 'Locked door' },
} as const;

function doorTokens(view: View, { terminals, starts: _starts, ...door }: Doorway): Token[] {
  const { state = 'shut', wounds = DOOR_WOUNDS } = view.state.doors[door.id] ?? {};
  if (state === 'destroyed') return [];
  const { kind, label } = DOOR_LOOKS[state];
  return [
    { ...door, kind, label: wounds < DOOR_WOUNDS ? `${label}, ${wounds} of ${DOOR_WOUNDS} Wounds` : label },
    ...terminals.map((terminal): Token => ({ ...terminal, kind: 'terminal', label: 'Terminal' })),
  ];
}

export function tokens(view: View): Token[] {
  const { caskets, smoke } = view.state;
  const terrain = terrainIn(view);
  const vault = missionOf(view) === 'vault' ? view.setup.battlefield.objectives : [];
  const cloud = { kind: 'cylinder', radius: SMOKE_RADIUS, height: SMOKE_RADIUS } as const;
  return [
    ...standingDoors(view).flatMap((door) => doorTokens(view, door)),
    ...ductwaysOf(terrain).flatMap(({ mouths }) =>
      mouths.map((mouth): Token => ({ ...mouth, kind: 'ductway', label: 'Ductway' })),
    ),
    ...pitfallsOf(terrain).map((pit): Token => ({ ...pit, kind: 'scenery', label: 'Pitfall' })),
    ...caskets.map(({ id, kind, at }): Token => {
      const label = kind === 'casket' ? 'Loot casket' : 'Ammo cache';
      return {
        id,
        kind,
        at,
        label,
        cube: cubeHolding(at),
        shape: CASKET_SHAPE,
        range: kind === 'casket' ? undefined : 1.5,
      };
    }),
    ...vault.map(([col, row]): Token => {
      const cube = { col, row, level: 1 };
      return { id: `vault-${col}-${row}`, kind: 'objective', at: floorCentre(cube), cube, label: 'Vault' };
    }),
    ...smoke.map(
      (at, index): Token => ({
        id: `smoke-${index}`,
        kind: 'smoke',
        at,
        cube: cubeHolding(at),
        label: 'Smoke',
        shape: cloud,
      }),
    ),
  ];
}
