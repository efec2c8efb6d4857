// From the forces' lists to the first state, and what stops a set-up being played.

import { compact, sumBy, uniq } from 'es-toolkit';
import type { Shape } from '../../battlefield/geometry/body';
import { floorCentre } from '../../battlefield/geometry/grid';
import { areaHolds, floorsIn } from '../../battlefield/placement/areas';
import { terrainOf } from '../../battlefield/terrain/terrain';
import type { Appearance } from '../../display/pieces';
import type { AnyForce, Catalogue, Setup } from '../../engine/rule-set';
import { MOST_MODELS, type Zone } from '../../engine/schemas';
import { forBothSides, SIDES, type SideId } from '../../engine/sides';
import { hasFixedZones, hasScenarioZones, homeGround } from './deployment';

interface AnyUnit {
  name: string;
  cost: number;
  miniature: Appearance['miniature'];
}

export function listOf<List>({ lists }: { lists: Record<'quick' | 'full', List> }, size: string): List {
  return size === 'quick' ? lists.quick : lists.full;
}

/** A force's units or weapons, one for each id that names one. */
export function entriesNamed<Entry extends { id: string }>(entries: readonly Entry[], ids: readonly string[]): Entry[] {
  return ids.flatMap((id) => entries.find((entry) => entry.id === id) ?? []);
}

export function costOf(units: readonly { cost: number }[]): number {
  return sumBy(units, ({ cost }) => cost);
}

/** A list as the set-up screen shows it. */
export function musterOf<Unit extends AnyUnit>(
  units: readonly Unit[],
  side: SideId,
  shapeOf: (unit: Unit) => Shape,
): ReturnType<Catalogue<AnyForce>['muster']> {
  return {
    cost: costOf(units),
    models: units.map((unit) => ({
      name: unit.name,
      figure: { miniature: unit.miniature, side, shape: shapeOf(unit) },
    })),
  };
}

/** Gives each of a side's models an id such as "a3", and a name: "Gunner", or among namesakes "Gunner 2". */
export function numbered<Unit extends { name: string }>(
  units: readonly Unit[],
  side: SideId,
): { id: string; name: string; unit: Unit }[] {
  return units.map((unit, index) => {
    const namesakesIn = (list: readonly Unit[]): number => list.filter(({ name }) => name === unit.name).length;
    const name = namesakesIn(units) > 1 ? `${unit.name} ${namesakesIn(units.slice(0, index + 1))}` : unit.name;
    return { id: `${side}${index + 1}`, name, unit };
  });
}

/** As a state keeps them. */
export function byId<Thing extends { id: string }>(things: readonly Thing[]): Record<string, Thing> {
  return Object.fromEntries(things.map((thing) => [thing.id, thing]));
}

/** The sides before anybody has chosen a zone. */
export function startingSides<Rest>(restOf: (side: SideId) => Rest): Record<SideId, { zone: Zone } & Rest> {
  return forBothSides((side) => ({ zone: side === 'a' ? 0 : 1, ...restOf(side) }));
}

/** What a rule set tells `setupFaults`. */
interface Requirements {
  sizes: readonly { id: string }[];
  /** How many models a side brings. */
  countOf(side: SideId): number;
  /** What counts among them besides the lists. */
  extras?: string;
  /** In inches, if the game has its own in place of the battlefield's. */
  zoneDepth?: number;
  /** Whether all of a side can be placed in that zone. */
  fits(side: SideId, zone: Zone): boolean;
}

function haveSharedGround(setup: Setup, depth: number | undefined): boolean {
  const view = { setup, state: { sides: startingSides(() => ({})) } };
  const floors = floorsIn(terrainOf(setup.battlefield), homeGround(view, 'a', depth));
  return floors.some((cube) => areaHolds(homeGround(view, 'b', depth), floorCentre(cube)));
}

/** What stops a set-up being played in any rule set. A side must fit into each zone that it may be given. */
export function setupFaults(setup: Setup, { sizes, countOf, extras, zoneDepth, fits }: Requirements): string[] {
  const { scenario, battlefield, players, size } = setup;
  if (!sizes.some(({ id }) => id === size)) return [`There is no size "${size}".`];
  const count = countOf('a') + countOf('b');
  if (count > MOST_MODELS)
    return [`This battle has ${count} models, ${extras ? `counting ${extras}, ` : ''}and the limit is ${MOST_MODELS}.`];
  if (scenario.start) return [];
  if (hasScenarioZones(setup) && haveSharedGround(setup, zoneDepth))
    return [`The two deployment zones overlap on ${battlefield.name}.`];
  const faults = SIDES.flatMap((side) => {
    const { force, mission } = players[side];
    const zones: Zone[] = hasFixedZones(setup) ? [side === 'a' ? 0 : 1] : [0, 1];
    const isLimited = scenario.sides?.[side]?.points ?? scenario.sides?.[side]?.crew;
    return [
      !zones.every((zone) => fits(side, zone)) && `${battlefield.name} has no room to deploy ${force.name}.`,
      countOf(side) === 0 &&
        `${force.name} has no models ${isLimited ? 'within the scenario’s limit' : `in its ${size} list`}.`,
      ![scenario, ...(scenario.missions ?? [])].some(({ id }) => id === mission) && `There is no mission "${mission}".`,
    ];
  });
  return uniq(compact(faults));
}
