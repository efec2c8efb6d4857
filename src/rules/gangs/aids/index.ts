import type { Aids, Sighting } from '../../../kit/aids';
import { bodyOf, isStanding, modelOf } from '../queries/models';
import { coverOf, isInArc, raysTo } from '../queries/sight';
import type { State, View } from '../state';
import type { Force } from '../state/force';
import { onModel } from '../state/record';
import { dialled, dials } from './dials';
import { GLOSSARY } from './glossary';
import { LESSON } from './lesson';
import { PRIMER } from './primer';
import { stage } from './staging';

const COVER_NOTES = { open: 'In the open', partial: 'Partial cover', full: 'Full cover' };

/** A fighter can nearly always turn before it shoots, so one outside its arc counts as seen. */
function sighting(view: View, viewerId: string, targetId: string): Sighting {
  const [viewer, target] = [modelOf(view, viewerId), modelOf(view, targetId)];
  const cover = coverOf(view, viewer, target);
  if (cover === 'unseen') return { isSeen: false, note: 'Out of sight' };
  if (!isStanding(target) && cover !== 'open') return { isSeen: false, note: 'Hiding' };
  const mustTurn = isStanding(viewer) && !isInArc(bodyOf(view, viewer), bodyOf(view, target));
  return { isSeen: true, note: `${COVER_NOTES[cover]}${mustTurn ? ', if it turns' : ''}` };
}

export const aids: Aids<Force, State> = {
  primer: PRIMER,
  glossary: GLOSSARY,
  lesson: LESSON,
  sighting,
  rays: (view, viewer, target) => raysTo(view, modelOf(view, viewer), modelOf(view, target)),
  midAction: ['free-fight', 'reaction', 'retreat', 'consolidate', 'dodge-door', 'run-for-cover'],
  moved: (_view, id, { at, facing }) => onModel(id, { at, facing }),
  dials,
  dialled,
  duel: ({ state }, [attacker, target]) => ({
    ...stage(state, { [attacker.id]: { at: attacker.at, facing: 0 }, [target.id]: { at: target.at, facing: 180 } }),
    caskets: [],
  }),
};
