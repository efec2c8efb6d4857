import type { Rulings } from '../../kit/rulebook';

export const RULINGS: Rulings = {
  initiative:
    'With automatic deployment the winner only picks the turn order. With secrets hidden the dice are not shown, since they would give away WIP.',
  deployment:
    'Zones are the battlefield’s own, and one too small for a force is refused. A trooper that is crowded out all the same deploys as little ahead of its zone as it can. With no room at all it stays out, and counts for nothing. A hidden trooper with no room to appear must wait.',
  'hidden-deployment':
    'With secrets hidden, a trooper that could use it is the first Lieutenant only if nobody else can be. The table hides nobody who could be the Lieutenant.',
  retreat: 'Hidden troopers count as standing, and the unfinished round is scored.',
  order:
    'Dice are rolled for the active side first, then in the order declared. Discover is rolled before everything else.',
  reaction:
    'Close-combat Burst MODs apply in a reaction too. Smoke is dropped at the reacting trooper’s feet, and a mine on the side that faces the enemy.',
  move: 'A move that ends within a third of an inch of scenery is taken right up to it, so that it counts as touching.',
  obstacles:
    'Going up or down a level costs 2″ plus the step on and off, about 3″ in all; at full cost a MOV of 4 could never do it. Nobody stands on a prop or a wall.',
  climb: 'A level costs what it does by ladder, and the move must end on a floor.',
  door: 'Shutting waits until the Order ends, so that it cannot cancel a reaction that has been declared.',
  'bs-attack':
    'One clear ray either way between two silhouettes joins them. Only facing, visors and being Engaged make sight one-way.',
  cover:
    'Touching is within 0.1″, and that scenery must stop 10 of the 30 rays from the shooter’s best point. A floor is not cover, except to a Prone trooper.',
  template:
    'A circle is a sphere 4.72″ across. The teardrops are 8.4″ by 2″ and 10.2″ by 3″. A thrower may not catch itself.',
  burst:
    'A Template weapon may split it too, with a Template for each target. Whoever is under several must beat the dice of all of them.',
  targetless:
    'Only Smoke ammunition makes smoke. A Template aimed at a spot has no main target, so a Critical skips no save. Only smoke is aimed at a spot in a reaction.',
  mine: 'Camouflaged troopers set it off, and impersonators do not. A mine or decoy of its own side is no ally to spare.',
  engage: 'With no free place beside the enemy it only evades.',
  guts: 'The table finds the shortest move. A trooper that is already in cover, and cannot get out of sight, drops Prone. Hacks cause no Guts Roll.',
  secrets:
    'Every marker that could be a trooper gets a row among the reactions, and counts as watching for Hide and Cautious Movement. Its own Sixth Sense or visor never earns it a row, which would give it away.',
  berserk: 'One Berserk Attack makes both rolls Normal. A dodger that passes and survives still moves.',
  'martial-arts-5': 'It does not match the dice of a Berserk Attack, which is no Face to Face Roll.',
  poison: 'Neither Immunity: Total nor Bioimmunity stops it.',
  stealth:
    'An enemy that is touched from behind declares only after the second skill, and only if that is not a Short Movement skill.',
  'dual-wield':
    'Each attribute takes the larger number of rolls, so DA with EXP is three. A Critical skips one, ARM before BTS. Both blades are used, and the pair is Silent or Non-Lethal only if both are.',
  em: 'A trooper that is hit rolls Guts whether or not it saved, unless it is Immobilized.',
  guided: 'It is still limited by the weapon’s last band.',
  'anti-materiel':
    'Scenery is attacked with a Normal Roll and only the range MOD, and a Template adds nothing, though a Direct one needs no roll. Floors, ramps, ladders and consoles cannot be harmed.',
  dodge: 'It also opposes a shot at an ally who does nothing against that shot.',
  'coordinated-order': 'Climb, Jump and Assault cannot be coordinated.',
  'combat-groups':
    'A trooper stays in its group for the whole game. Which group a secret marker is in is part of its secret.',
  fireteam:
    'A side may have one team of up to five, one of up to three, and any number of pairs. If the Team Leader acts apart, the next member leads. With automatic deployment the table forms the largest teams that it can.',
  'fireteam-reaction': 'A tie goes to the Team Leader’s reaction, or else the next member’s.',
  'fireteam-bonuses':
    'They are not for Entire Order skills, Guided attacks or smoke. A Disposable weapon gains no die.',
  parachutist:
    'It picks its edge as it arrives, and arrives as a figure. Until then it counts as standing. One with a decoy or a picket deploys as usual, and one that can stay airborne is the first Lieutenant only if nobody else can be.',
  'combat-jump':
    'Only its base needs to be clear. The die’s last digit is the direction: 1 is towards the middle of the table, and each next is a tenth of a turn clockwise. With no room within 3″ of that spot, it comes on at its own edge.',
  silent: 'The late reactions are Normal Rolls, and a trooper that makes none may still use Warning.',
};
