/** The columns of a card's damage tracks. */
export const GLOSSARY: Readonly<Record<string, string>> = {
  MOV: 'How many inches it goes in one Move, with 2 more for a Run or a Charge.',
  DIS: 'Its discipline, which is added to a d10 that must reach 10 to leave contact, Rally or keep its nerve.',
  DV: 'Its defence, the total that a blow or a shot must reach to hit it.',
  MD: 'Its magic defence, the total that an attack spell must reach to affect it.',
  '#MA': 'How many attacks it makes in a Fight, and how many times it strikes back.',
  MAV: 'What it adds to the d10 of each melee attack or strike back.',
  '#RA': 'How many shots it makes in a Volley.',
  RAV: 'What it adds to the d10 of each shot.',
  CP: 'Its casting power, which it adds to the d10 of each spell or Counterspell.',
};
