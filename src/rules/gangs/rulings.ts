import type { Rulings } from '../../kit/rulebook';

const FIELD = 'It is used whenever it is as likely to work as the save, and never against a fall or a fire.';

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
  'graviton-pulse': 'It leaves no difficult ground behind.',
  'ablative-overlay': 'It counts hits that allow a save, whether or not they wound.',
  'conversion-field': FIELD,
  'displacer-field': `${FIELD} The wearer stops at a wall or a fighter, and falls over any edge.`,
  'refractor-field': FIELD,
  'stimm-slug-stash': 'The roll comes after rallying, and then the stimm wears off.',
  dodge: 'The table finds the way out from under a template, and takes it.',
  'mighty-leap': 'It helps with one gap of a move, and not in a Charge at an enemy.',
  'spring-up': 'The check is made once the fighter has chosen to Stand Up.',
  'crushing-blow': 'The die is not named: it is always the first.',
  hurl: 'The throw goes straight ahead, or 45° or 90° to either side.',
  infiltrate: 'It deploys with its gang first, and may stay there.',
  overwatch:
    'One fighter answers each action, with no turn, no target priority and no Unwieldy weapon. If the shot moves anyone, or fells anyone else, the action is chosen afresh.',
  inspirational: 'Only the best such friend tries, and not while Broken or Seriously Injured.',
  overseer: 'The friend cannot pass the order on.',
  'ballistics-expert': 'The check is made as each weapon is fired.',
  objectives: 'The missions are our own.',
};
