// Answers that are no action of an activation: placing, free moves and free attacks.

import { cubeHolding } from '../../../battlefield/geometry/grid';
import { areaToStand } from '../../../battlefield/placement/deployment';
import { isWalledIn, type Opening } from '../../../battlefield/terrain/main-ground';
import { WALLED_IN } from '../../../kit/set-up/deployment';
import { ghostOf, movePreview } from '../display/moves';
import { placeFor } from '../procedures/deployment';
import { refugeOf, refugeRefusal } from '../procedures/flight';
import { zoneOf } from '../procedures/missions';
import { courseOf, planFor } from '../procedures/routes';
import { firstStep, stepRefusal } from '../procedures/steps';
import { terrainIn } from '../queries/table';
import type { Acting, Form } from './action';
import { striking } from './close-combat';
import { walking } from './moves';

/** A fighter has an action for every barrier but a wall. */
const OPENINGS: Opening[] = ['low-wall', 'window', 'door', 'locked-door', 'ductway'];

const allowance = ({ choice }: Acting): number => choice.count ?? 0;

const place: Form = {
  id: 'place',
  label: 'Place',
  icon: 'place',
  picks: 'point',
  faces: true,
  direct: ['floor'],
  refusalOf: ({ view, fighter }, answer) =>
    placeFor(view, fighter, answer) ? undefined : 'It must stand wholly within 6" of your edge.',
  pointsFor({ view, fighter }) {
    const { west, east, south, north } = zoneOf(view, fighter.side);
    const shares = [0.1, 0.3, 0.5, 0.7, 0.9];
    return shares.flatMap((x) =>
      shares.map((y) => ({ x: west + (east - west) * x, y: south + (north - south) * y, z: 0 })),
    );
  },
  areas: ({ view, fighter }) => [
    { zone: 'near', region: areaToStand(courseOf(view, fighter), zoneOf(view, fighter.side)) },
  ],
  preview({ view, fighter }, answer) {
    const body = placeFor(view, fighter, answer);
    return (
      body && {
        title: `Place ${fighter.name}`,
        ghosts: [ghostOf(view, { ...fighter, at: body.at, facing: body.facing })],
        ...(isWalledIn(terrainIn(view), cubeHolding(body.at), OPENINGS) && WALLED_IN),
      }
    );
  },
};

const stepping = walking({ label: 'Move', inches: allowance });

const step: Form = {
  id: 'step',
  icon: 'footprints',
  direct: ['floor'],
  ...stepping,
  refusalOf: ({ view, fighter, choice }, answer) => stepRefusal(view, fighter, choice, answer),
  pointsFor(acting, answer) {
    const first = firstStep(acting.view, acting.fighter, acting.choice);
    return [...(stepping.pointsFor?.(acting, answer) ?? []), ...(first ? [first] : [])];
  },
};

const bestCover: Form = {
  id: 'best-cover',
  label: 'Safest place',
  icon: 'escape',
  preview(acting) {
    const { view, fighter } = acting;
    const inches = allowance(acting);
    const trip = { title: 'Run for cover', course: courseOf(view, fighter), inches, fighter };
    const preview = movePreview(view, trip, { offer: 'best-cover', at: refugeOf(view, fighter, inches)?.at });
    return preview && { ...preview, verb: 'Run' };
  },
};

const otherCover: Form = {
  id: 'other-cover',
  icon: 'footprints',
  direct: ['floor'],
  ...walking({ label: 'Elsewhere', inches: allowance }),
  refusalOf(acting, answer) {
    const { view, fighter } = acting;
    const plan = planFor(courseOf(view, fighter), answer, allowance(acting));
    return plan.ok ? refugeRefusal(view, fighter, allowance(acting), plan.end.at) : plan.message;
  },
};

export const REPLIES: readonly Form[] = [
  place,
  step,
  { id: 'stay', label: 'Stay', icon: 'pass', declines: true },
  bestCover,
  otherCover,
  { id: 'free-fight', label: 'Fight', icon: 'swords', ...striking('charge') },
  { id: 'react', label: 'Strike back', icon: 'swords', ...striking('reaction') },
  { id: 'hold-back', label: 'Hold back', icon: 'pass', declines: true },
];
