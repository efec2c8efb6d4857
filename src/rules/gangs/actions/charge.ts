// The Charge action, up to its free Fight.
import { pointDistance } from '../../../battlefield/geometry/distance';
import { bearing } from '../../../battlefield/geometry/grid';
import { type Move, pathOf } from '../../../battlefield/movement/routes/routes';
import type { Preview } from '../../../display/previews';
import { percent } from '../../../display/text';
import type { Answer, Row } from '../../../engine/choices';
import { pickRow, targetAt } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { ghostOf, reachOf, risksShown } from '../display/moves';
import { fight, finishOff, helplessNear, pickVictim } from '../procedures/combat';
import { chanceOf, sum } from '../procedures/dice';
import { standTheTouched } from '../procedures/injuries';
import { ask } from '../procedures/questions';
import { courseOf, guessesFor, planFor, risksOf, travel } from '../procedures/routes';
import { rollD3 } from '../procedures/special-dice';
import { assaultOf } from '../queries/assaults';
import {
  approachTo,
  CHARGE_ROLLS,
  chargeRoute,
  companionsOf,
  longestCharge,
  type Rush,
  rushOf,
} from '../queries/charges';
import { distanceBetween, enemiesOf, engagedWith, isInjured, modelOf, statsOf, supposing } from '../queries/models';
import { inchesText, raisedBy } from '../queries/table';
import type { Model, View } from '../state';
import { record } from '../state/record';
import type { Acting, Action } from './action';
import { goalsOf } from './moves';

const NO_WAY = 'There is no way into contact that keeps 1" from the other enemies.';

function alsoRow({ view, fighter }: Acting, answer: Answer): Row[] {
  const target = view.state.fighters[answer.target ?? ''];
  const others = target && !isInjured(target) ? companionsOf(view, fighter, target) : [];
  if (!target || others.length === 0) return [];
  const options = [undefined, ...others].map((also) => ({
    id: also?.id ?? 'none',
    label: also?.name ?? 'Nobody',
    refusal: approachTo(view, { fighter, target, also, via: answer.via }) ? undefined : NO_WAY,
  }));
  const row = pickRow(answer, { id: 'also', label: 'Also engage', options });
  return [{ ...row, value: row.value || 'none' }];
}

function withAlso(acting: Acting, answer: Answer): Answer {
  return { ...answer, rows: Object.fromEntries(alsoRow(acting, answer).map(({ id, value }) => [id, value])) };
}

function succeeds(view: View, fighter: Model, target: Model | undefined, rush: Rush): boolean {
  if (!target || !isInjured(target)) return rush.arrives;
  const moved = { ...fighter, at: rush.end.at };
  return helplessNear(supposing(view, moved), moved).some(({ id }) => id === target.id);
}

/** The roll that gets there, and where lower ones stop, unless that is too near for both to be read. */
function chargeLabels({ route, end }: Move, rushes: readonly Rush[]): Preview['labels'] {
  const least = rushes.findIndex(({ arrives }) => arrives) + 1;
  const needs = ['too far', 'any roll', 'roll 2 or 3', 'roll 3'][least];
  const goal = { at: raisedBy(end.at, 1.6), text: `${inchesText(route.cost)}: ${needs}` };
  const short = rushes.filter(({ arrives }) => !arrives);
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
  const rushes = CHARGE_ROLLS.map((roll) => rushOf(view, fighter, { answer, whole }, roll));
  const arriving = rushes.filter((rush) => succeeds(view, fighter, target, rush));
  const survives = ({ route }: Rush): number =>
    risksOf(view, fighter, route).reduce((odds, { check }) => odds * chanceOf(check), 1);
  const [chance, short] = [sum(arriving.map(survives)) / 3, 1 - arriving.length / 3];
  const { tests, warnings = [] } = risksShown(view, fighter, whole.route);
  const best = rushes[2] ?? { ...whole, facing: fighter.facing };
  return {
    title: target ? `${fighter.name} charges ${target.name}` : `${fighter.name} charges`,
    detail: `${inchesText(whole.route.cost)} away. Its D3 takes it ${CHARGE_ROLLS.map((roll) => `${m + roll}"`).join(', ')}`,
    verb: 'Charge',
    tests,
    chances: [{ label: target ? 'Reaches' : 'Gets there', chance }],
    uncounted: warnings.length > 0 ? ['the harm of a fall'] : [],
    warnings: [
      ...warnings,
      ...(target && short > 0 ? [`${percent(short)} chance of stopping short, with both actions spent.`] : []),
    ],
    ghosts: [ghostOf(view, { ...fighter, at: best.end.at, facing: best.facing })],
    paths: [
      { points: pathOf(whole.route), tone: 'plain' },
      { points: pathOf((rushes[0] ?? whole).route), tone: 'good' },
    ],
    labels: chargeLabels(whole, rushes),
    hits: [answer.target, answer.rows?.also].flatMap((id) => view.state.fighters[id ?? '']?.id ?? []),
  };
}

