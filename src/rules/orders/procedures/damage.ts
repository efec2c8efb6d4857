// Saving rolls, wounds and states. Every save of an Order is rolled before any is applied.

import { range, sum, uniq } from 'es-toolkit';
import { certain, followed, mapped, merged, type Odds, oneDie } from '../../../dice/odds';
import type { Patch } from '../../../engine/facts';
import { type Procedure, rollDice, withOdds } from '../../../engine/procedure';
import { cite, sumOf } from '../../../kit/modifiers';
import type { Ability } from '../abilities/hooks';
import { D20, type Hits } from '../queries/combat/dice';
import {
  fallSave,
  fatalTo,
  type HitEffect,
  type Protection,
  passes,
  protectionOf,
  type Save,
  savesAgainst,
  statesFrom,
} from '../queries/combat/saves';
import { abilitiesOf, activeFirst, canLieDown, isIn, modelOf, traitStoppedBy, unitOf } from '../queries/models';
import { type Condition, ENDS_WITH_TURN, type Model, type View } from '../state';
import { TRAIT_TABLE } from '../state/abilities';
import { onModel, record, recordChange } from '../state/record';
import { reveal } from './markers';
import { reach } from './moments';

export interface HitsTaken {
  victim: string;
  by: string;
  harm: HitEffect;
  hits: Hits;
  cover?: boolean;
  /** A hack, which nobody flinches from. */
  isSignal?: boolean;
}

/** Who saves: a model or a piece of scenery, and how many losses would put an end to it. */
interface SavingTarget {
  name: string;
  about: { model?: string; thing?: string };
  protection: Protection;
  fatal: number;
}

/** For the odds, one face that passes and one that fails stand for all. */
function rollSaveDice(save: Save, count: number, name: string): Procedure<number[]> {
  return withOdds(rollDice(count, D20, `${name}: ${save.attribute} Roll`), () => {
    const die = merged(oneDie(D20), (face) => passes(save, face));
    const withDie = (odds: Odds<number[]>): Odds<number[]> =>
      merged(
        followed(odds, (faces) => mapped(die, (face) => [...faces, face])),
        sum,
      );
    return range(count).reduce(withDie, certain([]));
  });
}

/** Rolls a run of like saves together, and returns those that failed. */
function* rollRun(run: readonly Save[], { about, name, fatal }: SavingTarget): Procedure<Save[]> {
  const [save] = run;
  if (!save) return [];
  const failed = run.filter(({ skipped }) => skipped);
  const faces: number[] = [];

  const throwDice = function* (count: number): Procedure<number> {
    const thrown = count > 0 ? yield* rollSaveDice(save, count, name) : [];
    faces.push(...thrown);
    return thrown.filter((face) => !passes(save, face)).length;
  };
  failed.push(...Array(yield* throwDice(run.length - failed.length)).fill(save));
  // Each failure against Fire, a Critical's included, owes one more roll.
  for (let owed = save.burns ? failed.length : 0; owed > 0 && failed.length < fatal; )
    if ((yield* throwDice(1)) > 0) failed.push(save);
    else owed--;
  const value = save.base + sumOf(save.modifiers);
  const roll = {
    label: save.attribute,
    faces,
    base: save.base,
    need: save.attribute === 'PH' ? value : save.damage + 1 - value,
  };
  const count = faces.filter((face) => !passes(save, face)).length;
  if (faces.length > 0)
    yield* record({
      name: 'saved',
      rule: save.rule,
      ...about,
      count,
      roll,
      modifiers: [...save.modifiers, ...cite(['save'])],
    });
  return failed;
}

export function* rollSaves(harm: HitEffect, hits: Hits, saver: SavingTarget): Procedure<Save[]> {
  const each = (hit: keyof Hits): Save[] =>
    Array.from({ length: hits[hit] }, () => savesAgainst(harm, saver.protection, hit)).flat();
  const saves = [...each('critical'), ...each('ordinary')];
  const kindOf = ({ rule, attribute }: Save): string => `${rule} ${attribute}`;
  const failed: Save[] = [];
  const isSaved = savesAgainst(harm, saver.protection, 'ordinary').some(({ skipped }) => !skipped);
  if (hits.critical > 0 && isSaved)
    yield* record({ name: 'no-save', rule: 'critical', ...saver.about, count: hits.critical });
  for (const kind of new Set(saves.map(kindOf))) {
    const fatal = saver.fatal - failed.filter(({ wounds }) => wounds).length;
    failed.push(
      ...(yield* rollRun(
        saves.filter((save) => kindOf(save) === kind),
        { ...saver, fatal },
      )),
    );
  }
  return failed;
}

export const DEAD: Patch<Model> = {
  status: 'dead',
  wounds: 0,
  marker: null,
  suppressing: null,
  conditions: [],
  expiries: [],
};

