// What the deciding player has picked so far, short of an answer.
import { create } from 'zustand';
import type { Decision } from '../engine/answers';
import { type Answer, isOpen, type Offer } from '../engine/choices';
import type { Preview } from '../engine/display';
import { giveAnswer, withStandingRows } from './answering';
import { hasJustRested, skipAnimation, useBattle } from './battle';
import { reportFault } from './faults';
import { type Grip, type Meaning, type Pointed, Pointer } from './pointing';

interface Proposal {
  answer: Answer;
  preview?: Preview;
}

export interface Selection extends Grip {
  /** A model whose card is being read in place of the actor's. */
  reading?: string;
  /** The answer on the strip, waiting to be confirmed. */
  draft?: Proposal;
  hover?: Pointed & Meaning & { preview?: Preview };
}

export const useSelection = create<Selection>(() => ({}));

function previewOf(answer: Answer): Preview | undefined {
  const { battle } = useBattle.getState();
  const { decision } = battle ?? {};
  if (!battle || !decision || decision.choice.offers) return undefined;
  try {
    return battle.rules.preview(decision.view, decision.choice, answer);
  } catch (error) {
    reportFault(battle.game, error, { answer });
    return undefined;
  }
}

export function currentPointer(): Pointer | undefined {
  const { battle } = useBattle.getState();
  return battle?.decision && new Pointer(battle.decision, battle.pieces, useSelection.getState());
}

/** Puts an answer on the strip. */
export function draft(proposed: Answer): void {
  const answer = withStandingRows(proposed);
  useSelection.setState({ draft: { answer, preview: previewOf(answer) }, hover: undefined });
}

/** Changes one row of the strip. Rows that this makes impossible go back to their defaults. */
export function setRow(id: string, value: string): void {
  const decision = useBattle.getState().battle?.decision;
  const answer = useSelection.getState().draft?.answer;
  if (!decision || !answer) return;
  const changed = { ...answer, rows: { ...answer.rows, [id]: value } };
  const valid = decision
    .rows(changed)
    .filter((row) => row.id in changed.rows && row.options.some((option) => option.id === row.value));
  draft({ ...answer, rows: Object.fromEntries(valid.map((row) => [row.id, row.value])) });
}

function needsStrip(decision: Decision, answer: Answer): boolean {
  const isPicked = answer.cube !== undefined || answer.target !== undefined;
  const hasOptions = decision.rows(answer).some((row) => row.options.filter(isOpen).length > 1);
  return previewOf(answer)?.verb !== undefined || (hasOptions && !isPicked);
}

function propose(answer: Answer): void {
  const decision = useBattle.getState().battle?.decision;
  if (decision && needsStrip(decision, answer)) draft(answer);
  else giveAnswer(answer);
}

export function selectModel(id: string): void {
  const decision = useBattle.getState().battle?.decision;
  if (decision?.actors.includes(id)) useSelection.setState({ actor: id }, true);
  else useSelection.setState({ reading: id });
}

export function selectNextModel(): void {
  const actors = useBattle.getState().battle?.decision?.actors ?? [];
  const next = actors[(actors.indexOf(useSelection.getState().actor ?? '') + 1) % actors.length];
  if (next) selectModel(next);
}

/** An offer's button, or its key. One that picks something is armed until the table is clicked. */
export function pressOffer(offer: Offer, actor: string | undefined): void {
  if (!isOpen(offer)) return;
  const { armed, draft: open } = useSelection.getState();
  if (!offer.picks && open?.answer.offer === offer.id) {
    giveAnswer(open.answer);
    return;
  }
  const isAgain = armed?.offer === offer.id;
  useSelection.setState({
    armed: offer.picks && !isAgain ? { offer: offer.id, actor } : undefined,
    draft: undefined,
    reading: undefined,
  });
  if (!offer.picks) propose({ offer: offer.id, actor });
}

export function hoverTable(pointed: Pointed | undefined): void {
  if (!pointed) {
    useSelection.setState({ hover: undefined });
    return;
  }
  const meaning = currentPointer()?.meaningOf(pointed) ?? {};
  useSelection.setState({ hover: { ...pointed, ...meaning, preview: meaning.answer && previewOf(meaning.answer) } });
}

/** Takes back the last thing picked. */
export function cancel(): void {
  const { draft: open, armed, reading } = useSelection.getState();
  if (open) useSelection.setState({ draft: undefined });
  else if (armed || reading) useSelection.setState({ armed: undefined, reading: undefined, hover: undefined });
  else if ((useBattle.getState().battle?.decision?.actors.length ?? 0) > 1) useSelection.setState({}, true);
}

/** `always-strip` puts even a plain move on the strip, where its route can be changed. */
export function clickTable(pointed: Pointed, manner: 'plain' | 'always-strip'): void {
  if (useBattle.getState().battle?.isPlaying || hasJustRested()) {
    skipAnimation();
    return;
  }
  const { answer, selects } = currentPointer()?.meaningOf(pointed) ?? { selects: pointed.piece?.selects };
  const { draft: open, armed } = useSelection.getState();
  // With an attack on the strip, a stray click on the floor must not turn into a move.
  if (open && !armed && !pointed.piece?.selects) cancel();
  else if (answer) (manner === 'plain' || !answer.actor ? propose : draft)(answer);
  else if (selects) selectModel(selects);
  else useSelection.setState({ reading: undefined });
}

/** Space and Enter: skip, confirm the strip, or take the preselected answer. */
export function accept(): void {
  const { battle } = useBattle.getState();
  const { draft: open, actor } = useSelection.getState();
  const suggested = battle?.decision?.choice.suggested;
  if (battle?.isPlaying || hasJustRested()) skipAnimation();
  else if (open) giveAnswer(open.answer);
  else if (suggested) propose(suggested);
  else if (!actor) selectNextModel();
}

function startDeciding(decision: Decision | undefined): void {
  const { actor: last, reading } = useSelection.getState();
  if (!decision) {
    useSelection.setState({ reading: last ?? reading }, true);
    return;
  }
  const { actors, choice } = decision;
  const actor = [choice.model, actors.length === 1 ? actors[0] : last].find(
    (id) => id !== undefined && actors.includes(id),
  );
  useSelection.setState({ actor, reading: actor ? undefined : (choice.model ?? choice.target) }, true);
  if (choice.suggested && !choice.offers && needsStrip(decision, choice.suggested)) draft(choice.suggested);
}

useBattle.subscribe(({ battle }, { battle: before }) => {
  if (battle?.game.setup !== before?.game.setup) useSelection.setState({}, true);
  if (battle?.decision !== before?.decision) startDeciding(battle?.decision);
});