function* pressHome(game: View, id: string, named: string | undefined): Procedure {
  const fighter = modelOf(game, id);
  const enemies = engagedWith(game, fighter);
  const target = (enemies.find((enemy) => enemy.id === named) ?? enemies[0])?.id;
  if (target === undefined) {
    const victim = yield* pickVictim(fighter, helplessNear(game, fighter));
    if (victim) yield* finishOff(game, id, victim.id, bearing(fighter.at, victim.at));
    return;
  }
  const [only, suggested] = [['free-fight', 'hold-back'], { offer: 'free-fight', actor: id }];
  const answer = yield* ask({
    side: fighter.side,
    topic: 'free-fight',
    model: id,
    target,
    actors: [id],
    only,
    suggested,
  });
  if (answer.offer === 'free-fight') yield* fight(game, assaultOf(game, fighter, { ...answer, target }, 'charge'));
  else yield* record({ name: 'holds-back', rule: 'charge', model: id, target });
}

export const charge: Action = {
  id: 'charge',
  label: 'Charge',
  icon: 'chevrons-up',
  length: 'double',
  stances: ['active'],
  picks: 'point',
  steers: true,
  faces: true,
  direct: ['model'],
  offer({ view, fighter }) {
    const reach = (enemy: Model): number => longestCharge(view, fighter) + (isInjured(enemy) ? 1 : 0);
    const refusalFor = (enemy: Model): string | undefined =>
      distanceBetween(view, fighter, enemy) > reach(enemy)
        ? `Beyond the ${longestCharge(view, fighter)}" of its best Charge.`
        : undefined;
    return { targets: enemiesOf(view, fighter).map((enemy) => targetAt(enemy, refusalFor(enemy))) };
  },
  rows: alsoRow,
  refusalOf({ view, fighter }, answer) {
    if (answer.target !== undefined) return chargeRoute(view, fighter, answer) ? undefined : NO_WAY;
    const plan = planFor(courseOf(view, fighter), answer, longestCharge(view, fighter));
    return plan.ok ? undefined : plan.message;
  },
  pointsFor: (acting) =>
    guessesFor(courseOf(acting.view, acting.fighter), longestCharge(acting.view, acting.fighter), goalsOf(acting)),
  areas({ view, fighter }) {
    const [course, most] = [courseOf(view, fighter), longestCharge(view, fighter)];
    return [
      ...reachOf(course, most, 'danger'),
      ...reachOf(course, most - 1, 'far'),
      ...reachOf(course, most - 2, 'near'),
    ];
  },
  preview: chargePreview,
  *perform(game, { view, fighter }, answer) {
    const { id } = fighter;
    const whole = chargeRoute(view, fighter, answer);
    if (!whole) throw new Error('A Charge that was allowed has no route.');
    yield* record({
      name: answer.target ? 'charges' : 'charges-ahead',
      rule: 'charge',
      model: id,
      target: answer.target,
    });
    const roll = yield* rollD3(game, { label: 'Charge', rule: 'charge', model: id });
    const rush = rushOf(view, fighter, { answer, whole }, roll);
    if (!(yield* travel(game, id, rush, { name: rush.arrives ? 'rushes-in' : 'stops-short', rule: 'charge' }))) return;
    yield* standTheTouched(game);
    yield* pressHome(game, id, answer.target);
  },
};
