// A Volley, a spell, a Troop's Charge and the strikes back, in the nave of the Fallen Abbey.
import type { Lesson, LessonStep } from '../../../kit/aids';
import { standingAt } from '../../../kit/aids/staging';
import type { State } from '../state';
import type { Force } from '../state/force';
import { stage } from './staging';

const [SWORD, SECOND_SWORD, CHAPLAIN, ARBALESTER] = ['a2', 'a3', 'a7', 'a11'];
const [BOSS, REAVER, STRAGGLER] = ['b1', 'b2', 'b3'];
const LEVY = { actor: SWORD, group: [SWORD, SECOND_SWORD, CHAPLAIN] };

const PLACES = {
  [SWORD]: standingAt(17, 9),
  [SECOND_SWORD]: standingAt(15.98, 9),
  [CHAPLAIN]: standingAt(18.02, 9),
  [ARBALESTER]: standingAt(20.2, 8),
  [BOSS]: standingAt(16.5, 26),
  [REAVER]: standingAt(17.52, 26),
  [STRAGGLER]: standingAt(20.2, 24),
};

const STEPS: LessonStep[] = [
  {
    text: 'You lead the Lantern Crown, and the Draw Deck has turned up your card, so one of your Troops may act. Click the Arbalester, who stands alone, then the Tusk Reaver straight ahead of him. He needs his die plus RAV to reach the orc’s DV. Press Shoot.',
    answer: { actor: ARBALESTER, offer: 'shoot', target: STRAGGLER },
  },
  {
    text: 'A hit deals 1 damage, and Pierce added 1 for so high a roll. The Reaver had only one track. He failed his Tough roll and is gone. Each model has two Actions, but only one can be an attack. Press End.',
    answer: { offer: 'end' },
  },
  { answer: { actor: BOSS, group: [BOSS, REAVER], offer: 'move', at: { x: 17, y: 21, z: 0 } } },
  { answer: { offer: 'end' } },
  {
    text: 'The next card was the orcs’, and they came on. Now your other Troop is selected, all three together. Click the ring about 5 inches ahead of them, at the edge of the paving, to Move them in rank.',
    answer: { ...LEVY, offer: 'move', at: { x: 17.3, y: 14, z: 0 } },
  },
  {
    text: 'They could Charge from here, but would have no Action left to Fight. Prepare instead: press Cast, click the Levy Sword in the middle, and confirm Bless. The Lamp Chaplain pays 1 of his Spell Points.',
    answer: { ...LEVY, offer: 'cast', target: SWORD },
  },
  {
    text: 'All three were under the circle and are Blessed: +1 on every roll until they have attacked. Press End. Every Troop has then acted, and the deck is shuffled for turn 2.',
    answer: { offer: 'end' },
  },
  {
    text: 'Your card is first. Click a Levy Sword to select his Troop, then the Tusk Reaver, and press Charge. They spread along the enemy’s rank and snap into contact.',
    answer: { ...LEVY, offer: 'charge', target: REAVER },
  },
  {
    text: 'The whole Troop has one Fight, with a row for each attack. An attack has Support, +1, when three or more can strike its target. The orcs will strike back before any damage lands, even if they fall. Press Fight.',
    answer: { actor: SWORD, offer: 'fight', target: BOSS },
  },
  { answer: { offer: 'confirm' } },
  { answer: { actor: BOSS, offer: 'fight', target: SWORD } },
  { answer: { offer: 'end' } },
  {
    text: 'The Reaver fell, and the Goad Boss dropped to his second damage track: hover over him to see what that cost. On the orcs’ card he attacked, and your man struck back unasked, having only one target. Now your Arbalester may act. Press Focus, for +1.',
    answer: { actor: ARBALESTER, offer: 'focus' },
  },
];

export const LESSON: Lesson<Force, State> = {
  picks: {
    battlefield: 'fallen-abbey',
    size: 'quick',
    players: { a: { force: 'lantern-crown' }, b: { force: 'tuskmarch-horde' } },
  },
  seed: 1176,
  start: (view) => stage(view, PLACES),
  steps: STEPS,
  closing:
    'That is the game: watch the deck, keep an Action for the Fight, and bring more blades than the enemy can answer. Only the Goad Boss is left. Click him to see what shooting Into melee costs, and play on for both sides. A second click on a model lets it act apart from its Troop.',
};
