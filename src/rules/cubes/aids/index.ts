import type { Aids } from '../../../kit/aids';
import type { State } from '../state';
import type { Force } from '../state/force';
import { dialled, dials } from './dials';
import { GLOSSARY } from './glossary';
import { LESSON } from './lesson';
import { moved } from './overruling';
import { PRIMER } from './primer';
import { openFromAbove, rays, sighting } from './sightings';
import { duel } from './staging';

export const aids: Aids<Force, State> = {
  primer: PRIMER,
  glossary: GLOSSARY,
  lesson: LESSON,
  sighting,
  rays,
  openFromAbove,
  moved,
  dials,
  dialled,
  duel,
};
