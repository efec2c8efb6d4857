import type { Rulings } from '../../kit/rulebook';

const AMMO = 'It serves Shoot and Blaze Away only.';

export const RULINGS: Rulings = {
  deployment: 'With automatic deployment the edges are fixed, and the roll-off decides only who starts.',
  sprint: 'A Sprint may stop after one step.',
  falling:
    'A drop of one level by choice needs no test. Nobody enters a pitfall: a thrown model stops at its brink, and a Jump Pack leaps it as a gap.',
  climb: 'A Climb counts as a step, both for Overwatch and for taking an item.',
  move: 'A shift inside the cube counts as a step, both for Overwatch and for taking an item.',
  shoot: 'Nobody may Shoot into a cube that holds a friend.',
  'blaze-away': 'Nobody may Blaze Away into a cube that holds a friend.',
  'long-range': 'Firing beyond Range is allowed, and costs two dice.',
  indirect:
    'The target must be visible from above even when the firer can see it, and a joined crew is visible only if its gunner is. Indirect fire is allowed from the first Turn, and crews and Vehicles may also fire directly.',
  vehicle: 'Blast and Frag never damage a Vehicle.',
  'explosion-adjacent': 'An explosion resolves its own cube first, and then the others in a fixed order.',
  smoke: 'A model in a cube of smoke is out of sight wherever its base stands.',
  flame: 'Fresh flame never puts out a fire that is already burning.',
  overwatch: 'A watcher with no legal reaction does not test. Free actions and Engaged models draw no Overwatch.',
  'overwatch-reaction':
    'A model that a reaction makes Pinned, Suppressed, Burning or Engaged ends its activation; a state that it was in already does not count. An action that has become illegal is lost, and a movement stops where it is.',
  items: 'The mix of items is our own. A model that carries one takes no other, Intel included.',
  ammo: AMMO,
  'ap-ammo': AMMO,
  cards: 'The deck is our own. A joined crew has one card between the two.',
  'weak-spot': 'Only an attacker plays it.',
  objective: 'The missions are our own. A lone loader holds no objective, but denies one to the enemy.',
};
