// The short moves that a rule grants or demands: edging towards a Fearsome enemy, or away after a Swift Attack.
import { baseDistance } from '../../../../battlefield/geometry/distance';
import type { Point } from '../../../../battlefield/geometry/grid';
import { moveTowards } from '../../../../battlefield/movement/moves';
import { quickPoints } from '../../../../battlefield/movement/reach';
import type { Answer, Offer } from '../../../../engine/choices';
import { perQuestion } from '../../../../kit/memory';
import type { FreeStep, View } from '../../state';
import { distance, levelled } from '../contact';
import { bodyOf, enemiesOf, modelOf } from '../models';
import { courseOf } from './courses';
import { afterMove, inchesText, type ModelMove, type PlannedMoves, planMove, type TravelMode } from './moves';

function modeOf(view: View, { model, inches }: FreeStep, offer?: string): TravelMode {
  const { layer } = modelOf(view, model);
  return {
    through: layer,
    layer: offer === 'land' ? 'ground' : layer,
    allowance: { base: inches, modifiers: [], inches },
  };
}

function clearanceAfter(view: View, { enemy }: FreeStep, { end }: ModelMove): number {
  return baseDistance(levelled(end), levelled(bodyOf(view, modelOf(view, enemy))));
}

export function freePoints(view: View, { model, inches, enemy, clearance }: FreeStep): Point[] {
  const course = courseOf(view, modelOf(view, model), undefined, 'wary');
  return clearance === null
    ? [moveTowards(course, modelOf(view, enemy).at, inches).end.at]
    : quickPoints(course, inches);
}

const usual = perQuestion<ModelMove | undefined>();

/** As near to the enemy as it may go; or, when it must get away, far enough from that one and far from the rest. */
export function usualStep(view: View, free: FreeStep): ModelMove | undefined {
  return usual(view, `${free.model} ${free.inches} ${free.enemy}`, () => {
    const model = modelOf(view, free.model);
    const steps = freePoints(view, free).flatMap((at) => planMove(view, model, modeOf(view, free), { at }).steps);
    const worth = (step: ModelMove): number => {
      const then = afterMove(view, step);
      const room = Math.min(
        99,
        ...enemiesOf(then, model).map((enemy) => distance(then, modelOf(then, model.id), enemy)),
      );
      return Math.round(100 * (Math.min(clearanceAfter(view, free, step), free.clearance ?? 0) * 100 + room));
    };
    return steps.filter(({ route }) => route.cost > 0.05).toSorted((a, b) => worth(b) - worth(a))[0];
  });
}

export function planFreeStep(view: View, free: FreeStep, answer: Answer): PlannedMoves {
  const best = usualStep(view, free);
  if (answer.offer === 'stay' || !best) return { steps: [] };
  if (answer.offer === 'usual') return { steps: [best] };
  const plan = planMove(view, modelOf(view, free.model), modeOf(view, free, answer.offer), answer);
  const least = Math.min(free.clearance ?? 0, clearanceAfter(view, free, best));
  const isShort = plan.steps.some((step) => clearanceAfter(view, free, step) < least - 0.01);
  return isShort
    ? { steps: [], refusal: `It must end at least ${inchesText(least)} from ${modelOf(view, free.enemy).name}.` }
    : plan;
}

export function freeStepOffers(view: View, free: FreeStep): Offer[] {
  const mustGo = free.clearance !== null;
  const canLand = mustGo && modelOf(view, free.model).layer === 'flying';
  return [
    { id: 'usual', label: mustGo ? 'Pull back' : 'Go half way', icon: 'check' },
    { id: 'step', label: 'Move', icon: 'footprints', picks: 'point', steers: true, direct: ['floor'] },
    ...(canLand ? [{ id: 'land', label: 'Land', icon: 'feather', picks: 'point' } as const] : []),
    ...(mustGo ? [] : [{ id: 'stay', label: 'Stay', icon: 'pass', declines: true }]),
  ];
}
