// Cover, an Indirect shot and a ramp, on Dustgate.

import { cubeAt, floorCentre } from '../../../battlefield/geometry/grid';
import type { Lesson, LessonStep } from '../../../kit/aids';
import type { State } from '../state';
import type { Force } from '../state/force';
import { stage } from './staging';

const [TANK, MORTAR, PICKET] = ['a2', 'a3', 'a4'];
const [REEVE, GUNNER, RUNNER] = ['b1', 'b4', 'b6'];

const PLACES = {
  [TANK]: { at: floorCentre(cubeAt(4, 3, 1)) },
  [MORTAR]: { at: floorCentre(cubeAt(4, 1, 1)) },
  [PICKET]: { at: floorCentre(cubeAt(7, 1, 1)) },
  [REEVE]: { at: floorCentre(cubeAt(3, 5, 1)) },
  [GUNNER]: { at: floorCentre(cubeAt(7, 5, 1)) },
  [RUNNER]: { at: floorCentre(cubeAt(7, 4, 1)) },
};

const STEPS: LessonStep[] = [
  {
    text: 'You lead the Wardens. Models step from cube to cube, and each gets two short actions. Click the Road Picket, your rifleman on the right. Then click the ring in the rubble ahead of him, close behind the low wall in G2, to Move there: it gives Cover.',
    answer: { actor: PICKET, offer: 'move', cube: cubeAt(7, 2, 1), spot: { x: 19.5, y: 5.63 } },
  },
  {
    text: 'The Ash Runner stands in the open, so you have a Clear Shot: two more dice. Click him, read the odds, and press Fire. You both roll, and the successes that you win by are damage.',
    answer: { actor: PICKET, offer: 'shoot', target: RUNNER },
  },
  {
    text: 'Two points of damage kill. Sides take Turns of one or more models, so you could go on, but first see what the enemy does. Press End Turn.',
    answer: { offer: 'end-turn' },
  },
  { answer: { actor: GUNNER, offer: 'move', cube: cubeAt(6, 4, 1) } },
  { answer: { actor: GUNNER, offer: 'shoot', target: PICKET } },
  { answer: { offer: 'end-turn' } },
  {
    text: 'The Soot Gunner fired back, but Cover allows no Clear Shot, and the fourth Survive die that it gave saved your Picket. Now the Pyre Reeve hides behind the house in the middle, but under open sky. Click your Plumbline Mortar, then him, for an Indirect shot. Set Card to Steady for one more die, and Fire.',
    answer: { actor: MORTAR, offer: 'indirect', cube: cubeAt(3, 5, 1), rows: { card: 'steady' } },
  },
  {
    text: 'One success put the shell on target. The Frag has left him Injured and Pinned; under a roof he could not have been aimed at. The mortar has an action left but no need of it, so press End.',
    answer: { actor: MORTAR, offer: 'end' },
  },
  {
    text: 'A Vehicle changes level only by a ramp. Click the Tollgate Tank, then the roof at the top of the ramp to its left, B3 level 2. Two steps are a Sprint, which takes both of its actions.',
    answer: { actor: TANK, offer: 'sprint', cube: cubeAt(2, 3, 2) },
  },
  {
    text: 'A Vehicle may turn for free as it finishes. This one can fire all round, so press End.',
    answer: { actor: TANK, offer: 'end' },
  },
  { answer: { actor: REEVE, offer: 'get-mean' } },
  { answer: { actor: REEVE, offer: 'end' } },
  { answer: { offer: 'keep' } },
  {
    text: 'The Reeve had to Get Mean before he could do anything else. Everyone has now acted, which ends the Round, and you draw Battle cards. Press Keep.',
    answer: { offer: 'keep' },
  },
  {
    text: 'You finished first, so you open Round 2. The roof gives your tank a Higher level, worth one more die. Click the tank, then the Soot Gunner. Tick Aim first for another, and Fire.',
    answer: { actor: TANK, offer: 'shoot', target: GUNNER, rows: { aim: 'yes' } },
  },
  { answer: { actor: TANK, offer: 'end' } },
];

export const LESSON: Lesson<Force, State> = {
  picks: { battlefield: 'dustgate', size: 'quick', players: { a: { force: 'wardens' }, b: { force: 'cinder-pact' } } },
  // The texts tell what these dice do, so any change to the steps needs a seed that tells the same story.
  seed: 556,
  start: (view) => stage(view, PLACES, { a: ['steady'], b: [] }),
  steps: STEPS,
  closing:
    'That is the game: keep to Cover, take the high ground, and shell whoever hides. Only the Pyre Reeve is left. Play on for both sides, and try a Charge by stepping into an enemy’s cube, or Overwatch to fire in the enemy’s Turn.',
};
