import type { Aids } from '../../../kit/aids';
import { PANELS } from '../actions/panels';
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
  midAction: [...Object.keys(PANELS), 'rampage', 'withdraw', 'edge-closer', 'real-dice'],
  moved,
  ...umpire,
  modifierDial: 'bonus',
  occasionsOf,
  duel,
};
