// What a declaration earns or gives up, apart from the harm that it does.

import { minBy, xor } from 'es-toolkit';
import { inArc } from '../../../battlefield/geometry/arcs';
import { pointDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import { DEEDS } from '../../../kit/scenarios/deeds';
import type { Gain } from '../../../kit/strategy';
import { evaluateDeed } from '../../../kit/strategy/objectives';
import { suppressesWith } from '../abilities/suppressive-fire';
import { deedFor, OWN_DEEDS } from '../actions/objectives';
import { chanceOfDie } from '../queries/combat/attempts';
import { findWeapon } from '../queries/combat/weapons';
import { relaysToClaim } from '../queries/missions';
import { bodyOf, enemiesOf, hasAction, isActive, isFit, isIn, modelOf, unitOf } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import { leaversOf } from '../queries/turns/fireteams';
import { patched } from '../queries/turns/intents';
import type { Declaration, Model, View } from '../state';
import { attemptsFor } from './exchanges';
import { distanceFor, goalOf, relayName, sectorName, worthOfCure, worthOfRelay } from './goals';
import { profileOf } from './threat';
import { OBJECTIVE, ordersFor, quadrantAt, sectorPointsOf, sectorSwing, turnsToCome, worthOfModel } from './worth';

/** Shares of a trooper's worth: being a marker, and knowing where one is. */
const [DISGUISE, FOUND] = [0.08, 0.2];
const SUPPRESSION = 1.2;
/** What each member adds to a Fireteam. */
export const MEMBER_WORTH = 1;

export function nearestEnemy(view: View, model: Model): Model | undefined {
  return minBy(enemiesOf(view, model).filter(isFit), ({ at }) => pointDistance(at, model.at));
}

function gapToEnemy(view: View, model: Model): number {
  const enemy = nearestEnemy(view, model);
  return enemy ? pointDistance(enemy.at, model.at) : Number.POSITIVE_INFINITY;
}

/** The moves that opening a door saves on the way to the trooper's goal, or else to the nearest enemy. */
function doorGain(view: View, model: Model, door: string): Gain {
  const goal = goalOf(view, model);
  const heading = goal ?? nearestEnemy(view, model);

  const opened = patched(view, { swung: xor(view.state.swung, [door]) });
  const wayIn = (within: View): number => (heading ? distanceFor(within, model, model.at, heading.at) : 0);
  const moves = Math.min(2.5, (wayIn(view) - wayIn(opened)) / unitOf(view, model).mov[0]);
  return { worth: moves * (goal ? goal.worth / 5 : 0.5) - 0.1, reason: `opens the way to ${heading?.name}` };
}

type SkillGain = (view: View, model: Model, declaration: Declaration, chance: number) => Gain | undefined;

const cure: SkillGain = (view, _, { target }, chance) => {
  const patient = modelOf(view, target);
  const lost = patient.wounds > 0 && !patient.conditions.length ? 1 - chance : 0;
  return {
    worth: worthOfCure(view, patient) * (chance - 1.5 * lost),
    reason: `gets ${patient.name} back into the fight`,
  };
};

const finish: SkillGain = (view, model, { target }) => {
  const canHeal = enemiesOf(view, model).some((enemy) => isFit(enemy) && hasAction(view, enemy, 'doctor'));
  return { worth: canHeal && turnsToCome(view) > 0 ? 1 : 0.05, reason: `makes sure of ${modelOf(view, target).name}` };
};

const DEED_GAINS = OWN_DEEDS.map((kind): [string, SkillGain] => [
  DEEDS[kind].id,
  (view, model, _, chance) =>
    evaluateDeed(HOOKS, view, model, deedFor(view, model, kind), OBJECTIVE * (kind === 'destroy' ? chance : 1))
      ?.gains?.[0] ?? { worth: -1, reason: 'leaves it be' },
]);

const SKILL_GAINS: Record<string, SkillGain> = {
  ...Object.fromEntries(DEED_GAINS),
  claim(view, { side }, { target }, chance) {
    const relay = relaysToClaim(view, side).find(({ id }) => id === target);
    return relay && { worth: chance * worthOfRelay(view, relay), reason: `claims ${relayName(relay)}` };
  },
  discover(view, model, { target }, chance) {
    const marker = modelOf(view, target);
    const isOfUse = ordersFor(view, model) > 0 || turnsToCome(view) > 0;
    return { worth: isOfUse ? chance * FOUND * worthOfModel(view, marker) : 0, reason: `may unmask ${marker.name}` };
  },
  doctor: cure,
  repair: cure,
  engineer: cure,
  'coup-de-grace': finish,
  scavenge: finish,
  'open-door': (view, model, { target = '' }) => doorGain(view, model, target),
  reset: (view, model, _, chance) =>
    isIn(model, 'immobilized-1')
      ? { worth: 0.25 * chance * worthOfModel(view, model), reason: 'may shake off the lock' }
      : undefined,
  hide: (view, model) => ({
    worth: turnsToCome(view) > 0 ? 1.5 * DISGUISE * worthOfModel(view, model) : -1,
    reason: 'becomes a marker again, which cannot be shot',
  }),
  suppress(view, model) {
    const isOfUse = turnsToCome(view) > 0 && model.suppressing === null && gapToEnemy(view, model) < 20;
    return { worth: isOfUse ? SUPPRESSION : -1, reason: 'meets the enemy’s turn with three dice' };
  },
  lay(view, model) {
    const isOfUse = turnsToCome(view) > 0 && gapToEnemy(view, model) < 16;
    const isMined = Object.values(view.state.models).some(
      ({ kind, side, status, at }) =>
        kind === 'mine' && side === model.side && status === 'on-table' && pointDistance(at, model.at) < 5,
    );
    return { worth: isOfUse && !isMined ? 1.5 : -1, reason: 'guards the way in with a mine' };
  },
  'change-facing': (view, model, { target }, chance) => {
    const ahead = inArc(bodyOf(model), 120, modelOf(view, target).at);
    return { worth: ahead ? -0.1 : 0.6 * chance, reason: `turns ${model.name} to face the danger` };
  },
  dodge: (view, model, _, chance) =>
    isActive(view, model) ? undefined : { worth: 0.15 * chance, reason: `may let ${model.name} slip away` },
  divert: () => ({ worth: 1, reason: 'throws the rocket off its aim' }),
  engage: (view, model, { target }, chance) => ({
    worth: (chance * (profileOf(view, model).meleeSkill - profileOf(view, modelOf(view, target)).meleeSkill - 2)) / 4,
    reason: `ties ${modelOf(view, target).name} down in close combat`,
  }),
};

/** Giving up Suppressive Fire. */
export function suppressionCost(view: View, { suppressing }: Model): Gain[] {
  return suppressing !== null && turnsToCome(view) > 0 ? [{ worth: -SUPPRESSION, reason: 'keeps up its fire' }] : [];
}

/** Those whom the Order, as it stands, takes out of a side's Fireteams. */
export function partingCost(view: View, side: Model['side']): Gain[] {
  const { length } = turnsToCome(view) > 0 ? leaversOf(view, side) : [];
  return length > 0 ? [{ worth: -MEMBER_WORTH * length, reason: 'keeps its Fireteam together' }] : [];
}

export function revealCost(view: View, model: Model): Gain[] {
  const worth = turnsToCome(view) > 0 || !isActive(view, model) ? -DISGUISE * worthOfModel(view, model) : 0;
  return model.marker ? [{ worth, reason: 'stays hidden' }] : [];
}

/** `view` has the Order open, and the trooper where it uses the skill. */
export function gainsOfDeclaration(view: View, declaration: Declaration): Gain[] {
  const model = modelOf(view, declaration.model);
  const gainOf = SKILL_GAINS[declaration.action];
  const gain = gainOf?.(view, model, declaration, chanceOfDie(attemptsFor(view, declaration)[0]?.test));
  const weapon = declaration.action === 'lay' ? undefined : findWeapon(view, model, declaration.weapon);
  const keepsFiring = declaration.action === 'shoot' && suppressesWith(view, model, declaration.weapon);
  return [
    ...(gain ? [gain] : []),
    ...(weapon?.uses ? [{ worth: -0.2, reason: 'saves its shots' }] : []),
    ...(isActive(view, model) || keepsFiring ? [] : suppressionCost(view, model)),
  ];
}

/** What a move does to the sectors. */
export function gainsOfSectors(view: View, model: Model, to: Point): Gain[] {
  const [from, into] = [model.status === 'hidden' ? -1 : quadrantAt(view, model.at), quadrantAt(view, to)];
  if (from === into) return [];
  const weight = sectorPointsOf(view, model);
  const worth = sectorSwing(view, model.side, into, weight) + sectorSwing(view, model.side, from, -weight);
  return [{ worth, reason: into < 0 ? 'is not needed in its sector' : `adds its weight to ${sectorName(view, into)}` }];
}
