import type { Aids } from '../../../kit/aids';
import type { State } from '../state';
import type { Force } from '../state/force';
import { moved, umpire } from './dials';
import { GLOSSARY } from './glossary';
import { LESSON } from './lesson';
import { occasionsOf } from './occasions';
import { PRIMER } from './primer';
import { sight } from './sightings';
import { duel } from './staging';

export const aids: Aids<Force, State> = {
  primer: PRIMER,
  glossary: GLOSSARY,
  lesson: LESSON,
  ...sight,
  midAction: ['engage-spot', 'dodge-move'],
  moved,
  ...umpire,
  modifierDial: 'mod',
  occasionsOf,
  duel,
};
