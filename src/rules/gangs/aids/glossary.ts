/** By the heading on a fighter's card. */
export const GLOSSARY = {
  M: 'Movement: the inches that one Move takes it.',
  WS: 'Weapon Skill: what a D6 must roll to hit in close combat.',
  BS: 'Ballistic Skill: what a D6 must roll to hit with a shot, before range and cover.',
  S: 'Strength: how hard it strikes, how far it throws a grenade and how well it forces a door.',
  T: 'Toughness: how hard it is to wound, less one for each Flesh Wound.',
  W: 'Wounds: the damage that it takes to make it roll Injury dice.',
  I: 'Initiative: what a D6 must roll to leap, to keep from falling or to Retreat safely.',
  A: 'Attacks: the dice that it rolls in close combat, before a Charge or a second weapon adds any.',
  Ld: 'Leadership: what two dice must roll for the Inspirational and Regroup skills.',
  Cl: 'Cool: what two dice must roll to keep its nerve, to rally or to shoot past the closest enemy.',
  Wil: 'Willpower: what two dice must roll to Charge a Fearsome enemy.',
  Int: 'Intelligence: what two dice must roll to work a terminal or pick the lock of a casket.',
};
