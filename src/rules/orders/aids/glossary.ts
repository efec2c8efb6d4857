export const GLOSSARY: Readonly<Record<string, string>> = {
  MOV: 'Movement: the inches that it covers with the first Move of an Order, and with the second.',
  CC: 'Close Combat: roll this or less on a d20 to strike an enemy in base contact.',
  BS: 'Ballistic Skill: roll this or less on a d20, after MODs, to hit with a shot.',
  PH: 'Physique: rolled to Dodge and to throw, and the Damage of most blades comes from it.',
  WIP: 'Willpower: rolled to Discover, hack, heal, claim a relay or stand its ground.',
  ARM: 'Armour: added to the d20 of a save, which must exceed the Damage.',
  BTS: 'Bio-Technological Shield: takes the place of ARM in saves against hacking and some special ammunition.',
  W: 'Wounds: each failed save costs one, and the trooper is Unconscious at 0 and Dead below that.',
  STR: 'Structure: a machine’s Wounds, which an Engineer restores and a Doctor cannot.',
  S: 'Silhouette: the size of the cylinder that stands for it when sight and cover are judged.',
};
