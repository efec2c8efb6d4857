import type { Aids } from '../../../engine/aids';
import type { Force } from '../force';
import type { State } from '../state';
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
