import { type Chapter, chapter } from '../../../kit/aids';

export const PRIMER: readonly Chapter[] = [
  chapter(
    'The battle',
    'Two armies meet for five turns. Each is made of Troops: a Leader with its Soldiers and Elites, a Band, or a Solo. In a Pitched Battle you score the cost of every enemy that you destroy. Three Stones is about holding ground, and Headhunt about one Leader on each side.',
    'Every roll is one ten-sided die plus a number from the model’s card. High is good, and a Natural 10 always succeeds.',
  ),
  chapter(
    'Reading a card',
    'MOV is inches moved. DIS is nerve: a Discipline check passes if the die and DIS make 10. DV is what an attack must reach, and MD what a spell must. #MA and MAV are the number of melee attacks and their bonus; #RA and RAV are the same for shots. CP is the bonus to cast.',
    'The rows are Damage tracks. A model drops a row for each point of damage, gets worse as it goes, and is Destroyed when it runs out.',
  ),
  chapter(
    'The turn',
    'The Draw Deck has a card for each Troop, showing only its side. When yours comes up, pick any Troop that has not acted. Each of its models has two Actions, of which one at most may be a Fight, Shoot or Spellcast.',
    'A click on a model selects its whole Troop, and a second click that model alone. Shift-click adds one or leaves one out. Whoever is selected moves, Charges or takes the Action together.',
  ),
  chapter(
    'Moving',
    'Click the ground to Move. A second Move is a Run, 2 inches longer. Rough terrain costs double, an Obstacle costs 2 inches, and height is gained by a ramp or a Ladder.',
    'Only a Charge may end touching an enemy: click the enemy, and the bases snap into contact. A Charge is not an attack, so keep an Action for the Fight. Getting out again needs a check to Disengage.',
  ),
  chapter(
    'Fighting',
    'A Troop has one Fight in its Activation, so make every Charge first. Each attack is a die plus MAV against DV, with +1 for Support when three or more of yours are on the same enemy.',
    'Whoever is attacked makes Defensive Strikes before the damage lands, even if it is about to fall, so a Fight always risks your own models. First Strike and Pike land early, Shock can stop the strikes back, and Reach attacks from the second rank.',
  ),
  chapter(
    'Shooting',
    'A Troop’s shots make one Volley. Each is a die plus RAV against DV. Light cover costs 1; Heavy cover, Extended range and shooting Into melee cost 2 each, and a friend who touches the target must then pass a Discipline check or be Shaken. A target that survives and has a bow answers with Defensive Shots.',
    'AoE, Spray and Blowthrough attack every base under a template, your own too.',
  ),
  chapter(
    'Magic',
    'A caster’s Spell Points must last the whole game, and are spent even on a failure. An attack such as Bolt rolls CP against MD, and an enemy caster near the target may try a Counterspell. Any other spell needs the die and CP to make 10.',
    'To cast on a friend, press Cast and then click the friend.',
  ),
  chapter(
    'States',
    'A Shaken model is at -2 until it passes a Rally. A Burning one is hurt by every Action until it stops to Put out fire. Poisoned, Stunned, Cursed, Disabled and Held each show as a mark over the model, which the card explains.',
    'A Flying or Burrowed model ignores terrain and cannot be fought from the ground. It comes down, or up, at the end of a move or a Charge.',
  ),
];
