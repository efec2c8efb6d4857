import { type Chapter, chapter } from '../../../kit/aids';

export const PRIMER: readonly Chapter[] = [
  chapter(
    'The table and the goal',
    'The table is a stack of cubes, and nothing is measured in inches. Distance is counted in cubes, with a diagonal or a level counting as one. Where a model stands inside its cube matters only for sight.',
    'Each side scores VP by its own mission, such as Purge, Hold or Breakthrough. Victory goes to the side that has 10 VP when a Round ends, or that kills every enemy. After Round 8 the higher score wins.',
  ),
  chapter(
    'Dice',
    'A test is three d8 against a number on the model’s card, such as 5+. Each die that reaches it is a success. Modifiers change how many dice you roll, never the number, and Exploding eights bring more.',
    'Most tests are opposed, and more successes win. You double with twice the loser’s successes and triple with three times; a loser with none counts as having one. The table shows the odds before you commit.',
  ),
  chapter(
    'Rounds, Turns and actions',
    'Sides take Turns until every model has acted, which ends the Round. In a Turn you activate one model after another, up to the total of your Commander’s two numbers. The side with fewer models waiting may Pass.',
    'An Activation is two different short actions, such as Move, Aim, Shoot or Fight, or one long action, such as Sprint, Climb or Overwatch. A model may also use one of your Battle cards in each.',
  ),
  chapter(
    'Moving',
    'A Move is one step into a neighbouring cube, and a Sprint is two. Walls stop you; low walls do not, windows admit Size 1 and doors up to Size 3. A cube holds 4 points of Size from each side, and a walkway 2.',
    'Go up by Ramps, or Climb a ladder or a wall. You may drop one level safely, but more is Falling. Items lie about the middle of the table for whoever steps there first.',
  ),
  chapter(
    'Shooting and Cover',
    'To Shoot you must see some part of the target. Roll your Shoot against its Survive. A Clear Shot, a Higher level and Aim add dice, and Long range takes them away. Cover spoils a Clear Shot and adds a Survive die; a low wall only spoils the Clear Shot.',
    'What you win by, less the target’s Armour, is damage, and a weapon’s AP cancels Armour. One point leaves a model Injured. Two points, or a second injury, and it is Killed.',
    'A model on Overwatch may interrupt an enemy that acts in its sight.',
  ),
  chapter(
    'Aggression and close combat',
    'Aggression is a ladder: Suppressed, Pinned, Alert, Enraged. On the two low rungs a model can only Get Mean. Blaze Away rakes a whole cube to push everyone there down the ladder, and seldom kills.',
    'Stepping into an enemy’s cube is a Charge, which starts a Fight at once. The defender picks Fight, to hurt you if it wins, or Survive, only to fend you off. Both then stay Engaged until one dies or can Break Away.',
  ),
  chapter(
    'Grenades and Indirect fire',
    'A Grenade or an Indirect weapon aims at a cube. One success lands it there; with none it will Scatter. Indirect fire needs no sight, but the cube must be open to the sky and farther than half the weapon’s Range.',
    'An explosion rolls once against everyone in its cube and the open cubes round it. They are Pinned, and may be Thrown into a wall or off a roof. Frag also does damage, Blast does not, and Smoke only blocks sight.',
  ),
  chapter(
    'Vehicles and crews',
    'A Vehicle is always Alert and ignores explosions, but crosses no barrier and changes level only by Ramps. It takes an injury for each point of damage, risks Catastrophic Damage each time, and ends as a Wreck.',
    'A Crew-served weapon has a gunner and a loader, who act as one while they share a cube. If one dies the other carries on with Slow and Long Reload, and the enemy scores only for both.',
  ),
];
