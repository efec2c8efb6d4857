import { Crosshair, Eye } from 'lucide-react';
import { type ReactElement, useDeferredValue, useMemo } from 'react';
import { planDistance } from '../../battlefield/geometry/distance';
import { exposureOf } from '../../kit/aids/sightings';
import type { Battle } from '../../store/battle/battle';
import { useSelection } from '../../store/input/selection';
import { Label } from './Label';

/** Where armies face each other in the open, the words would bury the models. */
const MOST_WORDED = 5;
/** In inches, from the usual distance. Nearer neighbours, as in a rank, would write over each other. */
const LABEL_WIDTH = 3;

/** Under each enemy: how the model would see it from the end of its move, and how it would be seen. */
export function Exposures({ battle: { rules, view, pieces } }: { battle: Battle }): ReactElement[] {
  const ghosts = useSelection(
    ({ draft, hover, via }) => (draft && !via ? draft : hover?.answer && hover)?.preview?.ghosts,
  );
  const actor = useSelection((selection) => selection.actor);
  const ghost = useDeferredValue(ghosts?.find(({ id }) => id === actor) ?? ghosts?.[0]);
  const exposures = useMemo(
    () =>
      rules.aids && ghost && pieces.some(({ id }) => id === ghost.id)
        ? exposureOf(rules.aids, view, ghost, pieces)
        : [],
    [rules, view, ghost, pieces],
  );
  return exposures.map(({ enemy, sees, seenBy }) => {
    const isTerse =
      exposures.length > MOST_WORDED ||
      exposures.some(
        (other) => other.enemy !== enemy && planDistance(other.enemy.body.at, enemy.body.at) < LABEL_WIDTH,
      );
    return (
      <Label key={enemy.id} at={enemy.body.at} className={`exposure ${isTerse ? 'terse' : ''}`}>
        {sees.isSeen && (
          <span className="good" role="img" aria-label={`Would see ${enemy.name}: ${sees.note}`}>
            <Crosshair size={11} aria-hidden /> {!isTerse && sees.note}
          </span>
        )}
        {seenBy.isSeen && (
          <span className="bad" role="img" aria-label={`Would be seen by ${enemy.name}: ${seenBy.note}`}>
            <Eye size={11} aria-hidden /> {!isTerse && `Sees you: ${seenBy.note.toLowerCase()}`}
          </span>
        )}
      </Label>
    );
  });
}
