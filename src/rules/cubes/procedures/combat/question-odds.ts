// A defender's question shows the odds under each answer. Those come from these procedures, so `odds/` hands them in.
import type { Answer, OddsTable } from '../../../../engine/choices';
import type { Model, View } from '../../state';
import type { RollCard } from '../cards';
import type { Explosion } from './explosions';
import type { Melee } from './fights';
import type { RangedAttack } from './shooting';

type Table = OddsTable | undefined;

interface QuestionOdds {
  shot(view: View, attack: RangedAttack, mayDuck: (victim: Model) => boolean): Table;
  burst(view: View, explosion: Explosion, victims: readonly Model[]): Table;
  fight(view: View, melee: Melee, mayPlay: (card: RollCard) => boolean): Table;
  breakAway(view: View, model: Model, foe: Model, answer: Answer): Table;
  worstRisk(odds: OddsTable): number;
}

let given: QuestionOdds | undefined;

export function setQuestionOdds(odds: QuestionOdds): void {
  given = odds;
}

export function questionOdds(): QuestionOdds {
  if (!given) throw new Error('A question is asked before its rule set has loaded.');
  return given;
}
