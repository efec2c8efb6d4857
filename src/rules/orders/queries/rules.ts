// The rules that have no record of their own, as name and text by id.
import { coreRules, type RuleTexts } from '../../../kit/rulebook';

const TEXTS: RuleTexts = {
  initiative: [
    'Initiative',
    'The Lieutenants roll WIP Face to Face until one wins. The winner picks either the turn order or the deployment, and the loser picks the other.',
  ],
  deployment: [
    'Deployment',
    'Each side places all but one trooper in its zone, and then each places its last. Nobody starts touching an enemy.',
  ],
  turn: [
    'Player Turn',
    'The active player spends Orders one at a time, while the other reacts. Unspent Orders are lost. A round is one turn each.',
  ],
  'order-pool': [
    'Order Pool',
    'Each Regular trooper that is on the table and standing adds one Order. Anyone may spend any number of them.',
  ],
  'combat-groups': [
    'Combat Groups',
    'A list is made of groups of up to ten troopers. Each group has an Order Pool of its own, which only its troopers may spend. A Coordinated Order or a Fireteam keeps to one group.',
  ],
  'fireteam-order': [
    'Fireteam Order',
    'One Order from the pool activates a whole Fireteam, led by any member within 8″ of the rest. All of them move, Dodge or Reset, and only the Team Leader uses any other skill. Each enemy still has one reaction, against one member.',
  ],
  'fireteam-reaction': [
    'Fireteam reactions',
    'Each member has its own reaction, and the team’s is the one that most of them declare. A member that declares another leaves at once, and if that is the Team Leader the team breaks. Passing is safe.',
  ],
  'fireteam-bonuses': [
    'Fireteam bonuses',
    'With three members, a BS Attack has one more die. With four, they have Sixth Sense L2. With five, BS Attacks and Discover get +3. These add up, and go to the Team Leader in an Order and to every member in a reaction.',
  ],
  irregular: ['Irregular Order', 'An Irregular, Isolated or hidden trooper keeps its Order for itself.'],
  lieutenant: [
    'Lieutenant',
    'One trooper leads in secret, and has one more Order for itself. Spending that shows who it is.',
  ],
  'loss-of-lieutenant': [
    'Loss of Lieutenant',
    'With the Lieutenant down, Isolated or hidden, everyone is Irregular for a turn and no Command Token can be used. Then a new one is named.',
  ],
  'command-token': [
    'Command Tokens',
    'Four for the game. One moves an Irregular Order into the pool, or pays for a Coordinated Order.',
  ],
  'coordinated-order': [
    'Coordinated Order',
    'A Command Token and an Order activate up to four troopers, all Regular or all Irregular, with the same skills and target. The Spearhead, picked first, has half its Burst and the rest one die. In close combat it alone rolls, with +1 die and +1 Damage for each other member in contact.',
  ],
  retreat: [
    'Retreat',
    'A side that starts its turn with a quarter of its points or less suffers Loss of Lieutenant, those without Courage may only use Short Movement skills, Cautious Movement, Dodge and Reset (no Climb or Jump), and the game ends with that turn.',
  ],
  order: [
    'An Order',
    'Two Short Movement skills, one of them and a Short skill, or one Entire Order skill. Everything in it happens at once, and the trooper counts as being all along its path.',
  ],
  reaction: [
    'ARO',
    'After each skill, every enemy that sees the path or is within 8″ of it may declare its one reaction to this Order, with one die. One that passes loses it.',
  ],
  delay: [
    'Delay',
    'Against a marker, a trooper may wait for the second skill. Its reaction is lost unless that reveals the marker.',
  ],
  'normal-roll': [
    'Normal Roll',
    'Add the MODs to an attribute, and roll that or less on a d20. Below 1 there is no roll. Whatever exceeds 20 is added to the die.',
  ],
  'face-to-face': [
    'Face to Face Roll',
    'When two troopers act against each other, a success counts only if it is higher than all of the enemy’s successes. Ties cancel.',
  ],
  critical: [
    'Critical',
    'The exact success value, or a total of 20 or more on a value above 20. It beats every ordinary success and skips one save. Criticals on both sides cancel everything.',
  ],
  'mod-cap': ['MOD limit', 'MODs never add up to more than +12 or less than -12.'],
  move: [
    'Move',
    'Up to the first MOV value, or the second for a second Move. It may pass through allies, and ends facing any way.',
  ],
  obstacles: [
    'Obstacles',
    'Anything no taller than the trooper is vaulted free, and a ladder costs its height. Bases over 40 mm use neither doors nor ladders; windows and ductways take only 25 mm.',
  ],
  'area-terrain': [
    'Area terrain',
    'Costs double to cross, and gives -3 to shots and Discover into, out of or through it.',
  ],
  prone: [
    'Prone',
    'A trooper drops or rises free as it starts to move. Prone, it is 3 mm high, moves half as far, and has cover from anyone on a lower floor.',
  ],
  'cautious-movement': [
    'Cautious Movement',
    'An Entire Order: move the first MOV value. It draws no reaction if it starts and ends out of every enemy’s sight and Zone of Control.',
  ],
  climb: ['Climb', 'An Entire Order: go up or down a wall, for the first MOV value.'],
  jump: [
    'Jump',
    'An Entire Order: the first MOV value in a straight line through the air, or through a window. It may end in a drop.',
  ],
  falling: [
    'Falling',
    'A drop of more than the first MOV value forces ARM Rolls until one passes, at Damage 5 for each MOV or part of one.',
  ],
  door: [
    'Doors',
    'A Short Movement skill opens a touched door at once, or shuts it as the Order ends. A locked door has to be demolished.',
  ],
  idle: [
    'Idle',
    'Does nothing, and still draws reactions. A skill that has become illegal by the time of the roll is Idle.',
  ],
  'bs-attack': [
    'BS Attack',
    'Shoots at an enemy in the front half of the trooper’s view. Scenery, smoke and standing figures block it. Each shot is taken at the best point of a path.',
  ],
  range: [
    'Range',
    'Each of a weapon’s bands has its MOD, measured from base to base. It cannot reach beyond the last.',
  ],
  burst: ['Burst', 'The dice that a weapon rolls in its own turn. They may be split between targets.'],
  cover: ['Partial Cover', 'The target touches scenery that hides a third of it: -3 to the shot, and +3 to its saves.'],
  'shoot-into-cc': [
    'Shooting into close combat',
    '-6 for each ally Engaged with the target. A die that misses only by that hits one of them.',
  ],
  template: [
    'Templates',
    'Hit all whom they touch and scenery does not hide, and all Engaged with those. They may not touch an ally, and cover is no help to saves. Dodging one that is not seen coming is at -3.',
  ],
  mine: [
    'Mines',
    'Go off once, at the first enemy to act or react within reach of their Template, unless that would touch an ally. Dodging one is at -3.',
  ],
  'cc-attack': [
    'CC Attack',
    'Rolls CC against a touched enemy, with one more die for each ally Engaged with it. In a reaction, only allies that declared nothing count.',
  ],
  engaged: [
    'Engaged',
    'A trooper touching a standing enemy turns to it, sees nothing else, and may only fight, Dodge or Reset. A successful Dodge parts them.',
  ],
  'coup-de-grace': ['Coup de Grâce', 'Kills a touched Unconscious enemy with no roll.'],
  evasion: [
    'Dodge',
    'One PH die, at -3 for a remote and -6 for a walker, opposes every attack on the dodger but a hack. In a reaction, success also earns a 2″ move.',
  ],
  'change-facing': [
    'Change Facing',
    'A Dodge at a further -3 that turns the trooper towards an enemy in its Zone of Control.',
  ],
  engage: [
    'Engage',
    'A Dodge against an enemy that passes within 2″. Success puts the trooper in contact with it, on a side that the enemy picks.',
  ],
  alert: ['Alert', 'Lets every ally that has not reacted try to Change Facing.'],
  warning: [
    'Warning',
    'As an Order ends, a trooper that did not react may turn to face whoever attacked it, or an ally within 8″.',
  ],
  reset: ['Reset', 'A WIP roll that opposes hacking, and ends Immobilized-1.'],
  save: [
    'Saving rolls',
    'A d20 plus ARM or BTS must exceed the Damage, or the target loses a Wound or a point of STR.',
  ],
  guts: [
    'Guts',
    'A trooper that was hit and is still free to move rolls WIP, or may choose to fail. Failing, it moves 2″ out of sight or into cover, or else drops Prone.',
  ],
  unconscious: ['Unconscious', 'At 0 Wounds or STR it lies where it fell, gives no Order and cannot react.'],
  dead: ['Dead', 'Below 0 it leaves the table.'],
  'immobilized-1': ['Immobilized-1', 'It may only Discover and Reset, but still gives its Order.'],
  'immobilized-2': ['Immobilized-2', 'As Immobilized-1, but only an Engineer ends it.'],
  isolated: [
    'Isolated',
    'It takes no Order from the pool and adds none to it, until an Engineer helps. It reacts as usual.',
  ],
  disabled: ['Disabled', 'Its Comms Equipment does nothing until an Engineer helps.'],
  burnt: [
    'Burnt',
    'Its camouflage falls to Mimetism, and its Impersonation and Fire-Sensitive items stop, until an Engineer helps.',
  ],
  targeted: ['Targeted', 'Shots and hacks against it get +3 until the Player Turn ends.'],
  stunned: [
    'Stunned',
    'Until the Player Turn ends it cannot attack, and takes -3 on every roll but saves. Without Courage it fails its Guts.',
  ],
  firewall: ['Firewall', 'A hack through an enemy’s Repeater takes -3, and its Damage is 3 lower.'],
  marker: [
    'Markers',
    'A marker sees all round and cannot be touched or targeted. It is revealed by Discover, by a hit, by moving into contact, or by doing anything but move quietly.',
  ],
  discover: [
    'Discover',
    'Rolls WIP against a marker in sight, with a shot’s MODs: +3 to 8″, -3 beyond 32″. After a failure the trooper cannot try that marker again this turn. A shot may follow in the same Order, and is lost if the marker stays.',
  ],
  hide: ['Hide', 'An Entire Order out of every enemy’s sight makes a trooper a marker again.'],
  'hidden-deployment': [
    'Hidden Deployment',
    'The trooper’s place is secret, and it is off the table for every rule. It appears when it spends its own Order or reacts.',
  ],
  secrets: [
    'Secrets',
    'Unless the table is open, a side’s Lieutenant, what its markers are and where it has troopers hidden are its own secrets until the end.',
  ],
  'hack-divert': ['Divert', 'Any hacker, anywhere, may react to a Guided attack and give it -3.'],
  claim: [
    'Claim',
    'A Short skill in contact with a console, and a WIP roll, at +3 for a hacker, Engineer or Doctor. The scenario says what it scores.',
  ],
  objectives: [
    'Objectives',
    'Within 1″ of an objective, a Short skill picks it up, or damages it on a PH roll. A Short skill in a way out leaves the table as the Order ends.',
  ],
  'game-end': [
    'End of the game',
    'After the scenario’s last round, usually the third, the higher score wins. A tie goes to the side with more points left standing.',
  ],
};

export const { ruleName, rulebookWith } = coreRules(TEXTS);
