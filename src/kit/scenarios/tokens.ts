// A scenario on the table: a token for each objective, the outline of each area, and badges on the models concerned.

import { minBy, uniqBy } from 'es-toolkit';
import { planDistance } from '../../battlefield/geometry/distance';
import { CUBE, cubeKey, EDGES, floorCentre, neighbour, OFFSET, type Point } from '../../battlefield/geometry/grid';
import { derivedFrom } from '../../battlefield/memo';
import { centreOf, floorsIn, type TableArea } from '../../battlefield/placement/areas';
import { type Terrain, terrainOf } from '../../battlefield/terrain/terrain';
import type { Mark, Token, TokenKind } from '../../display/pieces';
import type { View } from '../../engine/rule-set';
import { SIDES, type SideId } from '../../engine/sides';
import { tokenFor } from '../table/tokens';
import { loadOf } from './deeds';
import type { Objective } from './format';
import { middleOf, plainFloors, withRoom } from './ground';
import type { ScenarioHooks, ScenarioModel } from './hooks';
import type { LOOKS } from './limits';
import { objectivesOpenTo, ruleOf } from './missions';
import { isInReserve } from './reserves';
import { areaFor, holdsOf, markedOf, thingId, thingsInPlay } from './sites';
import { teamsOf } from './standings';

const KINDS: Record<(typeof LOOKS)[number], TokenKind> = {
  flag: 'objective',
  stone: 'stone',
  console: 'console',
  casket: 'casket',
  crate: 'supplies',
  stockpile: 'ammo-cache',
};
const USUAL_LOOKS = { work: 'console', carry: 'casket', destroy: 'stockpile' } as const;

/** The lines round an area: a plain rectangle's on the ground, and any other's along the edges of its floors. */
export function outlineOf(terrain: Terrain, area: TableArea): Point[][] {
  const { west, east, south, north } = area;
  const corners = [west, south, east, south, east, north, west, north, west, south];
  if (!area.parts) return [[0, 2, 4, 6, 8].map((at) => ({ x: corners[at] ?? 0, y: corners[at + 1] ?? 0, z: 0.1 }))];
  const floors = floorsIn(terrain, area);
  const inside = new Set(floors.map(cubeKey));
  return floors.flatMap((cube) =>
    EDGES.filter((edge) => !inside.has(cubeKey(neighbour(cube, edge)))).map((edge) => {
      const [{ x, y }, [out, up]] = [floorCentre(cube), OFFSET[edge]];
      return [-1, 1].map((way) => {
        const spot = { x: x + ((out + way * up) * CUBE) / 2, y: y + ((up + way * out) * CUBE) / 2 };
        return { ...spot, z: terrain.heightAt(cube, spot) + 0.1 };
      });
    }),
  );
}

const drawings = derivedFrom((terrain: Terrain) =>
  derivedFrom((area: TableArea): Pick<Token, 'at' | 'outline'> => {
    const middle = centreOf(area);
    const floors = floorsIn(terrain, area);
    const open = floors.filter((cube) => plainFloors(terrain).includes(cube));
    const nearest = minBy(
      open.length > 0 ? open : floors,
      (cube) => planDistance(floorCentre(cube), middle) + cube.level,
    );
    return { at: nearest ? withRoom(terrain, middleOf(terrain, nearest)) : middle, outline: outlineOf(terrain, area) };
  }),
);

function tokensOf<V extends View>(hooks: ScenarioHooks<V>, view: V, side: SideId, objective: Objective): Token[] {
  const drawn = drawings(terrainOf(view.setup.battlefield));
  const { name } = objective;
  if (objective.kind === 'hold') {
    // Costs may be secret, so who holds by them shows only on an open table.
    const isShown = objective.by !== 'cost' || view.setup.secrets === 'open';
    // Every ramp and upper floor can be told without a line round it, and so many lines would hide the table.
    const isPlain = objective.areas?.flat().every(({ kind }) => kind === 'heights');
    return holdsOf(hooks, view, side, objective).map(({ site: { at, area, range }, holder }, index) =>
      tokenFor(KINDS[objective.look ?? 'flag'], name, {
        id: thingId(objective, index),
        ...(area ? drawn(area) : { at, range }),
        ...(isPlain && { outline: undefined }),
        side: (isShown && holder) || undefined,
      }),
    );
  }
  if (!('to' in objective) || !objective.to) return [];
  const label = objective.kind === 'carry' ? `Bring the ${name} here` : `${name}: leave the table here`;
  const area = areaFor(hooks, view, side, objective.to);
  return [tokenFor('scenery', label, { id: `${objective.id}-goal`, ...drawn(area), side })];
}

export function scenarioTokens<V extends View>(hooks: ScenarioHooks<V>, view: V): Token[] {
  const places = SIDES.flatMap((side) =>
    objectivesOpenTo(view, side).flatMap((objective) => tokensOf(hooks, view, side, objective)),
  );
  // An area that is not the same for both sides has a token for each.
  const distinct = uniqBy(places, ({ id, at }) => `${id} ${at.x} ${at.y} ${at.z}`).map((token, index, all) => {
    const twins = places.filter(({ id, at }) => id === token.id && at.x === token.at.x && at.y === token.at.y);
    const id = all.findIndex((each) => each.id === token.id) === index ? token.id : `${token.id}-b`;
    return { ...token, id, side: twins.every(({ side }) => side === token.side) ? token.side : undefined };
  });
  const things = thingsInPlay(hooks, view)
    .filter(({ isNative, carrier }) => !isNative && !carrier)
    .map(({ id, at, objective, holder, hits }) => {
      const toughness = objective.kind === 'destroy' ? (objective.hits ?? 1) : 1;
      const label = toughness > 1 ? `${objective.name}, ${toughness - hits} of ${toughness} hits left` : objective.name;
      return tokenFor(KINDS[objective.look ?? USUAL_LOOKS[objective.kind]], label, {
        id,
        at,
        side: holder ?? undefined,
      });
    });
  return [...distinct, ...things].map((token) => ({ ...token, isObjective: true }));
}

export function scenarioMarks<V extends View>(hooks: ScenarioHooks<V>, view: V, model: ScenarioModel): Mark[] {
  const marks: Mark[] = [];
  if (markedOf(hooks, view, model.side)?.id === model.id)
    marks.push({ label: 'Marked', icon: 'crown', tone: 'plain', rule: view.setup.scenario.id });
  const { objective } = loadOf(hooks, view, model) ?? {};
  if (objective)
    marks.push({
      label: `Carries the ${objective.name}`,
      icon: 'package',
      tone: 'good',
      rule: ruleOf(view.setup, objective),
    });
  return marks;
}

/** For a side's notes: how many have yet to come. */
export function reserveNotes<V extends View>(hooks: ScenarioHooks<V>, view: V, side: SideId): string[] {
  const { length } = teamsOf(hooks, view, side).filter((team) => team.some(isInReserve));
  return length > 0 ? [`${length} in reserve`] : [];
}
