// The rules that have no record of their own, as name and text by id.
import { coreRules, type RuleTexts } from '../../../kit/rulebook';

const TEXTS: RuleTexts = {
  deployment: [
    'Deployment',
    'The winner of a roll-off picks an edge and places first. Take turns to place a fighter wholly within 6" of your edge, on any level, or in the zone that the scenario gives.',
  ],
  priority: [
    'Priority',
    'Each round opens with a D6 each, and the higher acts first. A tie goes to whoever lacked Priority last round. Every fighter becomes Ready.',
  ],
  activation: [
    'Activation',
    'Take turns to activate one Ready fighter. When one gang has none left, the other activates all the rest.',
  ],
  actions: [
    'Actions',
    'A fighter has two actions. A Simple one can be repeated, a Basic one cannot, and a Double takes both. It makes at most one ranged attack.',
  ],
  'group-activation': [
    'Group activation',
    'Before acting, a Leader may name two Ready friends within 3", and a Champion one. They all activate, in any order, before the enemy does.',
  ],
  'vision-arc': [
    'Vision arc',
    'A standing fighter sees the 90° ahead of it. Unless Engaged, it may turn before its first action and at the end of any move.',
  ],
  'end-phase': [
    'End phase',
    'Bottle tests, then Recovery, then rallying, each with the Priority player first. Then smoke may clear.',
  ],

  move: [
    'Move',
    'Simple. Up to its Movement along any path, through friends but not onto them, staying 1" from enemies. Two Moves may be joined into one.',
  ],
  'one-inch-rule': [
    'The 1" rule',
    'Only a Charge comes within 1" of an enemy who is not Seriously Injured. A fighter that starts closer can only move away.',
  ],
  'take-cover': [
    'Take Cover',
    'Basic. It moves up to half its Movement, rounded up, and drops Pinned. Prone behind any cover, it cannot be shot at.',
  ],
  crawl: ['Crawl', 'Double. A Prone fighter moves up to half its Movement, rounded up, over floors and ramps only.'],
  'stand-up': ['Stand Up', 'Basic. A Pinned fighter gets to its feet, facing any way.'],
  obstacles: ['Obstacles', 'Crossing a low wall or a prop up to 2" high costs its height, and a window costs 1.5".'],
  ladders: ['Ladders and ramps', 'They cost their length, height included.'],
  climb: ['Climbing', 'Going up or down a wall to a floor costs double, with no check.'],
  'difficult-terrain': ['Difficult ground', 'Rubble, water, woods and dangerous ground cost double.'],
  'dangerous-terrain': ['Dangerous ground', 'A move through it takes an Initiative check. Failure is Out of Action.'],
  leap: ['Leaping', 'Leaping a gap costs its width and takes an Initiative check. Failure is a fall.'],
  'jump-down': [
    'Jumping down',
    'The height is free, but takes an Initiative check at -1 from 3", and a further -1 for every 2" more, to -4. Failure is a fall.',
  ],
  falling: [
    'Falling',
    'A faller is Pinned, and its activation ends. From 3" it takes a Strength 3 hit; from 6" Strength 5, AP -1; from 8" Strength 7, AP -2, Damage 2; from 10" Strength 9, AP -3, Damage 3. Anyone it lands on suffers the same.',
  ],
  edges: [
    'Edges',
    'A fighter knocked Prone within 0.5" of a drop falls unless it passes an Initiative check, at +1 if a low wall lines the edge.',
  ],
  pitfall: ['Pitfall', 'A gap that can be leapt. Whoever falls in is Out of Action.'],

  shoot: [
    'Shoot',
    'Basic. Fire one loaded weapon at an enemy in arc and sight that is not hiding, which is being Prone in any cover.',
  ],
  aim: ['Aim', 'Basic. +1 to hit with a Shoot that follows in the same activation.'],
  'blind-fire': ['Blind Fire', 'Double. A Pinned fighter shoots in any direction, at -2 to hit.'],
  'target-priority': [
    'Target priority',
    'Shooting past the closest enemy takes a Cool check, unless the target is easier to hit. Failure sends the shot at the closest. The Seriously Injured can be ignored.',
  ],
  range: [
    'Range',
    'Measured between the nearest points of two bases. Beyond Long range a shot misses, but still rolls Firepower.',
  ],
  'hit-roll': ['Hit roll', 'A D6 plus modifiers must reach the shooter’s BS. A natural 1 always misses.'],
  accuracy: ['Accuracy', 'A weapon has one modifier to hit at Short range and another at Long.'],
  'partial-cover': [
    'Partial cover',
    '-1 to hit a target of which more than half shows, but not all. Low cover within 1" of the shooter is ignored.',
  ],
  'full-cover': ['Full cover', '-2 to hit a target of which less than half shows.'],
  'engaged-target': ['Engaged target', '-1 to hit a fighter who is in close combat.'],
  'prone-target': ['Prone target', '-1 to hit a Prone fighter at Long range.'],
  'improbable-shot': ['Improbable shot', 'A shot that needs 7 or more must roll a 6, and then pass a plain BS check.'],
  'twin-pistols': ['Twin pistols', 'One Shoot may fire two Pistols at the same target, each at -1.'],
  pinned: [
    'Pinned',
    'A ranged hit knocks a fighter down, hurt or not, unless it is Engaged. It can then only Stand Up, Crawl, Reload or fire blind.',
  ],
  'stray-shot': [
    'Stray shot',
    'A miss endangers anyone Engaged with the target or within 1" of the line of fire. Nearest first, each rolls a D6, and the first 1-3 takes the hit.',
  ],
  firepower: [
    'Firepower',
    'A die that is rolled with every shot. Its faces are 1, 1, 1, 2, 2 and 3 hits, which only Rapid Fire scores. One of the 1s bears the Ammo symbol.',
  ],
  'ammo-check': ['Ammo check', 'On the Ammo symbol, a D6 must reach the weapon’s Ammo number.'],
  'out-of-ammo': ['Out of Ammo', 'After a failed Ammo check, no profile of that weapon fires until it is reloaded.'],
  reload: ['Reload', 'Simple, standing or Pinned. Pass an Ammo check to reload one weapon.'],
  scatter: [
    'Scatter',
    'A Blast that misses lands D6" away in a random direction. Walls stop it, and off the table or down a pit it is lost.',
  ],
  misfire: [
    'Misfire',
    'When the Scatter die shows Hit and the distance is 1, roll a D6. On a 1 it goes off on the firer, and otherwise it is a dud.',
  ],
  'template-cover': [
    'Cover from templates',
    'Against a Blast or Template, partial cover adds 1 to the save and full cover 2. No armour counts as 7+.',
  ],

  charge: [
    'Charge',
    'Double. Move up to Movement + D3", into contact with one enemy or more. It may then Fight for free with one more die, or finish off a Seriously Injured enemy. If it falls short, it stops 1" away.',
  ],
  engaged: [
    'Engaged',
    'Standing fighters who touch an enemy can only Fight or Retreat. A Pinned fighter that is touched stands up at once.',
  ],
  fight: [
    'Fight',
    'Basic. Share the fighter’s attack dice evenly between up to two weapons, and among Engaged enemies in its arc. Each die is a WS check, and a natural 6 always hits.',
  ],
  'turn-to-face': ['Turning to face', '-1 to hit if the attacker has to turn first.'],
  unarmed: ['Unarmed', 'A die with no weapon has the fighter’s own Strength and Damage 1.'],
  'dual-weapons': ['Two weapons', 'One more attack die.'],
  assist: ['Assist', '+1 to hit for each friend Engaged with the target and nobody else.'],
  interference: ['Interference', '-1 to hit for each other enemy Engaged with the attacker and nobody else.'],
  'over-a-wall': [
    'Over a wall',
    'Enemies who touch opposite sides of a low wall within 1" are Engaged, and strike at -1.',
  ],
  'reaction-attacks': [
    'Reaction attacks',
    'After a Fight, each enemy still Engaged with the attacker may strike it for free.',
  ],
  consolidate: ['Consolidate', 'An attacker that ends a Fight standing and no longer Engaged may move 2".'],
  retreat: [
    'Retreat',
    'Basic. Pass an Initiative check to move up to D6", ending 1" from every enemy. On a failure, each Engaged enemy that passes one of its own may strike.',
  ],
  'coup-de-grace': [
    'Coup de Grace',
    'Simple. A Seriously Injured enemy within 1" and in arc goes Out of Action. It is free for a fighter that has just felled that enemy and is Engaged with no other.',
  ],

  'wound-roll': [
    'Wound roll',
    'Strength against Toughness: 2+ at double or more, 3+ if higher, 4+ if equal, 5+ if lower, and 6 at half or less.',
  ],
  'save-roll': [
    'Save',
    'A D6 plus modifiers that reaches the armour’s number stops one wound. Light and plate armour save on 6, mesh on 5+ and heavy on 4+.',
  ],
  'armour-piercing': ['AP', 'Taken from the save roll.'],
  damage: [
    'Damage',
    'Each point removes a Wound. The point that takes the last, and every point after it, rolls an Injury die.',
  ],
  'injury-roll': ['Injury die', '1-2 is a Flesh Wound, 3-5 a Serious Injury and 6 Out of Action. Every die counts.'],
  'flesh-wound': ['Flesh Wound', '-1 Toughness for the rest of the game. At 0, the fighter is Out of Action.'],
  'serious-injury': ['Seriously Injured', 'It lies face down, and can only Crawl until it recovers.'],
  'out-of-action': ['Out of Action', 'It is removed from the table.'],
  'on-fire': [
    'On fire',
    'When activated it rolls a D6, +1 for each Active friend within 1". On 6+ the fire is out. Otherwise it takes a Strength 3, AP -1 hit, runs 2D6" at random and loses its actions. It makes no attacks while it burns.',
  ],
  'stop-and-roll': [
    'Drop and roll',
    'A burning fighter may spend both actions and go Pinned for +4 to put the fire out.',
  ],

  nerve: [
    'Nerve',
    'When a fighter is Seriously Injured or goes Out of Action, each friend within 3" passes a Cool check or is Broken.',
  ],
  'steady-friends': [
    'Steady friends',
    '+1 to nerve and rally checks for each friend within 3" that is neither Broken nor Seriously Injured.',
  ],
  broken: [
    'Broken',
    'It loses Ready and runs for cover at once, and does nothing else when activated. It strikes back at -2.',
  ],
  'run-for-cover': [
    'Run for cover',
    '2D6" if standing, or half its Movement if Prone. It must end more than 3" from enemies if it can, then out of their sight, then in cover. If Engaged, it first checks as for a Retreat.',
  ],
  rally: ['Rally', 'In the End phase, a Cool check ends being Broken.'],
  recovery: [
    'Recovery',
    'In the End phase, each Seriously Injured fighter rolls an Injury die. With a Flesh Wound it turns over, Pinned. A Serious Injury changes nothing.',
  ],
  'assisted-recovery': [
    'Assisted recovery',
    'An Active friend within 1" lets one fighter roll two Recovery dice and keep either.',
  ],
  'bottle-test': [
    'Bottle test',
    'In the End phase, add a D6 to the number of a gang that are Seriously Injured or gone. If that is more than it began with, it has bottled for good. It may also choose to.',
  ],
  fleeing: [
    'Fleeing',
    'As each later Action phase begins, every fighter of a bottled gang passes a Cool check or leaves the table.',
  ],
  'leading-by-example': [
    'Leading by example',
    'A Leader who passes the check to stay keeps all friends within 12". A Champion keeps Gangers and Juves within 6".',
  ],

  'operate-door': ['Operate Door', 'Simple. Open or close a door within 1".'],
  'locked-door': ['Locked door', 'It opens only by its terminal or by force, and is then unlocked for good.'],
  'access-terminal': [
    'Access Terminal',
    'Basic. Within 1" of a terminal, an Intelligence check at -2 opens or closes its door, locked or not.',
  ],
  'force-door': [
    'Force Door',
    'Basic. A shut door within 1" opens if D6 + Strength makes 9. Each friend touching it adds 2.',
  ],
  'attack-door': [
    'Attacking a door',
    'Shots, and blows from a fighter that touches it, hit automatically. It has Toughness 5, 4 Wounds and no save.',
  ],
  'closing-door': [
    'Closing door',
    'A fighter in the way passes an Initiative check to move up to 2" clear, or is pushed out with a Strength 3, Damage 2 hit.',
  ],
  'crawl-through-ductway': [
    'Crawl Through Ductway',
    'Double. From within 1" of one mouth, come out within 1" of the other and 1" from every enemy.',
  ],
  'fire-through-ductway': [
    'Fire Through Ductway',
    'Basic. From within 1" of one mouth, shoot an enemy within 1" of the other. It always needs 5+. A Template hits everyone within 2" of the far mouth instead.',
  ],
  'loot-casket': [
    'Loot casket',
    'When it is opened, roll a D6. A 1 is a trap (a 5" Blast, Strength 3, Knockback), 2-3 is nothing, and 4-6 is an ammo cache.',
  ],
  'bypass-casket': ['Bypass a lock', 'Basic. An Intelligence check opens a casket within 1".'],
  'smash-casket': [
    'Smash a casket',
    'Basic. A casket within 1" opens if D6 + Strength makes 6, but its contents roll at -1.',
  ],
  'carry-casket': [
    'Carry',
    'Simple. Move with a casket or cache that is within 1", and put it down touching the fighter. A carrier cannot climb, leap or jump.',
  ],
  'ammo-cache': [
    'Ammo cache',
    'A fighter within 1" may add 2 to Ammo checks and reload Scarce weapons. A natural 6 uses it up.',
  ],

  objectives: [
    'Objectives',
    'Within 1" of an objective, a Basic action works it on an Intelligence check, or damages it on D6 + Strength of 6 or more. Picking one up is a Simple action, and so is leaving by a way out.',
  ],
  'game-end': [
    'Winning',
    'A gang loses if an End phase leaves it nobody but the Seriously Injured. Otherwise the higher score wins after the scenario’s last round, usually the sixth.',
  ],
};

export const { ruleName, rulebookWith } = coreRules(TEXTS);
