// Gear for getting up and down.
import type { Body } from '../../../../battlefield/geometry/body';
import { planDistance, pointDistance } from '../../../../battlefield/geometry/distance';
import { floorCentre, type Point, roundInches } from '../../../../battlefield/geometry/grid';
import { nearestStand } from '../../../../battlefield/placement/standing';
import { anyRayClear } from '../../../../battlefield/sight/sightlines';
import type { Answer } from '../../../../engine/choices';
import type { Acting, Action } from '../../actions/action';
import { dropBeside } from '../../queries/movement/falls';
import { courseOf, movedTo } from '../../queries/movement/routes';
import { inchesText, raisedBy, shutDoors, terrainIn } from '../../queries/table';
import { onModel, record } from '../../state/record';
import type { Ability } from '../hooks';

/** A move on a line, which needs no floor on the way. */
export interface Swing {
  /** The corners of its way, both ends included. */
  pathOf(from: Point, to: Point): Point[];
  refusalOf(from: Point, to: Point): string | undefined;
}

const REACH = 12;
/** The height above a base at which the line must be clear. */
const CHEST = 1;

export const SWINGS = {
  grapnel: {
    pathOf: (from, to) => [from, to],
    refusalOf: (from, to) =>
      pointDistance(from, to) > REACH
        ? `That is ${inchesText(pointDistance(from, to))} away, and the line is ${REACH}" long.`
        : undefined,
  },
  descend: {
    pathOf: (from, to) => [from, { ...to, z: from.z }, to],
    refusalOf(from, to) {
      if (from.z - to.z < 1 || from.z - to.z > REACH) return `It must go down, by up to ${REACH}".`;
      return planDistance(from, to) > 3 ? 'It can go no more than 3" across.' : undefined;
    },
  },
} satisfies Record<string, Swing>;

export function landingOf({ view, fighter }: Acting, { at }: Pick<Answer, 'at'>): Body | undefined {
  return at && nearestStand(courseOf(view, fighter), at, { within: 1 });
}

export function swingRefusal(acting: Acting, swing: Swing, answer: Pick<Answer, 'at'>): string | undefined {
  const [{ view, fighter }, end] = [acting, landingOf(acting, answer)];
  if (!end) return 'There is no room there.';
  const path = swing.pathOf(fighter.at, end.at).map((point) => raisedBy(point, CHEST));
  const isClear = (): boolean =>
    path.every(
      (from, index) =>
        index === 0 || anyRayClear(terrainIn(view), from, path.slice(index - 1, index), { obstacles: shutDoors(view) }),
    );
  return swing.refusalOf(fighter.at, end.at) ?? (isClear() ? undefined : 'Something is in the way of the line.');
}

function swinging(swing: Swing, rule: string): Omit<Action, 'id' | 'label' | 'length'> {
  return {
    conditions: ['active'],
    picks: 'point',
    faces: true,
    refusalOf: (acting, answer) => swingRefusal(acting, swing, answer),
    pointsFor: ({ view, fighter }) =>
      terrainIn(view)
        .floored.map(floorCentre)
        .filter((at) => !swing.refusalOf(fighter.at, at)),
    *perform(_game, acting, answer) {
      const { view, fighter } = acting;
      const { id, at, facing } = movedTo(view, fighter, landingOf(acting, answer)?.at ?? fighter.at, answer.facing);
      const [path, detail] = [swing.pathOf(fighter.at, at), { inches: roundInches(pointDistance(fighter.at, at)) }];
      yield* record({ name: 'swings', rule, model: id, path, detail, patch: onModel(id, { at, facing }) });
    },
  };
}

export const CLIMBING_GEAR: readonly Ability[] = [
  {
    id: 'drop-rig',
    name: 'Drop rig',
    text: 'Basic. From within 1" of an edge it goes up to 3" across and 12" down, with no check.',
    actions: [
      {
        id: 'descend',
        label: 'Descend',
        icon: 'climb',
        section: 'situational',
        length: 'basic',
        ...swinging(SWINGS.descend, 'drop-rig'),
        offer: ({ view, fighter }) => (dropBeside(view, fighter, 1)?.pitfall === false ? {} : undefined),
      },
    ],
  },
  {
    id: 'grapnel-launcher',
    name: 'Grapnel launcher',
    text: 'Double. It goes up to 12" in a straight line, to any level, if no terrain is in the way.',
    actions: [
      {
        id: 'grapnel',
        label: 'Grapnel',
        icon: 'move-up-right',
        length: 'double',
        ...swinging(SWINGS.grapnel, 'grapnel-launcher'),
      },
    ],
  },
  {
    id: 'grav-chute',
    name: 'Grav-chute',
    text: 'It jumps down any height with no check, and a fall neither hurts it nor takes it off its feet.',
    gait: { safeDrop: Infinity },
    fallShare: 0,
    lands: 'always',
  },
];
