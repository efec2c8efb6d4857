// The line that says what to click next, once something is in hand.

import type { Piece } from '../../../display/pieces';
import type { Offer } from '../../../engine/choices';
import { needsPeek } from '../../../host/needs-peek';
import type { Battle } from '../../../store/battle/battle';
import { actionOf, actionsOf } from '../../../store/input/pointing';
import { groupOf, type Selection } from '../../../store/input/selection';

const PICKS = { model: 'a model', cube: 'a cube', spot: 'the spot', point: 'the spot' };

function onStrip({ picks, faces }: Offer, { via, adjusting, draft }: Selection): string {
  if (adjusting) return 'Click where this model goes.';
  if (via) return 'Shift-click another waypoint, or click where the move ends. Space stops here.';
  if (picks === 'point' && draft?.answer.group)
    return 'Click a model and then its place, or Q and W to wheel. Space moves.';
  if (faces) return picks ? 'Q and W turn it. Space moves.' : 'Click the way to face, or press Q and W. Space turns.';
  if (picks === 'point' && draft?.answer.at) return 'Click again to aim elsewhere, then press Space. Esc goes back.';
  return 'Check the odds and options, then press Space. Esc goes back.';
}

export function guidanceFor({ decision, pieces, isCovered }: Battle, selection: Selection): string | undefined {
  if (!decision) return undefined;
  const { suggested, model } = decision.choice;
  const { actor, group, armed, draft } = selection;
  const drafted = actionOf(decision, draft?.answer)?.offer;
  if (isCovered && draft && needsPeek(decision, pieces, draft.answer))
    return 'Peek with C, then press Space. Esc goes back.';
  // A question that opens the strip by itself must still say what it is asking.
  if (drafted) return suggested?.offer === drafted.id ? undefined : onStrip(drafted, selection);
  const aimed = actionOf(decision, armed)?.offer;
  if (aimed?.picks) return `${aimed.label}: click ${PICKS[aimed.picks]}, or Esc to go back.`;
  const isMarker = ({ id, miniature }: Piece): boolean =>
    (group ?? [actor]).includes(id) && miniature.kind === 'marker';
  if (isCovered && !suggested && pieces.some(isMarker))
    return 'A marker takes its orders during a peek: hold C, or tap it.';
  if (group && decision.choice.isLed && groupOf(decision, actor)?.length === group.length)
    return `${pieces.find(({ id }) => id === actor)?.name} leads: click where the team goes or what it attacks. Click another member to lead, or this one to act alone.`;
  if (group)
    return `${group.length} models: click the floor to move, or an enemy to attack. Click one to take it alone.`;
  const name = pieces.find(({ id }) => id === actor)?.name;
  const placings =
    actor && !name && !suggested
      ? actionsOf(decision, selection).filter(({ offer }) => offer.direct && !offer.refusal)
      : [];
  if (placings.length > 0) return `Click where it arrives: ${placings.map(({ offer }) => offer.label).join(', or ')}.`;
  if (!name || actor === model || suggested) return undefined;
  const steers = actionsOf(decision, selection).some(({ offer }) => offer.steers && !offer.refusal);
  return `${name}: click the floor to move, or an enemy to attack.${steers ? ' Shift adds a waypoint.' : ''}`;
}
