import type { Body } from '../../../battlefield/geometry/body';
import { pointDistance } from '../../../battlefield/geometry/distance';
import { courseFor } from '../../../battlefield/movement/course';
import { routeTo } from '../../../battlefield/movement/routes/route-planner';
import { measureRoute, type Route, routeOf } from '../../../battlefield/movement/routes/routes';
import { BASES, bodyOf, isOfType, sizeOf, terrainIn, unitOf } from '../queries/models';
import { courseAmong, hindrancesOf } from '../queries/movement/courses';
import { shutDoors } from '../queries/sight';
import type { Model } from '../state';
import type { Ability, Bearer } from './hooks';

function blinkRoute({ view, self: model }: Bearer, { at }: Body): Route | undefined {
  const deserted = courseAmong(view, model, 'ground', shutDoors(view));
  const leg = { kind: 'fly', from: model.at, to: at, cost: pointDistance(model.at, at) } as const;
  return routeTo(deserted, at) && routeOf(model.at, at, [leg]);
}

function leapRoute({ view, self: model }: Bearer, { at }: Body): Route | undefined {
  const body = bodyOf(view, model);
  const passes = (other: Model): boolean => sizeOf(view, other) < sizeOf(view, model);
  const gait = { rise: 1, vault: { upTo: BASES[unitOf(view, model).base].height - 0.01, cost: 0 } };
  return measureRoute(courseFor(terrainIn(view), body, gait, hindrancesOf(view, model, { layer: 'ground', passes })), [
    at,
  ]);
}

export const MOVEMENT: Ability[] = [
  {
    id: 'blink',
    name: 'Blink',
    text: 'It moves by appearing at any spot within MOV that could be walked to, whatever lies between. It leaves contact with no check, and gets no extra inches to Charge or Run.',
    groups: ['general'],
    bearerOnly: true,
    ignores: () => ['disengage', 'charge-bonus', 'run-bonus', 'mounted'],
    shortcut: blinkRoute,
  },
  {
    id: 'hover',
    name: 'Hover',
    text: 'Terrain costs it nothing, falls do not hurt it, and it passes over models. Walls still stop it, and it rises only by ramp or ladder.',
    groups: ['general'],
    bearerOnly: true,
    gait: (gait) => ({
      ...gait,
      areas: {},
      rise: 0,
      vault: gait.vault && { ...gait.vault, cost: 0 },
      ...(gait.window !== undefined && { window: 0 }),
      ...(gait.ladder !== undefined && { ladder: 0 }),
      safeDrop: Number.POSITIVE_INFINITY,
    }),
    passesThrough: () => true,
  },
  {
    id: 'leap',
    name: 'Leap',
    text: 'Moving in one straight line, it clears smaller models and anything lower than itself at no cost.',
    groups: ['general'],
    bearerOnly: true,
    shortcut: leapRoute,
  },
  {
    id: 'mounted',
    name: 'Mounted',
    text: 'It Charges 4 inches beyond its MOV in place of 2.',
    groups: ['general'],
    bearerOnly: true,
    adds: () => ({ charge: 2 }),
  },
  {
    id: 'non-corporeal',
    name: 'Non-Corporeal',
    text: 'It passes through terrain, friends, and Undead or Non-Corporeal enemies, paying only for height, but cannot stop inside any. It is never Poisoned.',
    groups: ['general'],
    bearerOnly: true,
    ignores: () => ['poison', 'state-poisoned'],
    gait: (gait) => ({ ...gait, areas: {}, phase: true }),
    passesThrough: ({ view, self }, other) =>
      other.side === self.side || isOfType(view, other, 'undead') || isOfType(view, other, 'non-corporeal'),
  },
  {
    id: 'raider',
    name: 'Raider',
    text: '+2 on its Discipline Check to leave contact.',
    groups: ['general'],
    bearerOnly: true,
    adds: () => ({ disengage: 2 }),
  },
  {
    id: 'ranger',
    name: 'Ranger',
    text: 'Before the first turn it may make one Move of up to its number in inches.',
    groups: ['general'],
    bearerOnly: true,
    takes: 'number',
    adds: ({ n }) => ({ scouting: n }),
  },
  {
    id: 'burrow',
    name: 'Burrow',
    text: 'It may start the game Burrowed, or dig in as a Move begins and go half its Special MOV. Underground it uses all of that, and may surface for nothing as any movement ends.',
    groups: ['general'],
    bearerOnly: true,
    layer: 'burrowed',
  },
  {
    id: 'flyer',
    name: 'Flyer',
    text: 'It may start the game Flying, or take off as a Move begins and go half its Special MOV. In the air it uses all of that, and may land for nothing as any movement ends.',
    groups: ['general'],
    bearerOnly: true,
    layer: 'flying',
  },
];
