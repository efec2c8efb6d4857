// The chances of what is not an attack on a trooper: a Dodge, a cure, a demolition, a fall.

import { chanceOf } from '../../../../dice/distribution';
import type { Chance } from '../../../../display/previews';
import { findModel, modelOf } from '../../../../kit/models';
import { protectionOfScenery } from '../../abilities/anti-materiel';
import { woundChances } from '../../odds/wounds';
import { type Attempt, chanceToPrevail, type Matchup } from '../../queries/combat/attempts';
import { chanceToWin, poolOf, winningChances } from '../../queries/combat/dice';
import { chanceToFail, fallSave, fatalTo } from '../../queries/combat/saves';
import { findWeapon, harmOf } from '../../queries/combat/weapons';
import { modelName } from '../../queries/models';
import { sceneryIn, strLeft } from '../../queries/table';
import type { Model, View } from '../../state';

function wreckChances(view: View, { declaration, test, certainHits = 0 }: Attempt): Chance[] {
  const model = modelOf(view, declaration.model);
  const piece = sceneryIn(view).find(({ id }) => id === declaration.target);
  const weapon = findWeapon(view, model, declaration.weapon);
  if (!piece || !weapon) return [];
  const hits = test ? winningChances(poolOf(test)) : [{ ordinary: certainHits, critical: 0, chance: 1 }];
  const losses = woundChances(hits, harmOf(view, model, weapon), protectionOfScenery(piece));
  const left = strLeft(view, piece);
  return [
    ...(left > 1 ? [{ label: `The ${piece.name} is damaged`, chance: chanceOf(losses, (lost) => lost >= 1) }] : []),
    { label: `The ${piece.name} comes down`, chance: chanceOf(losses, (lost) => lost >= left) },
  ];
}

/** A roll that nothing opposes, and what failing it costs. */
export function taskChances(view: View, attempt: Attempt): Chance[] {
  const { test, label, declaration } = attempt;
  if (declaration.action === 'demolish') return wreckChances(view, attempt);
  if (!test || attempt.victims) return [];
  const chance = chanceToWin(poolOf(test));
  const patient = ['doctor', 'repair'].includes(declaration.action) ? findModel(view, declaration.target) : undefined;
  const harmed = patient && `${modelName(view, patient)} ${patient.wounds > 0 ? 'loses 1 STR' : 'dead'}`;
  return [{ label: `${label} succeeds`, chance }, ...(harmed ? [{ label: harmed, chance: 1 - chance }] : [])];
}

/** A Dodge, a Reset or smoke that is rolled against attacks. */
export function replyChances(view: View, attempt: Attempt, matchups: readonly Matchup[]): Chance[] {
  if (attempt.victims || !attempt.test) return [];
  const name = modelName(view, modelOf(view, attempt.declaration.model));
  return [{ label: `${name}’s ${attempt.label} succeeds`, chance: chanceToPrevail(attempt, matchups) }];
}

export function fallChances(view: View, model: Model, height: number): Chance[] {
  const save = fallSave(view, model, height);
  if (!save) return [];
  const outcomes = [
    ...(model.wounds > 1 ? [['wounded', 1] as const] : []),
    ['down', model.wounds] as const,
    ['dead', fatalTo(model)] as const,
  ];
  return outcomes.map(([outcome, losses]) => ({
    label: `${modelName(view, model)} ${outcome} by the fall`,
    chance: chanceToFail(save) ** losses,
  }));
}
