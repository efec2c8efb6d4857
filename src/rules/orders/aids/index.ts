import type { Aids } from '../../../kit/aids';
import type { State } from '../state';
import type { Force } from '../state/force';
import { dialled, dials } from './dials';
import { GLOSSARY } from './glossary';
import { LESSON } from './lesson';
import { PRIMER } from './primer';
import { rays, sighting } from './sightings';
import { duel, moved } from './staging';

export const aids: Aids<Force, State> = {
  primer: PRIMER,
  glossary: GLOSSARY,
  lesson: LESSON,
  sighting,
  rays,
  midAction: ['engage-spot', 'dodge-move'],
  moved,
  dials,
  dialled,
  duel,
};
