import { describe, expect, test } from 'vitest';
import { GEAR_READINGS, LIKELY, likelyReading } from './armoury';

describe('guessing equipment', () => {
  test('only ever names something that we have', () => {
    expect(LIKELY.filter(([, reading]) => !GEAR_READINGS.some(({ id }) => id === reading))).toEqual([]);
  });

  test.each([
    ['Shotgun - Solid/Scatter', 'scattergun'],
    ['Shotgun with solid and scatter ammo', 'scattergun'],
    ['Grenade Launcher w/Frag+Krak', 'can-launcher'],
    ['Grapnel launcher', 'none'],
    ['Telescopic sight', 'none'],
    ['Carapace Armor - Light', 'heavy'],
    ['Armor Spikes', 'none'],
    ['thorn KNIFE', 'thorn-knife'],
  ])('%s is %s', (name, reading) => expect(likelyReading(name)).toBe(reading));
});
