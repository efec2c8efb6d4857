// What sends the camera after the action, besides the battle itself moving on.
import { useBattle } from '../battle/battle';
import { useOpponent } from '../battle/computer';
import { bringIntoView, followAction, liftRoof } from '../input/camera';
import { useCursor } from '../input/cursor';
import { type Selection, useSelection } from '../input/selection';

/** A move or a template on the strip is left out: the pointer may be about to change it. */
function framedIn({ actor, group, armed, draft, followUp }: Selection): string {
  return [actor, group, armed?.offer, draft?.answer.target, followUp?.answer.offer].join();
}

function followSelection(now: Selection, before: Selection): void {
  const { decision, pieces = [] } = useBattle.getState().battle ?? {};
  if (now.actor !== before.actor) liftRoof();
  if (framedIn(now) !== framedIn(before)) followAction();
  else if (decision && !decision.choice.offers && now.reading !== before.reading) {
    // Its portrait was clicked. One that is clicked on the table is in view already.
    const read = pieces.find(({ id }) => id === now.reading);
    if (read && !now.hover) bringIntoView(read.body.at);
  }
}

/** Returns the ways to stop. */
export function startFollowing(): (() => void)[] {
  return [
    useSelection.subscribe(followSelection),
    useOpponent.subscribe(({ intention }, before) => intention && intention !== before.intention && followAction()),
    useCursor.subscribe(({ pointed }) => {
      const at = pointed?.floor?.at ?? pointed?.piece?.body.at ?? pointed?.fixture?.at;
      if (at) bringIntoView(at);
    }),
  ];
}
