import type { Rulings } from '../../kit/rulebook';

export const RULINGS: Rulings = {
  'action-move':
    'Models that are moved in one gesture do not block each other. Those in contact are left out unless all are.',
  'action-charge': 'When several Charge at once, every check to Disengage is rolled before anyone moves.',
  'action-fight':
    'The order of its steps is ours. Attackers roll in the order declared, and defenders in the order first targeted. A model hurt by an early strike loses the attacks that it declared last.',
  'line-of-sight':
    'The nine rays are ours: three lanes between the bases, each from the viewer’s eye to three heights on the target. Terrain, models and more than 3 inches of woods block them, but no low wall within an inch of the viewer.',
  'shooting-at-friends':
    'Defensive Shots and a template’s own target count too. Nobody checks for its own shot, or for an enemy that a template only catches.',
  counterspell: 'Who may try, the cost and the roll are all ours. Only one caster may try against each spell.',
  'draw-deck':
    'The order of the deck is not fixed in advance: each draw picks one of the cards left. The odds are the same.',
  'natural-ten': 'Only a shooter with Critical loses it.',
  'rough-terrain': 'Ground that other games count as dangerous is merely rough here.',
  door: 'Nothing in this game opens a locked door.',
  deployment: 'With automatic deployment, every model that can starts Flying, Burrowed or held back.',
  'damage-reduction':
    'The allowance returns with every Activation of either side. Of two sources, only the higher counts.',
  'lock-shields': 'Three are in line if one line passes within a quarter of an inch of their centres.',
  blink: 'Any walk, however long, will do to show that the spot can be reached. It gains nothing from Mounted.',
  leap: 'It clears terrain that is lower than a model on its base usually stands, even if it is Short.',
  doppleganger: 'It keeps its own card, and templates and sweeps pass it by.',
  fearsome:
    'A charger also checks for a Fearsome enemy that it would only brush. A failed check still spends the Charge.',
  fearless: 'It still checks for Shock and Nauseating.',
  immunity:
    'It works both ways: an immune attacker passes Tough, Dodge and the like. An attack that only the ability allows or adds, such as a Rush Attack or Frenzy’s extras, cannot be aimed at it. It does not stop what another model is, or how that one moves, heals, musters or draws cards.',
  runeweapon: 'Reaching MD but not DV deals 1 damage and is no hit: it can Poison, but leaves no other state.',
  'magic-attack': 'It needs a real total against MD, and cannot be countered.',
  assassin: 'It works only for the attacker, not on a Defensive Strike.',
  'swing-through':
    'One sweep is one attack. Only a base that stands off a corner is on two sides. Friends who are struck do not strike back.',
  reach: 'The attack is one of its #MA.',
  trample: 'It needs no check to leave, to close or for a stench, spares friends, and may end in contact.',
  rampage: 'Parry and Focus do not carry over to the extra attack. Frenzy, Bludgeon and Vengeful do.',
  'swift-attack': 'If it cannot get half its MOV away, it goes as far as it can.',
  'siphon-soul': 'It may go above the Spell Points that it began with. Damage that is ignored gives none.',
  summoned: 'Arriving is no Charge. One that is never summoned counts as destroyed.',
  'spell-domination': 'The free Action comes when the caster’s is over, and is enough even for Slow Fire.',
};
