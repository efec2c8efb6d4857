import type { Aids } from '../../../kit/aids';
import { occasionsByName } from '../../../kit/aids/occasions';
import type { State } from '../state';
import type { Force } from '../state/force';
import { umpire } from './dials';
import { GLOSSARY } from './glossary';
import { LESSON } from './lesson';
import { moved } from './moving';
import { PRIMER } from './primer';
import { openFromAbove, sight } from './sightings';
import { duel } from './staging';

export const aids: Aids<Force, State> = {
  primer: PRIMER,
  glossary: GLOSSARY,
  lesson: LESSON,
  ...sight,
  openFromAbove,
  moved,
  ...umpire,
  modifierDial: 'dice',
  occasionsOf: occasionsByName(['shoots', 'blazes', 'throws', 'lobs'], ['is-hit', 'shrugs-off', 'is-unharmed']),
  duel,
};
