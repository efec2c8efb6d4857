// The fighters as the shared search sees them.

import type { Point } from '../../../battlefield/geometry/grid';
import type { AnyCombatant } from '../../../kit/strategy';
import { allModels, bodyOf, isEngaged, isInjured, isOnTable, statsOf, uprightBodyOf } from '../queries/models';
import { zoneOf } from '../queries/scenario';
import type { Model, View } from '../state';
import { gunsOf, rangeOf, type ThreatMatchup } from './threat';
import { roundsLeft, worthOf } from './worth';

export interface Combatant extends AnyCombatant {
  fighter: Model;
  /** The share of an activation's attack that it can still be expected to make. */
  readiness: number;
  /** By the enemy's id, filled in as they are asked for. */
  matchups: Map<string, ThreatMatchup>;
}

/** One that has yet to be placed is imagined in a line across its zone. */
function placeOf(view: View, fighter: Model): Point {
  if (isOnTable(fighter)) return fighter.at;
  const { west, east, south, north } = zoneOf(view, fighter.side);
  const gang = allModels(view, fighter.side);
  const share = (gang.indexOf(fighter) + 1) / (gang.length + 1);
  const [across, up] = east - west > north - south ? [share, 0.5] : [0.5, share];
  return { x: west + (east - west) * across, y: south + (north - south) * up, z: 0 };
}

function readinessOf(view: View, fighter: Model): number {
  const isDone = roundsLeft(view) === 0 && !fighter.ready && view.state.activation?.fighter !== fighter.id;
  if (isInjured(fighter) || isDone) return 0;
  return fighter.broken || fighter.burning || fighter.blinded ? 0.3 : isEngaged(view, fighter) ? 0.5 : 1;
}

/** A brawler wants to be within a Charge, and anyone else where its longest gun is at its best. */
function preferredRangeOf(view: View, fighter: Model): number {
  const guns = gunsOf(view, fighter).filter((weapon) => !weapon.closeCombat && !weapon.isThrown);
  return Math.max(3, ...guns.map((weapon) => Math.max(weapon.short, 0.6 * rangeOf(weapon))));
}

export function combatantsOf(view: View): Combatant[] {
  const present = Object.values(view.state.fighters).filter(
    (fighter) => isOnTable(fighter) || (fighter.status === 'undeployed' && view.state.phase === 'deployment'),
  );
  return present.map((fighter) => ({
    id: fighter.id,
    side: fighter.side,
    name: fighter.name,
    at: placeOf(view, fighter),
    // The Pinned will be up again by the time that a place matters.
    shape: (isInjured(fighter) ? bodyOf : uprightBodyOf)(view, fighter).shape,
    worth: worthOf(view, fighter),
    moveInches: statsOf(view, fighter).m,
    preferredRange: preferredRangeOf(view, fighter),
    fighter,
    readiness: readinessOf(view, fighter),
    matchups: new Map(),
  }));
}
