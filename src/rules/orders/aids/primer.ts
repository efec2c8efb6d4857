import { type Chapter, chapter } from '../../../kit/aids';

export const PRIMER: readonly Chapter[] = [
  chapter(
    'The idea',
    'Two squads fight for three rounds, over a table that is measured in inches. In your Player Turn you have an Order Pool, with one Order for each Regular trooper still standing, and you may spend them on anyone: all on one trooper, if you like.',
    'The catch is that the enemy never waits. Everyone who sees your trooper act may answer it with an ARO. The game is about finding the route that nobody watches, and the fight that you are likely to win.',
  ),
  chapter(
    'An Order',
    'An Order holds two skills: two moves, or a move and an attack in either order. A few skills, such as Climb, Hide and Suppressive Fire, take all of it. After each skill the enemy declares its reactions, and then everything is rolled at once. A trooper that is killed still fires, and still finishes its move.',
    'The trooper counts as being all along its path. It can step out, shoot and step back, and be shot at the point where it was most exposed. As you point at the floor, the route turns red where an enemy sees it.',
    'One trooper is your Lieutenant and has an extra Order. If it falls you suffer Loss of Lieutenant for a turn. Command Tokens pay for a Coordinated Order: shift-click up to four troopers.',
  ),
  chapter(
    'Dice',
    'Add the MODs to an attribute and roll that number or less on a d20. Exactly that number is a Critical. The main MODs are Range, which differs for each weapon, Partial Cover and Camouflage.',
    'When two troopers act against each other it is a Face to Face Roll: a success counts only if it is higher than every success of the enemy’s. So roll high, but not too high. In your own turn you roll a weapon’s whole Burst, and in a reaction one die, which is the active player’s great advantage.',
  ),
  chapter(
    'Getting hurt',
    'Each hit forces a saving roll: a d20 plus ARM, and 3 more in cover, must beat the weapon’s Damage. Most troopers have one Wound, so one failure leaves them Unconscious and a second Dead. A Doctor can wake them. A trooper that is hit and still stands needs Guts to stay where it is.',
    'Special ammunition halves the armour, forces more rolls, or leaves the target Isolated or stuck fast. A side that is down to a quarter of its points is in Retreat, and the game ends.',
  ),
  chapter(
    'Reacting',
    'A trooper sees the front half of the table, so its facing matters. One that sees the enemy may shoot or Dodge. One that only hears it, within 8″, may try to Change Facing, or hack. The panel lists them all with a sensible answer picked, so usually you just press Space.',
    'You declare before you know the second skill, and a trooper that passes has lost its chance for this Order.',
  ),
  chapter(
    'Templates, smoke and blades',
    'A Direct Template hits with no roll, and only a Dodge escapes it. An Impact Template lands on its target and catches those nearby. Cover gives no save against either. Smoke blocks sight for the rest of the turn, which is how you cross a watched street.',
    'In base contact, troopers are Engaged and fight with a CC Attack. Martial Arts, Berserk and Poison make specialists far deadlier there than any rifle.',
  ),
  chapter(
    'Larger forces',
    'More than ten troopers make two Combat Groups, each with its own Orders. A Fireteam moves on one Order and shoots better: click any member to have it lead the rest.',
    'A Parachutist waits off the table. Click its Order among your counters, and then the place where it arrives.',
  ),
  chapter(
    'Markers and secrets',
    'A camouflaged trooper starts as a marker, which cannot be shot until a Discover roll reveals it. It might also be a mine or a decoy. When it attacks first, Surprise Shot puts its target at -3. Against a marker you may Delay, and shoot if it shows itself.',
    'On an open table both players see everything. With Secrets hidden, private choices are made behind a curtain, and you hold a key to see your own.',
  ),
];
