// What is in hand when a decision comes up, and when a peek begins or ends.
import { sortBy } from 'es-toolkit';
import { pointDistance } from '../../battlefield/geometry/distance';
import type { Actors, Answer } from '../../engine/choices';
import { coveredAnswer, secretPicks, withSealedPicks } from '../../engine/covering';
import type { Decision } from '../../engine/decision';
import { send } from '../battle/answering';
import type { Battle } from '../battle/battle';
import { stepOf } from '../battle/lesson';
import { Pointer } from './pointing';
import { draft, groupOf, needsStrip, onStrip, previewOf, type Selection, useSelection } from './selection';

/** Who was in hand at the last decision with actors, which may lie before an animation or a question. */
interface LastActing extends Actors {
  actors: readonly string[];
  /** By model: the enemy that it last attacked, in this activation or an earlier one. */
  targets: Readonly<Record<string, string>>;
}

function actingAt(decision: Decision, last: LastActing): Actors {
  const { choice, actors } = decision;
  const kept = (last.group ?? [last.actor ?? '']).filter((id) => actors.includes(id));
  // Within one activation of a group, models only ever drop out.
  const goesOn = choice.groups?.length
    ? actors.every((id) => last.actors.includes(id))
    : choice.groups && kept.includes(choice.model ?? '');
  if (goesOn && !choice.isLed && kept.length > 0) return { actor: kept[0], group: kept.length > 1 ? kept : undefined };
  const [onlyGroup] = choice.groups?.filter((group) => group.length === actors.length) ?? [];
  const actor = [choice.model, actors.length === 1 ? actors[0] : last.actor, onlyGroup?.[0]].find(
    (id) => id !== undefined && actors.includes(id),
  );
  return { actor, group: groupOf(decision, actor) };
}

/** The first that can act, to save a click. A lesson says whom to pick, and a free action must first say what it is. */
function nextToAct(battle: Battle, decision: Decision): Actors {
  const { choice, actors } = decision;
  const areOnTable = actors.every((id) => battle.pieces.some((piece) => piece.id === id));
  if (!areOnTable || choice.only || choice.suggested || stepOf(battle)) return {};
  const actor = choice.groups?.[0]?.[0] ?? actors[0];
  return { actor, group: groupOf(decision, actor) };
}

/**
 * Puts a model's likely next attack on the strip: on its last target, or else the nearest, or the only one that it has.
 * One that has yet to act and has never had a target is left alone, since it is more likely to move.
 */
function offerFollowUp(battle: Battle, decision: Decision, { actor: model, group }: Actors, last: LastActing): void {
  const { side, model: acting, only, suggested } = decision.choice;
  if (model === undefined || only || suggested || stepOf(battle)) return;
  const lastTarget = last.targets[model];
  const isMidActivation = model === acting && model === last.actor;
  if (!isMidActivation && (group || lastTarget === undefined)) return;
  const pointer = new Pointer(decision, battle.pieces, { actor: model });
  const from = battle.pieces.find(({ id }) => id === model)?.body.at;
  const enemies = battle.pieces.filter((piece) => piece.side !== side && piece.selects === piece.id);
  const attacks = sortBy(enemies, [({ body }) => (from ? pointDistance(from, body.at) : 0)])
    .flatMap((piece) => pointer.resultOf({ piece }).answer ?? [])
    // Those that pick a place are moves.
    .filter((each) => ['model', 'cube'].includes(decision.offerOf(each)?.picks ?? ''));
  const nearest = lastTarget !== undefined || attacks.length === 1 ? attacks[0] : undefined;
  const answer = attacks.find(({ target }) => target === lastTarget) ?? nearest;
  const preview = answer && decision.judge(answer).refusal === undefined ? previewOf(answer) : undefined;
  if (answer && preview?.verb) useSelection.setState({ followUp: { answer, preview } });
}

function startDeciding(battle: Battle, decision: Decision, last: LastActing): void {
  const { choice } = decision;
  const kept = actingAt(decision, last);
  const { actor, group } = kept.actor ? kept : nextToAct(battle, decision);
  const reading = actor ? undefined : (choice.model ?? choice.target);
  useSelection.setState({ actor, group, reading, isPreselected: actor !== kept.actor }, true);
  if (choice.suggested && !choice.offers && needsStrip(decision, choice.suggested)) draft(choice.suggested);
  else offerFollowUp(battle, decision, { actor, group }, last);
}

/** The card of the model that was in hand stays up, unless only a peek showed that model. */
function stopDeciding({ isCovered, pieces }: Battle): void {
  const { actor, reading: read } = useSelection.getState();
  const reading = actor ?? read;
  useSelection.setState(isCovered && !pieces.some(({ id }) => id === reading) ? {} : { reading }, true);
}

function takeInHand({ actor, group, armed, via, facing, draft: open }: Selection): void {
  useSelection.setState({ actor, group, armed, via, facing }, true);
  if (open) draft(open.answer);
}

function beginPeek(real: Decision, sealed: Answer | undefined): void {
  const inHand = useSelection.getState();
  const open = onStrip(inHand);
  takeInHand({ ...inHand, draft: open && { answer: withSealedPicks(real, open.answer, sealed) } });
}

/** Keeps what is in hand, and leaves its secret picks with the host. It fails if the rest would tell a secret too. */
function keepUnderCover(covered: Decision, real: Decision): boolean {
  const inHand = useSelection.getState();
  const { actor, group = actor ? [actor] : [], armed, draft: open } = inHand;
  const shown = open && coveredAnswer(covered, open.answer);
  const isTelling =
    group.some((id) => !covered.actors.includes(id)) ||
    [armed, open?.answer].some((answer) => answer && (real.offerOf(answer)?.secret || !covered.offerOf(answer))) ||
    (open && !shown);
  if (isTelling) return false;
  takeInHand({ ...inHand, draft: shown && { answer: shown } });
  if (open && shown) send({ type: 'seal', picks: secretPicks(open.answer, shown) });
  return true;
}

/** Gives what to call, throughout one battle, whenever the screen's decision changes. */
export function selectionFollower(): (battle: Battle, before: Battle | undefined) => void {
  let last: LastActing = { actors: [], targets: {} };
  /** What was in hand on the covered screen when this question's peek began. */
  let beforePeek: Selection | undefined;
  return (battle, before) => {
    const [now, earlier] = [battle.decision, before?.decision];
    const inHand = useSelection.getState();
    if (!now || !earlier || battle.question !== before?.question || earlier.choice.curtained) {
      beforePeek = undefined;
      if (earlier?.actors.length) {
        const { actor, group } = inHand;
        // A follow-up that was only on show is on the strip too, and names the same enemy or the only one.
        const target = onStrip(inHand)?.answer.target;
        const targets = actor && target ? { ...last.targets, [actor]: target } : last.targets;
        last = { actor, group, actors: earlier.actors, targets };
      }
      if (now) startDeciding(battle, now, last);
      else stopDeciding(battle);
    } else if (!battle.isCovered) {
      beforePeek = inHand;
      beginPeek(now, battle.sealed);
    } else if (!keepUnderCover(now, earlier)) {
      // It is as if the peek had never been.
      if (beforePeek) takeInHand(beforePeek);
      else startDeciding(battle, now, last);
    }
  };
}
