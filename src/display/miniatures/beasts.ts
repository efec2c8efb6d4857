import * as z from 'zod';

export const beastBody = z.enum([
  'hound',
  'crawler',
  'biped',
  'serpent',
  'brute',
  'toad',
  'steed',
  'charger',
  'carcass',
  'prowler',
  'bulk',
  'drake',
  'raptor',
  'bird',
  'spider',
  'swarm',
  'wisp',
]);

export const beastHead = z.enum([
  'jaws',
  'mandibles',
  'beak',
  'crown',
  'tusks',
  'gape',
  'eye',
  'horse',
  'chanfron',
  'horse-skull',
  'unicorn',
  'stag',
  'ram',
  'wolf',
  'bear',
  'lion',
  'boar',
  'bat',
  'eagle',
  'saurian',
  'dragon',
  'three-heads',
  'ghost',
]);

export const beastArms = z.enum(['claws', 'scythes', 'egg']);

export const beastBack = z.enum([
  'ridge',
  'quills',
  'wings',
  'sacs',
  'shell',
  'gourd',
  'feathered-wings',
  'leather-wings',
  'howdah',
]);

export const beastTail = z.enum(['whip', 'stinger', 'brush', 'switch', 'fan', 'barbed']);

export const steed = z.enum([
  'horse',
  'warhorse',
  'nightmare',
  'bone-horse',
  'stag',
  'wolf',
  'boar',
  'bear',
  'ram',
  'lizard',
  'griffin',
  'wyvern',
]);
