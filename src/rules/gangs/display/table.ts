import { ductwaysOf, pitfallsOf } from '../../../battlefield/terrain/fixtures';
import type { Appearance, Mark, Piece, Token } from '../../../display/pieces';
import { scenarioMarks, scenarioTokens } from '../../../kit/scenarios/tokens';
import { marksFrom, pieceFrom } from '../../../kit/table/pieces';
import { doorToken, smokeToken, tokenFor } from '../../../kit/table/tokens';
import { DOOR_WOUNDS, type Doorway, standingDoors } from '../queries/doors';
import {
  abilitiesOf,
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
import { ruleName } from '../queries/rules';
import { HOOKS } from '../queries/scenario';
import { ARC, SMOKE_RADIUS } from '../queries/sight';
import { CASKET_SHAPE, terrainIn } from '../queries/table';
import { magazineOf, weaponsOf } from '../queries/weapons';
import type { Model, View } from '../state';
import { TRAITS } from '../state/abilities';

export function figureOf(view: View, fighter: Model): Appearance {
  const unit = unitOf(view, fighter);
  return { miniature: unit.miniature, side: fighter.side, shape: shapeOf(unit) };
}

export function pieceOf(view: View, fighter: Model): Piece {
  const { phase, activation } = view.state;
  return pieceFrom(fighter, {
    miniature: unitOf(view, fighter).miniature,
    body: uprightBodyOf(view, fighter),
    pose: isStanding(fighter) ? undefined : isInjured(fighter) ? 'face-down' : 'face-up',
    arc: isStanding(fighter) ? ARC : undefined,
    marks: isOnTable(fighter) ? [...marksOf(view, fighter), ...scenarioMarks(HOOKS, view, fighter)] : [],
    health: { left: Math.max(0, fighter.wounds), full: statsOf(view, fighter).w, rule: 'damage' },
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
  return [
    ...standingDoors(view).flatMap((door) => doorTokens(view, door)),
    ...ductwaysOf(terrain).flatMap(({ mouths }) => mouths.map((mouth) => tokenFor('ductway', 'Ductway', mouth))),
    ...pitfallsOf(terrain).map((pit) => tokenFor('scenery', 'Pitfall', pit)),
    ...caskets.map(({ id, kind, at }) =>
      kind === 'casket'
        ? tokenFor(kind, 'Loot casket', { id, at, shape: CASKET_SHAPE })
        : tokenFor(kind, 'Ammo cache', { id, at, shape: CASKET_SHAPE, range: 1.5 }),
    ),
    ...scenarioTokens(HOOKS, view),
    ...smoke.map((at, index) => smokeToken(index, at, SMOKE_RADIUS, SMOKE_RADIUS)),
  ];
}

export function marksOf(view: View, fighter: Model): Mark[] {
  const { fleshWounds, wounds } = fighter;
  const { w } = statsOf(view, fighter);
  const empty = weaponsOf(view, fighter).filter((weapon) => magazineOf(fighter, weapon) === 'empty');
  const lasting = [...TRAITS.all(), ...abilitiesOf(view, fighter)].flatMap(({ id, mark }): Mark[] =>
    mark ? marksFrom(ruleName, [[mark.isOn(fighter), id, mark.icon, mark.tone, mark.label]]) : [],
  );
  const states = marksFrom(ruleName, [
    [isInjured(fighter), 'serious-injury', 'injured', 'bad', 'Seriously Injured'],
    [fighter.posture === 'pinned', 'pinned', 'pinned', 'bad', 'Pinned'],
    [isEngaged(view, fighter), 'engaged', 'swords', 'plain', 'Engaged'],
    [fighter.broken, 'broken', 'flag', 'bad', 'Broken'],
    [fighter.burning, 'on-fire', 'flame', 'bad', 'On fire'],
    [fleshWounds > 0, 'flesh-wound', 'droplet', 'bad', fleshWounds > 1 ? `${fleshWounds} Flesh Wounds` : 'Flesh Wound'],
    [wounds > 0 && wounds < w, 'damage', 'heart-crack', 'bad', `${wounds} of ${w} Wounds left`],
    [empty.length > 0, 'out-of-ammo', 'reload', 'bad', 'Out of Ammo'],
  ]);
  return [...states, ...lasting];
}
