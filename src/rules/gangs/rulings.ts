import type { Rulings } from '../../kit/rulebook';

const OUR_MISSION = 'The missions are our own.';

export const RULINGS: Rulings = {
  deployment: 'With automatic deployment the edges are fixed, and there is no roll-off.',
  activation: 'The Action phase ends as soon as one gang has nobody on the table.',
  'group-activation':
    'A Broken or Seriously Injured fighter leads nobody, and one who loses Ready while it waits is skipped.',
  'vision-arc': 'Any part of the target’s base counts, at any height. An Engaged fighter has no free turn.',
  move: 'Any two Moves may be given as one. A leap must still fit in one of them, and each that wades dangerous ground takes its check.',
  'plate-armour': 'A Blast that lands on the wearer’s own base comes from the firer’s direction.',
  reload: 'A weapon with several profiles reloads on its easiest one that is neither Scarce nor Limited.',
  obstacles: 'A casket is walked over at no cost. Prone fighters cross no obstacles.',
  edges:
    'The check comes after the attack’s damage. Being pushed over an open edge is a fall with no check, and the table’s edge is a wall.',
  aim: 'It helps a Shoot only, so never Blind Fire or a shot through a ductway.',
  'blind-fire': 'Target priority still applies, all round. A Template ignores the -2.',
  'target-priority': 'Easier means a strictly lower number needed. The shooter’s owner breaks a tie for closest.',
  range: 'You may measure first, so an enemy that none of a fighter’s weapons reaches is not offered as a target.',
  'partial-cover':
    'Cover is counted by 25 rays from the shooter’s eye to the target’s outline. Terrain and other standing fighters block them, but not friends who touch the shooter.',
  'improbable-shot': 'Traits that read the hit roll read the second die.',
  'stray-shot':
    'A bystander must be between the two and in the shooter’s sight. Nothing strays from a Blast, a Template, a ductway or beyond range.',
  pinned: 'Hits from fire and doors do not pin.',
  scatter: 'It moves level, and then drops to the floor beneath.',
  charge: 'It cannot name an enemy beyond its best roll. It touches at most two enemies, and keeps 1" from the rest.',
  retreat:
    'Enemies strike only when the check fails. With no legal spot within the roll, the fighter stays Engaged and nobody strikes.',
  'coup-de-grace': 'The free one is open to a fighter that strikes back, and does not replace Consolidate.',
  'wound-roll': 'All the hits of one attack use Toughness as it was before it. Half and double are not rounded.',
  nerve:
    'Test when the action is over, once for each casualty, and roll every test before anyone breaks. Fleeing and End phase losses cause none.',
  'leading-by-example': 'Only a pass that was rolled leads others.',
  'on-fire':
    'The roll comes before running for cover. The run is straight, stops at anything in the way, and ignores difficult and dangerous ground.',
  'force-door': 'It works on any shut door. The friends may be in any state, and spend nothing.',
  'closing-door': 'A casket in the doorway, or a fighter with nowhere to be pushed, keeps it open.',
  'fire-through-ductway': 'It needs no arc, sight or target priority, and can hit the Prone.',
  'carry-casket': 'It is put down on the side nearest to the carrier’s own edge.',
  knockback: 'Once for each target of an attack, before wound rolls.',
  'rapid-fire': 'Hits are spread only among enemies. A Blast or Template ignores it.',
  unwieldy: 'Since shooting it takes both actions, there is no room for Aim, Blind Fire or a ductway shot.',
  'turf-fight': OUR_MISSION,
  salvage: OUR_MISSION,
  vault: OUR_MISSION,
};
