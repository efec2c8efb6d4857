import { describe, expect, test } from 'vitest';
import { ARMOURY } from '../armoury';
import { GEAR_READINGS, LIKELY, likelyReading, WORN } from './readings';

const IDS = GEAR_READINGS.map(({ id }) => id);

describe('guessing equipment', () => {
  test('only ever names something that we have', () => {
    expect([...WORN, ...LIKELY].filter(([, reading]) => !IDS.includes(reading))).toEqual([]);
    expect(Object.keys(ARMOURY.prices).filter((id) => !IDS.includes(id))).toEqual([]);
  });

  test('knows every weapon of the armoury by each of its names, and no two readings by one id', () => {
    const lost = ARMOURY.weapons.flatMap(({ id, name, aliases }) =>
      [name, ...aliases].filter((each) => likelyReading(each) !== id),
    );
    const ids = GEAR_READINGS.flatMap(({ id, formerId }) => [id, formerId ?? []].flat());
    expect([lost, ids.length]).toEqual([[], new Set(ids).size]);
  });

  test.each([
    ['Shotgun - Solid/Scatter', 'shotgun'],
    ['Shotgun with solid and scatter ammo', 'shotgun'],
    ['Grenade Launcher w/Frag+Krak', 'grenade-launcher'],
    ['Master-crafted Las Pistol', 'laspistol'],
    ['Grapnel launcher', 'grapnel-launcher'],
    ['Suspensors', 'suspensor'],
    ['Armored Undersuit', 'armoured-undersuit'],
    ['Dumdum rounds', 'ammunition'],
    ['Carapace Armor - Light', 'heavy'],
    ['Armor Spikes', 'none'],
    ['Big Machine Gun*', 'heavy-stubber'],
    ['thorn KNIFE', 'thorn-knife'],
  ])('%s is %s', (name, reading) => expect(likelyReading(name)).toBe(reading));
});
