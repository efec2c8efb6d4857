// A Face to Face Roll, a marker, a relay and a reaction, on Dock Nine.

import type { Lesson, LessonStep } from '../../../kit/aids';
import { standingAt } from '../../../kit/aids/staging';
import type { State } from '../state';
import type { Force } from '../state/force';
import { stage } from './staging';

const [CAPTAIN, CONSTABLE, GUNNER] = ['a1', 'a2', 'a4'];
const [FERRYMASTER, DECKHAND, STOWAWAY] = ['b1', 'b2', 'b5'];

const PLACES = {
  [CAPTAIN]: standingAt(11.5, 13.6, 20),
  [CONSTABLE]: standingAt(13.5, 5),
  [GUNNER]: standingAt(25.5, 10.5),
  [FERRYMASTER]: standingAt(16.5, 25),
  [DECKHAND]: standingAt(16.9, 17),
  [STOWAWAY]: standingAt(26.2, 20.2),
};

const STEPS: LessonStep[] = [
  {
    text: 'You lead the Harbour Watch, with three Orders to spend on anyone. Click the Constable, behind a hut. Point at the main street beside him: the route turns red where the Deckhand can see it. Click there to Move.',
    answer: { actor: CONSTABLE, offer: 'move', at: { x: 16.5, y: 5.2, z: 0 } },
  },
  { answer: { offer: 'react' } },
  {
    text: 'The Deckhand reacts by shooting, but nothing is rolled until you have declared your second skill. Click him, compare the two success values, and press Shoot. You have three dice to his one.',
    answer: { actor: CONSTABLE, offer: 'shoot', target: DECKHAND },
  },
  {
    text: 'That was a Face to Face Roll: only successes higher than the enemy’s count, and the panel shows which cancelled which. Now click the Quay Gunner, then the camouflaged Stowaway ahead of him. A marker cannot be shot yet, so press Discover.',
    answer: { actor: GUNNER, offer: 'discover', target: STOWAWAY },
  },
  { answer: { offer: 'react', rows: { [STOWAWAY]: 'pass' } } },
  {
    text: 'The Stowaway keeps still and hopes. Discover counts as a move, so a shot can follow: it is lost if the Discover fails. Click the Stowaway again, and press Shoot.',
    answer: { actor: GUNNER, offer: 'shoot', target: STOWAWAY },
  },
  {
    text: 'Found, and felled. The battle is won by holding relays, so click the Watch Captain, then the console in the middle of the table, to move into contact with it.',
    answer: { actor: CAPTAIN, offer: 'close', target: 'relay-2' },
  },
  {
    text: 'Nobody saw that, so nobody reacts. Click the console again and press Claim relay, which takes a WIP roll.',
    answer: { actor: CAPTAIN, offer: 'claim', target: 'relay-2' },
  },
  { answer: { actor: FERRYMASTER, offer: 'move', at: { x: 13.6, y: 24.8, z: 0 } } },
  {
    text: 'Your Orders are spent, but you still play. The Ferrymaster has stepped into view, and this panel lists each of your troopers who may react, with a sensible reaction picked. Press Declare.',
    answer: { offer: 'react' },
  },
  { answer: { actor: FERRYMASTER, offer: 'shoot', target: CAPTAIN } },
];

export const LESSON: Lesson<Force, State> = {
  picks: {},
  seed: 136,
  start: (view) => stage(view, PLACES, 3),
  steps: STEPS,
  closing:
    'One die can beat three: your Captain’s reaction felled the Ferrymaster in his own turn. So watch the lanes, and cross them only when the odds are yours. Now try a quick battle.',
};
