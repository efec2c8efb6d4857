// A door, a pinning shot, a flame and a Charge, in the south of the Sump Tunnels.

import type { Lesson, LessonStep } from '../../../kit/aids';
import { standingAt } from '../../../kit/aids/staging';
import type { State } from '../state';
import type { Force } from '../state/force';
import { stage } from './staging';

const [BELLOWS, DROSS, TONGS] = ['a-bellows', 'a-dross', 'a-tongs'];
const [FOXGLOVE, RUE, TANSY] = ['b-foxglove', 'b-rue', 'b-tansy'];

const PLACES = {
  [DROSS]: standingAt(4.5, 5, 0),
  [BELLOWS]: standingAt(4.5, 1.8, 90),
  [TONGS]: standingAt(9, 4.3, 90),
  [FOXGLOVE]: standingAt(4.5, 10.5, 180),
  [RUE]: standingAt(13.5, 1.5, 270),
  [TANSY]: standingAt(15.3, 2.2, 270),
};

const STEPS: LessonStep[] = [
  {
    text: 'You lead the Furnace Kin. The gangs take turns to activate one fighter, who has two actions. Click Dross, who stands at a shut door, and then click the door to open it.',
    answer: { actor: DROSS, offer: 'operate-door', target: 'door:2,3,1S' },
  },
  {
    text: 'Foxglove was waiting behind it, and Dross has one action left. Click her, read the odds, and press Shoot.',
    answer: { actor: DROSS, offer: 'shoot', target: FOXGLOVE },
  },
  { answer: { actor: FOXGLOVE, offer: 'stand-and-shoot', target: DROSS } },
  {
    text: 'Any hit leaves its target Pinned, hurt or not, so Foxglove had to spend an action to Stand Up before she shot back, which has Pinned Dross in turn. Now click Bellows, and then the floor about three inches towards Rue and Tansy, to Move there.',
    answer: { actor: BELLOWS, offer: 'move', at: { x: 7.8, y: 1.8, z: 0 } },
  },
  {
    text: 'His torch is a Template: it needs no Hit roll, and catches everyone under it. Click Tansy, see that Rue lights up too, and press Shoot.',
    answer: { actor: BELLOWS, offer: 'shoot', target: TANSY },
  },
  { answer: { actor: TANSY, offer: 'beat-flames' } },
  {
    text: 'Tansy is On fire, and lost her turn to it. Rue is down but unhurt, and close combat is the way to finish her. Click Tongs, press Charge, and click Rue. The label shows what his D3 must roll. Press Charge again.',
    answer: { actor: TONGS, offer: 'charge', target: RUE },
  },
  {
    text: 'She stands up, Engaged. Tongs may Fight for free, with one more die for the Charge and another for having Two weapons. Press Fight.',
    answer: { actor: TONGS, offer: 'free-fight' },
  },
  {
    text: 'Rue is Seriously Injured, so she makes no Reaction attacks. She might get up in the End phase, unless Tongs takes his free Coup de Grace. Press Finish Rue.',
    answer: { offer: RUE },
  },
  {
    text: 'That scores a point. With nobody left on him, Tongs could Consolidate 2". Press Stay, and watch Tansy test her Nerve.',
    answer: { actor: TONGS, offer: 'stay' },
  },
  { answer: { offer: 'no' } },
];

export const LESSON: Lesson<Force, State> = {
  picks: {
    battlefield: 'sump-tunnels',
    size: 'quick',
    players: { a: { force: 'furnace-kin' }, b: { force: 'nightshade-choir' } },
  },
  seed: 581,
  start: (view) => stage(view, PLACES),
  steps: STEPS,
  closing:
    'That was a round, and the Choir have had their first Bottle test. Pin the enemy with gunfire, and finish them up close. Play on for both sides, and try Take Cover behind a low wall, or a shot through a ductway.',
};
