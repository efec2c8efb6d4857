// What a set of declared attempts costs each trooper, by exact odds.

import { uniq } from 'es-toolkit';
import { meanOf } from '../../../dice/odds';
import { perModel } from '../../../kit/memory';
import type { Loss } from '../../../kit/strategy';
import { chanceToLand, hitOddsOf } from '../odds/hits';
import { stateChance, woundOdds } from '../odds/wounds';
import { type Attempt, chanceOfDie, type Matchup, matchupsOf, withoutStrayPenalty } from '../queries/combat/attempts';
import { protectionOf, savesAgainst } from '../queries/combat/saves';
import { gunsOf, isUsedFor } from '../queries/combat/weapons';
import { alliesOf, isFit, isIn, modelOf } from '../queries/models';
import { attemptsOf } from '../queries/turns/actions';
import type { Declaration, Model, View } from '../state';
import { likelihoodOf } from './guesses';
import { ordersFor, shareOfState, shareOfWounds, turnsToCome } from './worth';

/** What being Targeted is worth when a Guided weapon stands ready. */
const MARKED_FOR_A_ROCKET = 0.4;
/** The share of an ally that a stray hit takes. */
const STRAY = 0.55;

const remembered = perModel((view: View, { declaration }: { id: string; declaration: Declaration }) =>
  attemptsOf(view, declaration),
);

export function attemptsFor(view: View, declaration: Declaration): Attempt[] {
  return remembered(view, { id: JSON.stringify(declaration), declaration });
}

function hasRocketReady(view: View, spotter: Model): boolean {
  return alliesOf(view, spotter).some(
    (ally) => isFit(ally) && ordersFor(view, ally) > 1 && gunsOf(view, ally).some((gun) => isUsedFor(gun, 'guided')),
  );
}

function shareIn(view: View, matchup: Matchup): number {
  const { harm, declaration } = matchup.attack;
  const [attacker, victim] = [modelOf(view, declaration.model), modelOf(view, matchup.victim)];
  if (!harm || victim.wounds <= 0) return 0;
  const [hits, protection] = [hitOddsOf(matchup), protectionOf(view, victim, matchup.attack)];
  const wounded = meanOf(woundOdds(hits, harm, protection), (lost) => shareOfWounds(victim, lost));
  const save = savesAgainst(harm, protection, 'ordinary').find(({ inflicts }) => inflicts);
  const isMark = save?.inflicts === 'targeted' && !isIn(victim, 'targeted') && hasRocketReady(view, attacker);
  // A state scores nothing in itself, so it matters less as the turns run out.
  const weight = isMark ? MARKED_FOR_A_ROCKET : shareOfState(view, victim, save) * (turnsToCome(view) > 1 ? 1 : 0.4);
  const afflicted = weight > 0 ? weight * stateChance(hits, harm, protection) : 0;
  return likelihoodOf(attacker) * (wounded + (1 - wounded) * afflicted);
}

/** Several attacks on one trooper are taken as independent. */
export function lossesOf(view: View, attempts: readonly Attempt[]): Loss[] {
  const kept = new Map<string, number>();
  const take = (id: string, share: number): void => void kept.set(id, (kept.get(id) ?? 1) * (1 - Math.min(1, share)));
  for (const matchup of matchupsOf(view, attempts)) {
    const { attack, attackTest, victim } = matchup;
    take(victim, shareIn(view, matchup) * chanceToLand(view, attack, attempts));
    const strays = attackTest
      ? attackTest.dice * (chanceOfDie(withoutStrayPenalty(attackTest)) - chanceOfDie(attackTest))
      : 0;
    for (const id of attack.bystanders ?? []) take(id, STRAY * strays);
  }
  return [...kept].map(([model, share]) => ({ model, share: 1 - share }));
}

/** The losses beyond those that would come anyway. What a friend is spared comes out below 0, and has the reason. */
export function extraLosses(view: View, side: Model['side'], losses: Loss[], anyway: Loss[]): Loss[] {
  const shareOf = (some: Loss[], id: string): number => some.find(({ model }) => model === id)?.share ?? 0;
  return uniq([...losses, ...anyway].map(({ model }) => model)).map((id) => {
    const model = modelOf(view, id);
    const reason = model.side === side ? `gives ${model.name} a better chance to come through` : undefined;
    return { model: id, share: shareOf(losses, id) - shareOf(anyway, id), reason };
  });
}

/** Its shot at a target with each gun that can make one, even if the target is still a marker. */
export function shotsAt(view: View, shooter: Model, target: Model): Attempt[][] {
  return gunsOf(view, shooter)
    .map(({ key }) => attemptsFor(view, { action: 'shoot', model: shooter.id, target: target.id, weapon: key }))
    .filter((attempts) => attempts.length > 0);
}
