import type { ReactElement, ReactNode } from 'react';
import type { Rule } from '../../engine/rule-set';
import { useBattle } from '../../store/battle';
import { useLobby } from '../../store/lobby';
import { Tip } from './Tip';

/** Looks rules up by id in the rule set being played or set up. */
export function useRulebook(): (id: string) => Rule | undefined {
  const playing = useBattle((state) => state.battle?.rules);
  const browsing = useLobby((state) => state.rules);
  return (id) => (playing ?? browsing)?.rulebook.find((rule) => rule.id === id);
}

/** A rule's name, or other words for it, with its text on hover. */
export function RuleName({
  id,
  className,
  children,
}: {
  id: string;
  className?: string;
  children?: ReactNode;
}): ReactElement {
  const rule = useRulebook()(id);
  return (
    <Tip note={rule?.text}>
      <span className={className}>{children ?? rule?.name ?? id}</span>
    </Tip>
  );
}

export function signed(value: number): string {
  return value >= 0 ? `+${value}` : `−${-value}`;
}
