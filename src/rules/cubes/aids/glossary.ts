export const GLOSSARY: Readonly<Record<string, string>> = {
  Shoot: 'What each die needs when the model fires or throws; with a dash it cannot.',
  Fight: 'What each die needs when the model Fights an enemy in its cube; with a dash it cannot.',
  Survive: 'What each die needs when the model resists a shot, a blow, an explosion, a fall or fire.',
  Armour: 'Damage taken off each hit, unless the weapon’s AP cancels it.',
  Size: 'The room that the model takes up, of the 4 that each side has in a cube.',
  Hull: 'The number of injuries that wrecks this Vehicle.',
  Cmd: 'As commander it draws the first number of cards after a Round, keeps up to the second, and lets their total of models act in a Turn.',
};
