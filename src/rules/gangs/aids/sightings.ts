import { type Sighting, seen, sightAids, unseen } from '../../../kit/aids';
import { bodyOf, isStanding, modelOf } from '../queries/models';
import { coverOf, isInArc, raysTo } from '../queries/sight';
import type { Model, View } from '../state';

const COVER_NOTES = { open: 'In the open', partial: 'Partial cover', full: 'Full cover' };

/** A fighter can nearly always turn before it shoots, so one outside its arc counts as seen. */
function sighting(view: View, viewer: Model, target: Model): Sighting {
  const cover = coverOf(view, viewer, target);
  if (cover === 'unseen') return unseen('Out of sight');
  if (!isStanding(target) && cover !== 'open') return unseen('Hiding');
  const mustTurn = isStanding(viewer) && !isInArc(bodyOf(view, viewer), bodyOf(view, target));
  return seen(`${COVER_NOTES[cover]}${mustTurn ? ', if it turns' : ''}`);
}

export const sight = sightAids(modelOf, sighting, raysTo);
