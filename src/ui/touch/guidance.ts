// The line that says what to tap next, where that is more than the mouse's line in other words.
import { needsPeek } from '../../host/needs-peek';
import type { Battle } from '../../store/battle/battle';
import { actionOf } from '../../store/input/pointing';
import type { Selection } from '../../store/input/selection';
import type { Adding } from '../../store/input/touch';

export function touchGuidance(battle: Battle, selection: Selection, adding: Adding | undefined): string | undefined {
  const { decision, pieces, isCovered } = battle;
  const { draft, via, adjusting } = selection;
  if (!decision || adjusting) return undefined;
  if (!draft && adding)
    return adding === 'group' ? 'Tap a model to add it, or to leave it out.' : 'Tap the first waypoint.';
  const { offer, answer } = actionOf(decision, draft?.answer) ?? {};
  if (!offer || !answer) return undefined;
  if (isCovered && needsPeek(decision, pieces, answer)) return 'Peek, and confirm it while you look.';
  if (decision.choice.suggested?.offer === offer.id && !offer.picks) return undefined;
  const verb = draft?.preview?.verb ?? 'Go';
  if (via && answer.at === via.at(-1)) return 'Tap the next waypoint, or the last one again to go.';
  if (decision.judge(answer).refusal && offer.picks) return 'Tap somewhere else, or change it on the right.';
  if (answer.group && answer.at) return 'Tap the spot again to go, or a model to give it its own place.';
  if (offer.faces && !offer.picks) return `Tap the way to face, then ${verb}.`;
  return offer.picks ? `Tap it again, or ${verb}, to confirm.` : `Tap ${verb} to confirm.`;
}
