// The rules that have no record of their own, as name and text by id.

import { coreRules, type RuleTexts } from '../../../kit/rulebook';
import { ownSpellName } from '../state/own-spells';

const TEXTS: RuleTexts = {
  'troop-capacity': [
    'Troops',
    'A Leader takes as many Soldiers and Elites as its capacity allows, and no Soldier dearer than itself. A force has one Warlord at most, and one of each Unique card.',
  ],
  'solo-troop': ['Solo', 'A Solo is a Troop by itself.'],
  'musician-equipment': ['Instrument', 'For 15 points a Soldier carries one. Its Troop has +1 MOV while it lives.'],
  deployment: [
    'Deployment',
    'The higher d10 picks a table edge. Each Troop has a card, and each draw lets that side place one Troop in its zone.',
  ],
  'pre-battle-phase': [
    'Pre-Battle Phase',
    'The sides take turns to make one Troop’s Ranger moves, the winner of the roll-off first.',
  ],
  'draw-deck': [
    'Draw Deck',
    'Each turn’s deck has a card for every Troop on the table. A card lets its side activate any one Troop that has not acted.',
  ],
  'two-actions': [
    'Actions',
    'Each model of the active Troop has two Actions, and only one may be a Fight, Shoot or Spellcast. The Troop has one Fight and one Volley, which nobody joins late.',
  ],
  'end-phase': ['End Phase', 'The Poisoned take their checks, spells run out, and the mission is scored.'],
  'discipline-check': ['Discipline', 'A d10 plus DIS must reach 10. A natural 10 always does.'],
  'natural-ten': [
    'Natural 10',
    'A 10 on the die hits whatever was needed, but only a real total earns a bonus for its margin.',
  ],
  'damage-track': ['Damage tracks', 'Each point of damage moves a model to its next track, whose values it then uses.'],
  destroyed: ['Destroyed', 'A model that runs out of tracks is removed, once every strike of that step has landed.'],
  'action-move': [
    'Move',
    'Up to MOV, ending out of contact with enemies. Models that move together do not block each other.',
  ],
  'action-run': ['Run', 'A second Action after a Move: another Move, with 2 inches more.'],
  'run-bonus': ['Running', '+2 inches.'],
  'action-charge': [
    'Charge',
    'Once in an Activation, move into contact with a named enemy or into Reach position. Fighting is a separate Action.',
  ],
  'charge-bonus': ['Charging', '+2 inches.'],
  disengage: ['Disengage', 'Moving from contact with an enemy needs a Discipline Check. A failure wastes the Action.'],
  'action-fight': [
    'Fight',
    'Each attack is a d10 plus MAV against DV. Parry and Shock come first, then early strikes, the attacks and the strikes back. Damage lands after those, all at once.',
  ],
  'defensive-strike': [
    'Defensive Strikes',
    'A model that is attacked strikes back with its #MA at any enemies touching it, even if it is about to fall. It gets no Support, Focus or Inspire.',
  ],
  support: [
    'Support',
    '+1 when three or more friends, the attacker among them, touch the target or attack it by Reach.',
  ],
  'action-shoot': [
    'Shoot',
    'Each shot is a d10 plus RAV against DV, at a target in range and sight. A model in contact with an enemy cannot shoot.',
  ],
  'line-of-sight': ['Line of sight', 'Nine rays run from the viewer to the target, and one must be clear.'],
  'defensive-shot': [
    'Defensive Shots',
    'A target that survives a Volley may shoot back at those who aimed at it, within normal RNG and at -2.',
  ],
  'light-cover': ['Light cover', '-1 when one to four of the nine rays are blocked, or woods lie between.'],
  'heavy-cover': ['Heavy cover', '-2 when five to eight of the nine rays are blocked.'],
  'extended-range': ['Extended range', '-2 beyond RNG, out to half as far again.'],
  'shoot-into-melee': ['Into melee', '-2 if the target touches one of the shooter’s friends. A miss harms nobody.'],
  'shooting-at-friends': [
    'Shots too close',
    'Once a Volley is over, each model that touched an enemy which its own side shot at makes one Discipline Check or is Shaken.',
  ],
  'high-ground': ['High ground', '+1 when the shooter stands 3 inches or more above its target.'],
  'action-spellcast': [
    'Spellcast',
    'An Attack spell is a d10 plus CP against each target’s MD. Any other works if a d10 plus CP reaches 10. Cover does not count.',
  ],
  'spell-points': ['Spell Points', 'A spell’s cost is paid whether or not it works, and the pool never refills.'],
  'cast-in-b2b': ['Casting in contact', '-2 CP while touching an enemy.'],
  counterspell: [
    'Counterspell',
    'One caster within 6 inches of an Attack spell’s target may pay 1 SP and roll CP against the caster’s MD. Reaching it cancels the spell.',
  ],
  'action-focus': ['Focus', '+1 on every roll of the model’s Combat Action later in this Activation.'],
  'action-inspire': [
    'Inspire',
    'A Warlord or Captain that touches an enemy gives the rest of its Troop +1 MAV for this Activation.',
  ],
  'action-rally': [
    'Rally',
    'A passed Discipline Check ends the model’s Shaken, and for a Leader that of its Troop within 6 inches.',
  ],
  'action-regroup': [
    'Regroup',
    'A Leader takes in a whole leaderless Troop that has a model within 6 inches, if it has room. Those that have not acted this turn act now.',
  ],
  'action-specialty': ['Specialty Action', 'An Action spent on an ability, a fire, a web or a door.'],
  extinguish: ['Put out fire', 'A Specialty Action ends Burning, and causes no damage itself.'],
  door: [
    'Doors',
    'A Specialty Action opens or shuts a door that the model touches. None shuts on a base, a Giant cannot pass, and a locked one stays shut.',
  ],
  'rough-terrain': ['Rough terrain', 'Woods, rubble and water cost double.'],
  'cross-obstacle': [
    'Obstacle',
    'Crossing a low wall or a prop up to 1.5 inches high costs 2 inches, as does a window, which only a Standard base fits.',
  ],
  'increase-elevation': ['Elevation', 'Each inch gained costs one more.'],
  ladder: ['Ladder', '3 inches for each level, up or down. Not for Cavalry.'],
  falling: ['Falling', 'A drop of 3 inches is safe. Each further 3, or part of that, deals 1 damage.'],
  'state-shaken': ['Shaken', '-2 MAV, RAV and CP, and no Focus or Inspire, until it Rallies.'],
  'state-stunned': [
    'Stunned',
    'One Action only, and no Defensive Shots or Counterspell, until its next Activation ends.',
  ],
  'state-burning': [
    'Burning',
    '1 damage after each Action, and for each left unused, until it is put out. Once hurt so, its melee hits set others alight.',
  ],
  'state-poisoned': ['Poisoned', 'A Discipline Check in each End Phase. A pass ends it, and a failure deals 1 damage.'],
  'state-cursed': ['Cursed', '-1 on all its rolls until the end of its next Combat Action. A blessing cancels it.'],
  'state-blessed': ['Blessed', '+1 on all its rolls until the end of its next Combat Action. A curse cancels it.'],
  'state-disabled': [
    'Disabled',
    '-1 #MA and #RA, though never below 1 in defence, until the end of its next Activation.',
  ],
  'state-held': [
    'Held',
    'It cannot move or shoot and lends no Support, until it or a touching friend spends a Specialty Action.',
  ],
  'state-flying': [
    'Flying',
    'It ignores terrain and models on the ground, and touches only other flyers. It sees and is seen, without cover, by all under open sky.',
  ],
  'state-burrowed': [
    'Burrowed',
    'It ignores terrain and models above, touches only other burrowers, and neither sees nor is seen.',
  ],
  objectives: [
    'Objectives',
    'Within 1 inch of an objective, and out of contact with the enemy, a Specialty Action picks it up, damages it, or works it on a Discipline Check. One Action in a way out leaves the table.',
  ],
  'turn-limit': [
    'Last turn',
    'The game ends after the scenario’s last End Phase, usually the fifth. A level score goes to the side that has destroyed more points.',
  ],
  'wipe-out': ['Wiped out', 'A side with no model on the table after an Activation or End Phase loses.'],
};

const core = coreRules(TEXTS);

export const { rulebookWith } = core;

export function ruleName(id: string): string {
  return ownSpellName(id) ?? core.ruleName(id);
}
