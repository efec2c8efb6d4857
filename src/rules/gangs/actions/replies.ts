// Answers that are no action of an activation: placing, free moves and free attacks.
import { PLACE, pointsInZone, scenarioZoneOf } from '../../../kit/set-up/deployment';
import { firstFreeMove, freeMoveRefusal } from '../procedures/movement/free-moves';
import { safePlaceRefusal } from '../procedures/movement/run-for-cover';
import { placeFor } from '../procedures/turns/deployment';
import { courseOf, planFor } from '../queries/movement/routes';
import { zoneOf } from '../queries/scenario';
import type { ReplyOption } from './action';
import { striking } from './close-combat';
import { allowance, WALKS, walking } from './moves';

const place: ReplyOption = {
  ...PLACE,
  refusalOf: ({ view, fighter }, answer) =>
    placeFor(view, fighter, answer)
      ? undefined
      : `It must stand wholly within ${scenarioZoneOf(view.setup, fighter.side) ? 'your zone' : '6" of your edge'}.`,
  pointsFor: ({ view, fighter }) => pointsInZone(view.setup, zoneOf(view, fighter.side), [0.1, 0.3, 0.5, 0.7, 0.9]),
};

const stepping = walking(WALKS.step);

const step: ReplyOption = {
  id: 'step',
  icon: 'footprints',
  direct: ['floor'],
  ...stepping,
  refusalOf: ({ view, fighter, choice }, answer) => freeMoveRefusal(view, fighter, choice, answer),
  pointsFor(acting, answer) {
    const first = firstFreeMove(acting.view, acting.fighter, acting.choice);
    return [...(stepping.pointsFor?.(acting, answer) ?? []), ...(first ? [first] : [])];
  },
};

const bestCover: ReplyOption = {
  id: 'best-cover',
  label: 'Safest place',
  icon: 'escape',
};

const otherCover: ReplyOption = {
  id: 'other-cover',
  icon: 'footprints',
  direct: ['floor'],
  ...walking(WALKS['other-cover']),
  refusalOf(acting, answer) {
    const { view, fighter } = acting;
    const plan = planFor(courseOf(view, fighter), answer, allowance(acting));
    return plan.ok ? safePlaceRefusal(view, fighter, allowance(acting), plan.end.at) : plan.message;
  },
};

export const REPLIES: readonly ReplyOption[] = [
  place,
  step,
  { id: 'stay', label: 'Stay', icon: 'pass', declines: true },
  bestCover,
  otherCover,
  { id: 'free-fight', label: 'Fight', icon: 'swords', ...striking('charge') },
  { id: 'react', label: 'Strike back', icon: 'swords', ...striking('reaction') },
  { id: 'hold-back', label: 'Hold back', icon: 'pass', declines: true },
];
