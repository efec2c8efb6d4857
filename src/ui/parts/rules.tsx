import type { ReactElement, ReactNode } from 'react';
import { mentionsIn } from '../../display/mentions';
import type { Rule, RuleSet } from '../../engine/rule-set';
import { UMPIRE } from '../../engine/umpire';
import { rulesOfScenario } from '../../kit/scenarios/missions';
import { useBattle } from '../../store/battle/battle';
import { openDialog } from '../../store/dialogs';
import { useLobby } from '../../store/lobby/lobby';
import { usePointerWords } from '../touch/wording';
import { Tip } from './Tip';

/** It is the table's own rule, and the same in every game. */
export const UMPIRE_RULE: Rule = {
  id: UMPIRE,
  name: 'Umpire',
  text: 'Players who agree may move a model, change its state, set the score or add a modifier to a side’s rolls. The log records it.',
};

/** The rule set being played or set up. */
export function useRules(): RuleSet | undefined {
  const playing = useBattle((state) => state.battle?.rules);
  const browsing = useLobby((state) => state.rules);
  return playing ?? browsing;
}

/** The scenario being played and the forces' own rules, which the rulebook may never have heard of. */
export function useScenarioRules(): Rule[] {
  const setup = useBattle((state) => state.battle?.view.setup);
  const rules = useRules();
  if (!setup) return [];
  const own = Object.values(setup.players).flatMap(({ force }) => rules?.rulesOf?.(force) ?? []);
  return [...rulesOfScenario(setup.scenario), ...own];
}

export function useRulebook(): (id: string) => Rule | undefined {
  const rules = useRules();
  const all = [...useScenarioRules(), UMPIRE_RULE, ...(rules?.rulebook ?? [])];
  return (id) => all.find((rule) => rule.id === id);
}

/** A rule's name, or other words for it, with its text on hover. A click opens its entry. */
export function RuleName({
  id,
  className = '',
  children,
}: {
  id: string;
  className?: string;
  children?: ReactNode;
}): ReactElement {
  const rule = useRulebook()(id);
  return (
    <Tip note={rule?.text}>
      <button type="button" className={`rule-name ${className}`} onClick={() => openDialog('rulebook', id)}>
        {children ?? rule?.name ?? id}
      </button>
    </Tip>
  );
}

/** A text in which the names of rules can be clicked. */
export function RuleText({ text, except }: { text: string; except?: string }): ReactElement[] {
  const worded = usePointerWords();
  return mentionsIn(worded(text), useRules()?.rulebook ?? [UMPIRE_RULE]).map(({ text: piece, rule }, index) =>
    rule && rule !== except ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: a text's pieces never move.
      <RuleName key={index} id={rule} className="linked" />
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: as above.
      <span key={index}>{piece}</span>
    ),
  );
}

export function signed(value: number): string {
  return value >= 0 ? `+${value}` : `−${-value}`;
}
