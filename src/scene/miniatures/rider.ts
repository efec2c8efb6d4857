import type { Beast, Rider } from '../../display/miniatures';
import { place, type Vec } from '../modelling';
import { beast } from './beast/beast';
import { seatedFigure } from './figure/figure';
import { type Livery, TINTS } from './livery';
import type { Sculpt } from './pieces';

interface Steed extends Omit<Beast, 'kind' | 'tint'> {
  tint: NonNullable<Beast['tint']>;
  /** Where the rider's hips go. */
  saddle: Vec;
}

const ON_A_HORSE: Vec = [0, 1.04, -0.04];
const LOW: Vec = [0, 0.96, -0.1];

const STEEDS: Record<Rider['mount'], Steed> = {
  horse: { body: 'steed', head: 'horse', tail: 'switch', tint: 'brown', saddle: ON_A_HORSE },
  warhorse: { body: 'charger', head: 'chanfron', tail: 'switch', tint: 'white', saddle: ON_A_HORSE },
  nightmare: { body: 'charger', head: 'horse-skull', tail: 'switch', tint: 'black', saddle: ON_A_HORSE },
  'bone-horse': { body: 'carcass', head: 'horse-skull', tint: 'white', saddle: ON_A_HORSE },
  stag: { body: 'steed', head: 'stag', tint: 'sand', saddle: ON_A_HORSE },
  wolf: { body: 'prowler', head: 'wolf', tail: 'brush', tint: 'grey', saddle: LOW },
  boar: { body: 'bulk', head: 'boar', tint: 'brown', saddle: ON_A_HORSE },
  bear: { body: 'bulk', head: 'bear', tint: 'white', saddle: ON_A_HORSE },
  ram: { body: 'prowler', head: 'ram', tint: 'white', saddle: LOW },
  lizard: { body: 'raptor', head: 'saurian', tail: 'barbed', tint: 'green', saddle: ON_A_HORSE },
  griffin: { body: 'prowler', head: 'eagle', back: 'feathered-wings', tail: 'fan', tint: 'sand', saddle: LOW },
  wyvern: { body: 'raptor', head: 'dragon', back: 'leather-wings', tail: 'barbed', tint: 'wine', saddle: ON_A_HORSE },
};

/** Against its mount: a rider is drawn about as large as a figure on foot. */
const RIDER_SCALE = 0.74;

export function rider(recipe: Rider, livery: Livery): Sculpt {
  const { saddle, tint, ...animal } = STEEDS[recipe.mount];
  const person = seatedFigure(recipe, livery);
  return {
    part: [
      beast({ kind: 'beast', ...animal }, { ...livery, cloth: TINTS[tint] }).part,
      place({ at: saddle, scale: RIDER_SCALE }, person.part),
    ],
    height: saddle[1] + person.height * RIDER_SCALE,
  };
}
