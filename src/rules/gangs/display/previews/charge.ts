import { sumBy } from 'es-toolkit';
import { pointDistance } from '../../../../battlefield/geometry/distance';
import { type Move, pathOf } from '../../../../battlefield/movement/routes/routes';
import type { Preview } from '../../../../display/previews';
import { percent } from '../../../../display/text';
import type { Answer } from '../../../../engine/choices';
import type { ActionPreview } from '../../../../kit/actions/previews';
import type { Acting } from '../../actions/action';
import { alsoRow } from '../../actions/charge';
import { helplessNear } from '../../procedures/combat/melee';
import { chanceOf, displayOf } from '../../queries/checks';
import { isInjured, statsOf, supposing } from '../../queries/models';
import {
  CHARGE_ROLLS,
  type ChargeMove,
  chargeMoveOf,
  chargeRoute,
  deterrentOf,
  longestCharge,
} from '../../queries/movement/charges';
import { chanceOfPassing, courseOf, risksOf } from '../../queries/movement/routes';
import { inchesText, raisedBy } from '../../queries/table';
import type { Model, View } from '../../state';
import { ghostOf, reachOf, risksShown } from './moves';

function withAlso(acting: Acting, answer: Answer): Answer {
  return { ...answer, rows: Object.fromEntries(alsoRow(acting, answer).map(({ id, value }) => [id, value])) };
}

function succeeds(view: View, fighter: Model, target: Model | undefined, move: ChargeMove): boolean {
  if (!target || !isInjured(target)) return move.arrives;
  const moved = { ...fighter, at: move.end.at };
  return helplessNear(supposing(view, moved), moved).some(({ id }) => id === target.id);
}

/** The roll that gets there, and where lower ones stop, unless that is too near for both to be read. */
function chargeLabels({ route, end }: Move, moves: readonly ChargeMove[]): Preview['labels'] {
  const least = moves.findIndex(({ arrives }) => arrives) + 1;
  const needs = ['too far', 'any roll', 'roll 2 or 3', 'roll 3'][least];
  const goal = { at: raisedBy(end.at, 1.6), text: `${inchesText(route.cost)}: ${needs}` };
  const short = moves.filter(({ arrives }) => !arrives);
  const last = short.at(-1)?.end.at;
  if (!last || pointDistance(last, end.at) < 1.5) return [goal];
  return [{ at: raisedBy(last, 0.3), text: `Roll ${short.length} stops here` }, goal];
}

function chargePreview(acting: Acting, given: Answer): Preview | undefined {
  const { view, fighter } = acting;
  const answer = withAlso(acting, given);
  const whole = chargeRoute(view, fighter, answer);
  if (!whole) return undefined;
  const target = view.state.fighters[answer.target ?? ''];
  const { m } = statsOf(view, fighter);
  const moves = CHARGE_ROLLS.map((roll) => chargeMoveOf(view, fighter, { answer, whole }, roll));
  const arriving = moves.filter((move) => succeeds(view, fighter, target, move));
  const survives = ({ route }: ChargeMove): number => chanceOfPassing(risksOf(view, fighter, route));
  const deterrent = deterrentOf(view, fighter, answer);
  const dares = deterrent ? chanceOf(deterrent) : 1;
  const [chance, short] = [(dares * sumBy(arriving, survives)) / 3, dares * (1 - arriving.length / 3)];
  const { tests = [], warnings = [] } = risksShown(view, fighter, whole.route);
  const best = moves[2] ?? { ...whole, facing: fighter.facing };
  return {
    title: target ? `${fighter.name} charges ${target.name}` : `${fighter.name} charges`,
    detail: `${inchesText(whole.route.cost)} away. Charge range with the D3: ${CHARGE_ROLLS.map((roll) => `${m + roll}"`).join(', ')}`,
    verb: 'Charge',
    tests: [...(deterrent ? [displayOf(deterrent)] : []), ...tests],
    chances: [{ label: target ? 'Reaches' : 'Reaches base contact', chance }],
    uncounted: warnings.length > 0 ? ['falling damage'] : [],
    warnings: [
      ...warnings,
      ...(deterrent ? [`${percent(1 - dares)} chance that it dares not, with both actions spent.`] : []),
      ...(target && short > 0 ? [`${percent(short)} chance of stopping short, with both actions spent.`] : []),
    ],
    ghosts: [ghostOf(view, { ...fighter, at: best.end.at, facing: best.facing })],
    paths: [
      { points: pathOf(whole.route), tone: 'plain' },
      { points: pathOf((moves[0] ?? whole).route), tone: 'good' },
    ],
    labels: chargeLabels(whole, moves),
    hits: [answer.target, answer.rows?.also].flatMap((id) => view.state.fighters[id ?? '']?.id ?? []),
  };
}

export const CHARGE_PREVIEW: ActionPreview<Acting> = {
  preview: chargePreview,
  areas({ view, fighter }) {
    const [course, most] = [courseOf(view, fighter), longestCharge(view, fighter)];
    return [
      ...reachOf(course, most, 'danger'),
      ...reachOf(course, most - 1, 'far'),
      ...reachOf(course, most - 2, 'near'),
    ];
  },
};
