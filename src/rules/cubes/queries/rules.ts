// The rules that have no record of their own, as name and text by id.
import { coreRules } from '../../../kit/rulebook';

const TEXTS = {
  'exploding-eights': [
    'Exploding eights',
    'A test is three d8. Modifiers add or remove dice, down to one. Every 8 succeeds and earns another die.',
  ],
  deployment: [
    'Deployment',
    'The higher roll picks a table edge, sets up on its row first and takes the first Turn. Vehicles start on the ground.',
  ],
  round: [
    'Rounds',
    'Every model activates once in a Round. The side that ran out of models first begins the next one.',
  ],
  turn: [
    'Turns',
    'Activate at least one model and at most your commander’s Command Total. Once the enemy has none left, activate all the rest.',
  ],
  pass: ['Pass', 'A side with fewer models still to act may skip its Turn.'],
  commander: [
    'Commander',
    'The Leader commands. After its loss the best Command Total takes over; with none, count 1-1.',
  ],
  activation: ['Activation', 'A model takes one long action, or up to two different short ones.'],
  engaged: [
    'Engaged',
    'A model that shares its cube with an enemy may only Fight, Break Away, Get Mean or Put Out Fire.',
  ],
  move: ['Move', 'Step into one of the eight cubes around, or shift within this one.'],
  sprint: ['Sprint', 'Take up to two steps.'],
  climb: ['Climb', 'Go up or down one level by a ladder or a full-height wall.'],
  ramp: ['Ramps', 'A ramp joins two levels by ordinary steps. It is the only way for a Vehicle to change level.'],
  falling: [
    'Falling',
    'Three dice at 5+, and two more for each further level, against Survive. Dropping one level on purpose is safe.',
  ],
  'exit-point': [
    'Exit points',
    'One more step from a ground cube of a deployment row leaves the table, where the scenario has a way out there, or in a panic.',
  ],
  aim: ['Aim', 'One more die for a Shoot later in this activation.'],
  'get-mean': ['Get Mean', 'Raise aggression one step: Suppressed, Pinned, Alert, Enraged.'],
  shoot: ['Shoot', 'Shoot against the Survive of one enemy in sight. The winning margin is potential damage.'],
  'shoot-double': ['Doubled shot', 'A Shoot with twice the target’s successes also lowers its aggression one step.'],
  'clear-shot': ['Clear Shot', 'Two more dice when the whole target shows and its cube gives no cover.'],
  'higher-level': ['Higher level', 'One more die when attacking from a level above the target.'],
  'long-range': ['Long range', 'Two dice fewer beyond a weapon’s Range. Nothing is hit beyond twice its Range.'],
  'cover-cube': ['Cover', 'Area terrain, a prop or a wreck gives everyone in its cube one more Survive die.'],
  'pinned-in-cover': ['Head down', 'A Pinned or Suppressed model in cover has a further Survive die against a Shoot.'],
  'blaze-away': [
    'Blaze Away',
    'Shoot against the best Survive in a cube. A win lowers everyone’s aggression there one step; a double, two.',
  ],
  'blaze-away-triple': [
    'Tripled Blaze Away',
    'With three times the successes, one model there also takes the margin as potential damage.',
  ],
  'blaze-away-backfire': ['Defiance', 'Defenders who double a Blaze Away all gain a step of aggression.'],
  'throw-grenade': [
    'Throw Grenade',
    'An unopposed Shoot test at a cube in Range. One success lands it on target; none scatters it.',
  ],
  unseen: ['Cube not in sight', 'One die fewer to throw or lob at a cube that cannot be seen.'],
  scatter: [
    'Scatter',
    'A die gives one of eight directions, and the miss lands one stack that way. A full wall stops a thrown grenade.',
  ],
  'scatter-roof': ['Roof burst', 'A scattered shell bursts in the highest floored cube of its stack.'],
  'on-target': ['On target', 'An explosion that lands where it was aimed rolls one more die.'],
  'explosion-adjacent': [
    'Edge of the burst',
    'An explosion reaches open cubes next to it, level or one higher. Models there have two more Survive dice.',
  ],
  'above-burst': ['Above the burst', 'A model on the level above an explosion counts as in cover.'],
  thrown: [
    'Thrown',
    'An explosion that wins or draws hurls those in its cube one cube. If it doubles, it hurls its neighbours too.',
  ],
  'wall-slam': ['Wall impact', 'A model hurled at a wall stays put and tests Survive against three dice at 5+.'],
  fight: [
    'Fight',
    'Fight against one enemy in the cube, who picks Fight or Survive. A winner who fought deals the margin as potential damage.',
  ],
  charge: ['Charge', 'Entering an enemy’s cube starts a Fight at no cost, with two more dice.'],
  'friend-in-cube': ['Friend in the cube', 'One more die in a Fight. Each friend adds a die to Put Out Fire.'],
  'fight-free-action': [
    'Follow-up',
    'Doubling in a Fight earns a free Fight or Move, at most one of each in an activation.',
  ],
  'break-away': [
    'Break Away',
    'Survive against an enemy’s Fight to step out. Losing hurts; being doubled also stops the step.',
  ],
  overwatch: [
    'Overwatch',
    'Watch until next activated, hurt, moved, engaged or Pinned. When an enemy acts in sight, test three dice at 5+.',
  ],
  'overwatch-reaction': [
    'Reaction',
    'Two successes on Overwatch give one action at once. One keeps watching; none ends it.',
  ],
  command: [
    'Command',
    'Command Total in dice against the enemy commander’s second number, at 5+. A win gives a friend within 4 cubes a free Move or Get Mean; a double, a free Shoot or Blaze Away instead.',
  ],
  suppressed: ['Suppressed', 'Can only Get Mean. Two dice fewer in a Fight.'],
  pinned: ['Pinned', 'Must Get Mean before anything else. One die fewer in a Fight.'],
  enraged: ['Enraged', 'One more die to Fight, one fewer for ranged attacks.'],
  armour: ['Armour', 'Armour is taken off potential damage.'],
  ap: ['AP', 'Each point of AP cancels a point of Armour.'],
  injured: ['Injured', 'One damage injures: one die fewer to attack, and any more damage kills.'],
  killed: ['Killed', 'Two or more damage kills.'],
  burning: [
    'Burning',
    'Fire rolls three dice at 4+ against Survive and deals its margin plus one. If it doubles, it burns on.',
  ],
  'put-out-fire': [
    'Put Out Fire',
    'A Burning model’s whole activation: the fire test again, with one Survive die fewer.',
  ],
  heal: ['Heal', 'A Medic or a Medi-pack removes Injured from a model in the cube, with no enemy there.'],
  reload: ['Reload', 'A long action that removes a Reload counter.'],
  'smoke-clears': ['Clearing smoke', 'Each cube of smoke blows away on 5+ at the end of a Round.'],
  'crew-separated': [
    'Separated crew',
    'Crew in different cubes activate one by one and cannot fire until they share a cube again.',
  ],
  'crew-loss': ['Crew loss', 'The survivor serves the weapon alone, with Long Reload and Slow.'],
  catastrophe: [
    'Catastrophic Damage',
    'After a Vehicle is hurt, a die at or under its injuries sends it to the table of eight results.',
  ],
  'damaged-engines': ['Damaged engines', 'It stalls unless a die shows 5+ each time it tries to move.'],
  'damaged-weapons': ['Damaged weapons', 'It jams unless a die shows 5+ each time it attacks.'],
  'weapon-destroyed': ['Weapon destroyed', 'One of its weapons, picked by chance, is lost.'],
  'scanners-shot': ['Scanners shot', 'One die fewer to Shoot and Blaze Away.'],
  'crew-panic': [
    'Crew panic',
    'It must first drive for its own table edge, and counts as a kill when it leaves. After Immobilised or Fire, the crew blow it up instead.',
  ],
  immobilised: [
    'Immobilised',
    'It cannot move or turn. Weapons without Turret fire only along the line of cubes ahead.',
  ],
  'vehicle-fire': ['Vehicle fire', 'It is Burning, and tests when it next activates.'],
  'fuel-breach': ['Fuel breach', 'It blows up: a Frag explosion with two more dice, then a wreck.'],
  wreck: ['Wreck', 'A destroyed Vehicle blocks sight, gives cover, and bars other Vehicles from its cube.'],
  items: [
    'Items',
    'A model that ends a step unengaged may take an item there. It carries one, and drops it if killed.',
  ],
  ammo: ['Ammo', 'Spend for one more die to Shoot or Blaze Away.'],
  'ap-ammo': ['AP Ammo', 'Spend for one more AP to Shoot or Blaze Away.'],
  'frag-grenade': ['Frag grenade', 'One throw, Range 3.'],
  'smoke-grenade': ['Smoke grenade', 'One throw, Range 3.'],
  'veteran-die': [
    'Veteran die',
    'Earned in a campaign. Once in a battle, one more die to an attack that the model makes.',
  ],
  'medi-pack': ['Medi-pack', 'Spend to Heal once.'],
  intel: ['Intel', 'Scores 1 VP as it is picked up.'],
  cards: [
    'Battle cards',
    'One card for each model in an activation. After a Round, discard one if you played none, then draw and keep by your commander’s two numbers.',
  ],
  steady: ['Steady', 'One more die to Shoot, Blaze Away or Throw.'],
  ferocity: ['Ferocity', 'One more die on a Fight roll.'],
  duck: ['Duck', 'One more die on a Survive roll.'],
  'weak-spot': ['Weak Spot', 'One more AP on an attack.'],
  dash: ['Dash', 'The active model takes a free Move.'],
  nerve: ['Nerve', 'The active model takes a free Get Mean, even if Suppressed.'],
  distract: ['Distract', 'As your Turn starts, one enemy counts as having activated.'],
  objective: [
    'Objectives',
    'In its cube, a long action works or wrecks an objective, and a short one picks it up. A short action leaves the table by a way out that is not an edge.',
  ],
  victory: [
    'Victory',
    'Have the scenario’s winning score, usually 10 VP, when a Round ends, or kill every enemy. After the last Round, or when a side is out of cards or models, more VP wins.',
  ],
} as const;

export type CoreRuleId = keyof typeof TEXTS;

export const { ruleName, rulebookWith } = coreRules<CoreRuleId>(TEXTS);
