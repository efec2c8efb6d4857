// What the deciding player has picked so far, short of an answer.

import { create } from 'zustand';
import type { Preview } from '../../display/previews';
import { type Answer, isOpen } from '../../engine/choices';
import type { Decision } from '../../engine/decision';
import { giveAnswer, wantFreeActions } from '../battle/answering';
import { useBattle } from '../battle/battle';
import { reportFault } from '../battle/faults';
import { stepOf } from '../battle/lesson';
import { hasJustRested, skipAnimation } from '../battle/playback';
import { actionOf, type ClickResult, type InHand, type Pointed, Pointer, type PossibleAction } from './pointing';

export interface Selection extends InHand {
  /** The table picked the actor, and the player has yet to click it. */
  isPreselected?: boolean;
  /** A model whose card is being read in place of the actor's. */
  reading?: string;
  /** The model of the strip's row that is under the pointer. */
  pointedOut?: string;
  draft?: { answer: Answer; preview?: Preview };
  /** The attack that Space would make next. It waits on the strip, but unlike a draft it changes no click. */
  followUp?: Selection['draft'];
  hover?: ClickResult & { pointed: Pointed; preview?: Preview };
}

export const useSelection = create<Selection>(() => ({}));

export function onStrip({ draft: open, followUp }: Selection): Selection['draft'] {
  return open ?? followUp;
}

export function previewOf(answer: Answer, part: 'preview' | 'glance' = 'preview'): Preview | undefined {
  const { battle } = useBattle.getState();
  const { decision } = battle ?? {};
  if (!battle || !decision || decision.choice.offers) return undefined;
  try {
    return battle.rules[part]?.(decision.view, decision.choice, answer);
  } catch (error) {
    reportFault(error, { answer });
    return undefined;
  }
}

export function currentPointer(): Pointer | undefined {
  const { battle } = useBattle.getState();
  return battle?.decision && new Pointer(battle.decision, battle.pieces, useSelection.getState());
}

/** Puts an answer on the strip. */
export function draft(answer: Answer): void {
  useSelection.setState({
    draft: { answer, preview: previewOf(answer) },
    followUp: undefined,
    hover: undefined,
    adjusting: undefined,
  });
}

/** Changes one row of the strip. Rows that this makes impossible go back to their defaults. */
export function setRow(id: string, value: string): void {
  const decision = useBattle.getState().battle?.decision;
  const answer = onStrip(useSelection.getState())?.answer;
  if (decision && answer) draft(decision.withValidRows({ ...answer, rows: { ...answer.rows, [id]: value } }));
}

export function hasOptions(decision: Decision, answer: Answer): boolean {
  return decision.rows(answer).some((row) => row.options.filter(isOpen).length > 1);
}

export function needsStrip(decision: Decision, answer: Answer): boolean {
  const isPicked = [answer.cube, answer.target, answer.at].some((pick) => pick !== undefined);
  const isOpenEnded = !isPicked && (hasOptions(decision, answer) || decision.offerOf(answer)?.faces === true);
  return isOpenEnded || previewOf(answer)?.verb !== undefined || decision.judge(answer).refusal !== undefined;
}

export function propose(answer: Answer): void {
  const decision = useBattle.getState().battle?.decision;
  if (decision && needsStrip(decision, answer)) draft(answer);
  else giveAnswer(answer);
}

export function groupOf({ choice }: Decision, id: string | undefined): string[] | undefined {
  const found = choice.groups?.find((group) => id !== undefined && group.length > 1 && group.includes(id));
  return found && choice.isLed ? found.toSorted((a, b) => Number(b === id) - Number(a === id)) : found;
}

/** A model comes with its group, and a second click on it leaves the group behind. */
export function selectModel(id: string): void {
  const open = useBattle.getState().battle?.decision;
  // Picking another model ends an activation that has only free actions left.
  if (open?.choice.lapses && !open.actors.includes(id)) wantFreeActions(false);
  const { battle } = useBattle.getState();
  const decision = battle?.decision;
  const group = decision && groupOf(decision, id);
  const isInHand = group?.every((member) => useSelection.getState().group?.includes(member));
  // A lesson may say to click a group that is still in hand from the last step.
  const isNewLeader = decision?.choice.isLed && useSelection.getState().actor !== id;
  const parts =
    isInHand && !isNewLeader && !useSelection.getState().isPreselected && !(battle && stepOf(battle)?.answer.group);
  if (decision?.actors.includes(id)) useSelection.setState({ actor: id, group: parts ? undefined : group }, true);
  else useSelection.setState({ reading: id });
}

/** Adds a model to those that act together, or takes it out. */
export function toggleInGroup(id: string): void {
  const decision = useBattle.getState().battle?.decision;
  const { actor, group = actor ? [actor] : [] } = useSelection.getState();
  if (!decision?.choice.groups || !decision.actors.includes(id)) {
    selectModel(id);
    return;
  }
  const members = group.includes(id) ? group.filter((each) => each !== id) : [...group, id];
  useSelection.setState({ actor: members[0], group: members.length > 1 ? members : undefined }, true);
}

export function selectNextModel(): void {
  const { decision } = useBattle.getState().battle ?? {};
  const { actor, group = [] } = useSelection.getState();
  const actors = decision?.actors ?? [];
  const from = actors.indexOf(actor ?? '') + 1;
  const next = [...actors.slice(from), ...actors].find((id) => !group.includes(id)) ?? actors[from % actors.length];
  if (next) selectModel(next);
}

/** An offer's button, or its key. One that picks something is armed until the table is clicked. */
export function pressOffer({ offer, answer }: PossibleAction): void {
  if (!isOpen(offer)) return;
  const { armed, draft: open, actor, group } = useSelection.getState();
  if (open?.answer.offer === offer.id) {
    giveAnswer(open.answer);
    return;
  }
  const isAgain = armed?.offer === offer.id;
  useSelection.setState({ actor, group, armed: offer.picks && !isAgain ? answer : undefined }, true);
  if (!offer.picks) propose(answer);
}

/** Goes back to the model that has just finished, and presses one of its free actions. */
export function pressFreeAction(offer: string): void {
  wantFreeActions(true);
  const decision = useBattle.getState().battle?.decision;
  const action = decision?.choice.lapses && actionOf(decision, { offer, actor: decision.choice.model });
  if (action) pressOffer(action);
}

/** Takes back the last thing picked. */
export function cancel(): void {
  const { armed, reading, adjusting, actor, group, facing } = useSelection.getState();
  const open = onStrip(useSelection.getState());
  if (adjusting) useSelection.setState({ adjusting: undefined, hover: undefined });
  else if (open) useSelection.setState({ actor, group, armed, reading }, true);
  else if (useBattle.getState().battle?.decision?.choice.lapses) {
    useSelection.setState({ actor }, true);
    wantFreeActions(false);
  } else if (armed || reading || facing !== undefined) useSelection.setState({ actor, group }, true);
  else if ((useBattle.getState().battle?.decision?.actors.length ?? 0) > 1) useSelection.setState({}, true);
}

/** Space and Enter: skip, confirm the strip, or take the preselected answer. */
export function accept(): void {
  const { battle } = useBattle.getState();
  const { actor, armed } = useSelection.getState();
  const open = onStrip(useSelection.getState());
  const suggested = armed ? undefined : battle?.decision?.choice.suggested;
  if (battle?.isPlaying || hasJustRested()) skipAnimation();
  else if (open) giveAnswer(open.answer);
  else if (suggested) propose(suggested);
  else if (!actor) selectNextModel();
}
