import type { Aids } from '../../../kit/aids';
import type { State } from '../state';
import type { Force } from '../state/force';
import { dialled, dials, moved } from './dials';
import { GLOSSARY } from './glossary';
import { LESSON } from './lesson';
import { PRIMER } from './primer';
import { rays, sighting } from './sightings';
import { duel } from './staging';

export const aids: Aids<Force, State> = {
  primer: PRIMER,
  glossary: GLOSSARY,
  lesson: LESSON,
  sighting,
  rays,
  midAction: [
    'guard',
    'strike-early',
    'aim-early',
    'strike-back',
    'shoot-back',
    'rampage',
    'withdraw',
    'edge-closer',
    'real-dice',
  ],
  moved,
  dials,
  dialled,
  duel,
};
