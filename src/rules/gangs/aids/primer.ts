import { type Chapter, chapter } from '../../../kit/aids';

export const PRIMER: readonly Chapter[] = [
  chapter(
    'The round',
    'Two gangs fight for six rounds. Each opens with a roll for Priority, and then you take turns at the Activation of one fighter until all have acted. A Leader or Champion can bring friends along with a Group activation.',
    'A fighter has two Actions. A Simple one can be taken twice and a Basic one once, and a Double takes both. Most activations are a Move and a Shoot, an Aim and a Shoot, or a Charge.',
  ),
  chapter(
    'Reading a card',
    'M is inches of Movement. WS is for close combat, BS for shooting and I, or Initiative, for anything that needs quick feet: roll that number or more on one die. Cl, or Cool, and Int are rolled on two dice. Ld and Wil are not used.',
    'S is Strength, T Toughness, W Wounds and A attack dice. A gun shows its Short and Long Range with the Accuracy of each, then its Strength, AP, Damage and Ammo number.',
  ),
  chapter(
    'Moving',
    'Click the floor, and the fighter takes the shortest way there. The inner band is one Move and the outer band two. It passes through friends, keeps 1" from enemies, and ends with its Vision arc on the nearest enemy unless you turn it.',
    'Obstacles, Difficult ground and Climbing cost extra inches. Leaping, Jumping down and Dangerous ground take an Initiative check, and the table asks before it risks one.',
  ),
  chapter(
    'Shooting',
    'Click an enemy in sight to see the Hit roll and the odds. Partial cover is -1 and Full cover -2. Shooting past the closest enemy takes a Target priority check, and a miss may become a Stray shot into anyone near the line.',
    'Any hit leaves its target Pinned, so that it must spend an action to Stand Up and cannot Charge. That makes even a weak gun useful. Every shot also rolls Firepower, which may leave the gun Out of Ammo.',
    'A Blast is aimed at a spot and may Scatter. A Template needs no roll at all. Both catch friends, and both reach fighters who are hiding.',
  ),
  chapter(
    'Close combat',
    'Only a Charge reaches an enemy. If it arrives, the two are Engaged and the charger may Fight at once with an extra die. Two weapons give another. An enemy who is still standing then makes Reaction attacks.',
    'Close combat is how fighters are removed for good: one that is Seriously Injured by it usually suffers a Coup de Grace on the spot. To leave, Retreat.',
  ),
  chapter(
    'Getting hurt',
    'Each hit makes a Wound roll, and the victim tries its Save. Damage that takes the last Wound rolls an Injury die. A Flesh Wound lowers Toughness. A fighter that is Seriously Injured can only Crawl until its Recovery in the End phase, and one that is Out of Action is gone.',
  ),
  chapter(
    'Keeping your nerve',
    'When a fighter goes down, friends within 3" test their Nerve. One who fails is Broken, and must Run for cover until it can Rally.',
    'A gang with losses takes a Bottle test in every End phase. Once it fails, each of its fighters risks Fleeing every round. Keep the Leader alive and near: Leading by example holds the rest.',
  ),
  chapter(
    'Doors, ducts and loot',
    'Stand within 1" of a door and click it to Operate Door. A Locked door needs Access Terminal or Force Door. At a ductway you can Fire Through Ductway or Crawl Through Ductway. A Loot casket may hold an Ammo cache, or a trap.',
    'Turf fight pays for enemies put down, Salvage for caskets that you Carry home, and Vault for holding the middle room.',
  ),
];
