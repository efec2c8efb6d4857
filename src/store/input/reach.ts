// Where the offers in hand can go. The table paints it and the camera frames it, so it is worked out once.
import type { Area } from '../../display/previews';
import { isOpen } from '../../engine/choices';
import type { Decision } from '../../engine/decision';
import type { RuleSet } from '../../engine/rule-set';
import type { PossibleAction } from './pointing';

const known = new WeakMap<Decision, Map<string, Area[]>>();

export function areasOf(rules: RuleSet, decision: Decision, { offer, answer }: PossibleAction): Area[] {
  if (offer.picks !== 'point' || !isOpen(offer)) return [];
  const byAnswer = known.get(decision) ?? new Map<string, Area[]>();
  const key = JSON.stringify(answer);
  const areas = byAnswer.get(key) ?? rules.areas?.(decision.view, decision.choice, answer) ?? [];
  known.set(decision, byAnswer.set(key, areas));
  return areas;
}
