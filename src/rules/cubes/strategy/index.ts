import type { Strategy } from '../../../engine/strategy';

export const strategy: Strategy = {
  fighters: () => [],
  goals: () => [],
  temper: () => ({ caution: 0.4, keenness: 0.3, zeal: 1.5 }),
  menace: () => 0,
  distance: () => 0,
  glance: () => undefined,
  outlook: () => undefined,
};
