// What the computer would do in the player's place.
import { create } from 'zustand';
import type { Answer } from '../../engine/choices';
import type { Decision } from '../../engine/decision';
import { draft, previewOf, useSelection } from '../input/selection';
import { isUmpiring } from '../input/umpire';
import { messageOf, notify } from '../notices';
import { type Battle, useBattle } from './battle';
import { stepOf } from './lesson';
import { currentSession } from './session';

/** `hint` is absent while the computer thinks. */
export const useHint = create<{ asked?: Decision; hint?: { answer: Answer; title: string; reason: string } }>(
  () => ({}),
);

export function hasHints(battle: Battle): boolean {
  const { decision } = battle;
  return decision !== undefined && !decision.choice.dice && !stepOf(battle);
}

function titleOf({ pieces }: Battle, decision: Decision, answer: Answer): string {
  const deed = previewOf(answer)?.title ?? decision.offerOf(answer)?.label ?? '';
  const name = answer.group ? undefined : pieces.find(({ id }) => id === answer.actor)?.name;
  return name && !deed.includes(name) ? `${name}: ${deed}` : deed;
}

/** The hint goes on the strip, so that it can be changed before it is played. It may show secrets, so it needs a peek. */
export async function askHint(): Promise<void> {
  const { battle } = useBattle.getState();
  const decision = battle?.decision;
  const session = currentSession();
  if (!session || !battle || !decision || !hasHints(battle) || battle.isCovered || isUmpiring()) return;
  useHint.setState({ asked: decision }, true);
  try {
    const { answer, reason } = await session.adviser.ask(decision, 'normal', session.host.botSeed);
    if (useHint.getState().asked !== decision) return;
    if (!decision.choice.offers) {
      useSelection.setState({ actor: answer.actor, group: answer.group }, true);
      draft(answer);
    }
    useHint.setState({ hint: { answer, reason, title: titleOf(battle, decision, answer) } });
  } catch (error) {
    if (useHint.getState().asked !== decision) return;
    dropHint();
    notify({ subject: 'computer', tone: 'plain', text: `The computer has no hint (${messageOf(error)}).` });
  }
}

export function dropHint(): void {
  if (useHint.getState().asked) useHint.setState({}, true);
}
