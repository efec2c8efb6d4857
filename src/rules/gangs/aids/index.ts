import type { Aids } from '../../../kit/aids';
import { occasionsByName } from '../../../kit/aids/occasions';
import type { State } from '../state';
import type { Force } from '../state/force';
import { umpire } from './dials';
import { GLOSSARY } from './glossary';
import { LESSON } from './lesson';
import { moved } from './moving';
import { PRIMER } from './primer';
import { sight } from './sightings';
import { duel } from './staging';

export const aids: Aids<Force, State> = {
  primer: PRIMER,
  glossary: GLOSSARY,
  lesson: LESSON,
  ...sight,
  midAction: ['free-fight', 'reaction', 'retreat', 'consolidate', 'dodge-door', 'run-for-cover'],
  moved,
  ...umpire,
  modifierDial: 'bonus',
  occasionsOf: occasionsByName(
    ['shoots', 'fires-blind', 'shoots-through', 'shoots-at-spot', 'shoots-door', 'opens-fire', 'engulfs'],
    ['takes-hit', 'takes-hits', 'takes-stray'],
  ),
  duel,
};