export function* kill(game: View, id: string, rule: string): Procedure {
  if (modelOf(game, id).status === 'dead') return;
  const patch = onModel(id, DEAD);
  const name = modelOf(game, id).kind === 'mine' ? 'mine-gone' : 'died';
  yield* record({ name, rule, model: id, modifiers: cite(['dead']), patch });
}

export function* wound(game: View, id: string, count: number, rule: string): Procedure {
  const model = modelOf(game, id);
  if (count === 0 || model.status === 'dead') return;
  if (count >= fatalTo(model)) return yield* kill(game, id, rule);
  const wounds = model.wounds - count;
  if (wounds > 0) return yield* recordChange(id, { wounds }, { name: 'wounded', rule, count });
  const patch = onModel(id, { wounds, prone: canLieDown(game, model), suppressing: null });
  yield* record({ name: 'fell', rule: 'unconscious', model: id, count, modifiers: cite([rule]), patch });
}

function* afflict(game: View, id: string, condition: Condition, duration?: number): Procedure {
  const model = modelOf(game, id);
  if (model.status === 'dead' || model.kind !== 'trooper') return;
  const lasts = ENDS_WITH_TURN.includes(condition) ? (duration ?? 1) : duration;
  const isForGood = isIn(model, condition) && !model.expiries.some((each) => each.condition === condition);
  if (isForGood) return;
  const others = model.expiries.filter((each) => each.condition !== condition);
  const changes: Patch<Model> = {
    conditions: uniq([...model.conditions, condition]),
    expiries: lasts ? [...others, { condition, turn: game.state.turn.number + lasts - 1 }] : others,
  };
  const burns = (ability: Ability): boolean => ability.stoppedBy === 'burnt';
  const scorches =
    condition === 'burnt' && (abilitiesOf(game, model).some(burns) || traitStoppedBy(game, model, condition));
  yield* recordChange(id, changes, {
    name: 'afflicted',
    rule: condition,
    modifiers: cite([scorches && TRAIT_TABLE.all().find(burns)?.id]),
  });
  yield* reach(game, 'afflicted', id);
}

interface SaveResults {
  taken: HitsTaken;
  failed: Save[];
  burns: boolean;
}

function* suffer(game: View, id: string, outcomes: readonly SaveResults[]): Procedure {
  const wounding = outcomes.flatMap(({ failed }) => failed.filter(({ wounds }) => wounds));
  const shock = wounding.find(({ shocks }) => shocks)?.shocks;
  if (shock && unitOf(game, modelOf(game, id)).w === 1) yield* kill(game, id, shock);
  else yield* wound(game, id, wounding.length, wounding[0]?.rule ?? 'save');
  for (const { taken, failed, burns } of outcomes) {
    // A weapon's own state comes on top of its ammunition's.
    const { state } = taken.harm;
    const own = state && failed.some(({ inflicts }) => inflicts) ? [state] : [];
    for (const condition of new Set([...failed.flatMap((save) => statesFrom(game, modelOf(game, id), save)), ...own]))
      yield* afflict(game, id, condition, taken.harm.duration);
    if (burns) yield* afflict(game, id, 'burnt');
  }
}

export function* takeHits(game: View, hitsTaken: readonly HitsTaken[]): Procedure {
  for (const { victim, by } of hitsTaken) yield* reveal(game, victim, 'marker', by);
  const victims = activeFirst(game, uniq(hitsTaken.map(({ victim }) => victim)), (id) => id)
    .map((id) => modelOf(game, id))
    .filter(({ status }) => status === 'on-table');
  const outcomes: SaveResults[] = [];
  const outcomesOf = ({ id }: Model): SaveResults[] => outcomes.filter(({ taken }) => taken.victim === id);
  for (const model of victims)
    for (const taken of hitsTaken.filter(({ victim }) => victim === model.id)) {
      const lost = outcomesOf(model).flatMap(({ failed }) => failed.filter(({ wounds }) => wounds)).length;
      const protection = protectionOf(game, model, taken);
      const failed = yield* rollSaves(taken.harm, taken.hits, {
        name: model.name,
        about: { model: model.id },
        protection,
        fatal: fatalTo(model) - lost,
      });
      outcomes.push({
        taken,
        failed,
        burns: savesAgainst(taken.harm, protection, 'ordinary').some(({ burns }) => burns),
      });
    }
  for (const model of victims) yield* suffer(game, model.id, outcomesOf(model));
}

export function* fall(game: View, id: string, height: number): Procedure {
  const model = modelOf(game, id);
  const save = fallSave(game, model, height);
  if (!save || model.status === 'dead') return;
  yield* record({ name: 'plunged', rule: 'falling', model: id, count: Math.round(height * 10) / 10 });
  const failed = yield* rollRun([save], {
    name: model.name,
    about: { model: id },
    protection: protectionOf(game, model),
    fatal: fatalTo(model),
  });
  yield* wound(game, id, failed.length, 'falling');
}
