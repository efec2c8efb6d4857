// Where a movement skill would take a trooper, or a group.

import { maxBy } from 'es-toolkit';
import { facingNearest } from '../../../../battlefield/geometry/arcs';
import type { Body } from '../../../../battlefield/geometry/body';
import { baseDistance } from '../../../../battlefield/geometry/distance';
import { routeToContact } from '../../../../battlefield/movement/contact';
import type { Course, Hindrance } from '../../../../battlefield/movement/course';
import { formationMove, type GroupMember, groupCharge } from '../../../../battlefield/movement/formations';
import { type MovePlan, planMove, snapClick } from '../../../../battlefield/movement/moves';
import { jumpRoute, LEEWAY, type Move } from '../../../../battlefield/movement/routes/routes';
import type { Obstacle } from '../../../../battlefield/sight/sight';
import type { Answer } from '../../../../engine/choices';
import { perModel } from '../../../../kit/memory';
import type { MoveSkill } from '../../actions/action';
import type { Model, View } from '../../state';
import { abilitiesOf, alliesOf, bodyOf, enemiesOf, isNull, touches, unitOf, uprightBody } from '../models';
import { sees } from '../sight/lines';
import { doorsIn, relayBody, terrainIn } from '../table';
import { courseOf, gaitOf, hindrancesOf } from './courses';
import { hasMoved } from './positions';
import { againstCover } from './shelter';

/** A move that ends this near to scenery is taken right up to it. */
const COVER_SNAP = 0.35;

export function budgetOf(view: View, model: Model, { isDouble, pace }: Pick<MoveSkill, 'isDouble' | 'pace'>): number {
  const [first, second] = unitOf(view, model).mov;
  const inches = isDouble ? first + second : hasMoved(view, model) ? second : first;
  return pace === 'crawl' ? inches / 2 : inches;
}

/** What it might want to touch, and is near enough to try. */
export function goalsOf(view: View, model: Model, moveSkill: MoveSkill): Obstacle[] {
  const figures = enemiesOf(view, model).filter(({ marker }) => !marker);
  const asGoal = (other: Model): Obstacle => ({ id: other.id, body: uprightBody(other) });
  const goals = moveSkill.endsIn
    ? figures.filter((enemy) => sees(view, model, enemy)).map(asGoal)
    : [
        ...[...figures, ...patientsOf(view, model)].map(asGoal),
        ...view.state.relays.map((relay) => ({ id: relay.id, body: relayBody(relay) })),
        ...doorsIn(view).flatMap((door) => (door.is === 'shut' ? [{ id: door.id, body: door }] : [])),
      ];
  const here = bodyOf(model);
  return goals.filter(
    ({ body }) => baseDistance(here, body) <= budgetOf(view, model, moveSkill) && !touches(here, body),
  );
}

const approachOf = perModel(
  (view: View, { model, goal, budget }: { id: string; model: Model; goal: Obstacle; budget: number }): MovePlan => {
    const move = routeToContact(courseOf(view, model), goal.body, { budget, limit: budget + 0.5 });
    return move && move.route.cost <= budget + LEEWAY
      ? { ok: true, ...move }
      : { ok: false, reason: 'too-far', message: `There is no way into contact within ${budget}″.` };
  },
);

export function planApproach(view: View, model: Model, moveSkill: MoveSkill, goal: Obstacle): MovePlan {
  return approachOf(view, {
    id: `${model.id} ${moveSkill.id} ${goal.id}`,
    model,
    goal,
    budget: budgetOf(view, model, moveSkill),
  });
}

function planJump(course: Course, answer: Answer, budget: number): MovePlan | undefined {
  const end = answer.at && snapClick(course, answer.at);
  const route = end && jumpRoute(course, end.at);
  if (end && route && route.cost <= budget + LEEWAY) return { ok: true, route, end };
  // A window is the one thing that a jump goes through rather than over.
  const through = answer.at && planMove(course, answer.at, budget);
  if (through?.ok) return through;
  const message = !end
    ? 'There is no room to land there.'
    : route
      ? `That is a jump of ${route.cost.toFixed(1)}″, and it has ${budget}″.`
      : 'Something is in the way of a straight jump.';
  return { ok: false, reason: 'no-way', message, route, end };
}

/** Towards the nearest enemy that could hurt it. */
export function facingAt(view: View, model: Model, body: Body): number {
  const enemies = enemiesOf(view, model).filter((enemy) => !isNull(enemy));
  return enemies.length > 0 ? facingNearest(body, enemies.map(bodyOf)) : model.facing;
}

export function planSkillMove(view: View, model: Model, moveSkill: MoveSkill, answer: Answer): MovePlan {
  const [course, budget] = [courseOf(view, model, moveSkill.pace), budgetOf(view, model, moveSkill)];
  const { at, via, target } = answer;
  const goal = moveSkill.closes ? goalsOf(view, model, moveSkill).find(({ id }) => id === target) : undefined;
  if (goal) return planApproach(view, model, moveSkill, goal);
  if (!at || moveSkill.closes)
    return { ok: false, reason: 'no-way', message: moveSkill.unpickable ?? 'Pick a place to move to.' };
  const plan = (moveSkill.pace === 'jump' && planJump(course, answer, budget)) || planMove(course, at, budget, { via });
  const snug = plan.ok && moveSkill.pace !== 'jump' && againstCover(course, plan.end, COVER_SNAP);
  const snapped = snug ? planMove(course, snug, budget, { via }) : undefined;
  return snapped?.ok ? snapped : plan;
}

export function groupMemberOf(view: View, model: Model, moveSkill: MoveSkill): GroupMember {
  const [gait, budget] = [gaitOf(model, moveSkill.pace), budgetOf(view, model, moveSkill)];
  return { id: model.id, body: uprightBody(model), gait, budget };
}

/** What is in the way of the widest of several who move together. */
export function hindrancesToAll(view: View, movers: readonly Model[], { pace }: MoveSkill): Hindrance[] {
  const widest = maxBy(movers, ({ silhouette }) => silhouette);
  return widest
    ? hindrancesOf(
        view,
        widest,
        pace,
        movers.map(({ id }) => id),
      )
    : [];
}

/** Each mover's move in a Coordinated Order. Those who cannot make it are left out. */
export function planGroupMove(
  view: View,
  movers: readonly Model[],
  moveSkill: MoveSkill,
  answer: Answer,
): (Move & { id: string })[] {
  if (movers.length === 0) return [];
  const group = movers.map((model) => groupMemberOf(view, model, moveSkill));
  const hindrances = hindrancesToAll(view, movers, moveSkill);
  const { at, via, facing, places, target } = answer;
  if (!moveSkill.closes)
    return at ? formationMove(terrainIn(view), group, hindrances, at, { via, facing, places, mingle: true }) : [];
  const goals = movers.flatMap((model) => goalsOf(view, model, moveSkill)).filter(({ id }) => id === target);
  return groupCharge(terrainIn(view), group, hindrances, goals.slice(0, 1), { places, mingle: true });
}

/** The allies whom it could help if it touched them. */
export function patientsOf(view: View, model: Model): Model[] {
  const actions = abilitiesOf(view, model).flatMap((skill) => skill.actions ?? []);
  return alliesOf(view, model).filter((ally) =>
    actions.some((action) => 'helps' in action && action.helps?.(view, ally)),
  );
}
