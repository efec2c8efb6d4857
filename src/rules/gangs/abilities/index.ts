import { TRAITS } from '../state/abilities';
import { EFFECTS } from './effects';
import { HANDLING } from './handling';

export const ALL_TRAITS = [...HANDLING, ...EFFECTS].sort((a, b) => (a.id < b.id ? -1 : 1));

TRAITS.fill(ALL_TRAITS);
