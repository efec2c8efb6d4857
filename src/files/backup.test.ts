import { expect, it } from 'vitest';
import { readBackup, writeBackups } from './backup';

const item = (index) => ({ kind: 'game', id: `g${index}`, name: 'Duel', text: '{}' });
const many = (count) => Array.from({ length: count }, (_, index) => item(index));
const file = (change) => JSON.stringify({ format: 'parapet-backup', version: 1, items: [item(0)], ...change });

it.each([
  ['comes from a newer Parapet', file({ version: 2 })],
  ['more than the limit of 5000', file({ items: many(5001) })],
  ['more than the limit of 100', file({ preferences: { ...Array(101).fill('') } })],
  ['damaged at items.0.id', file({ items: [{ ...item(0), id: '../x' }] })],
  ['cut off', file({}).slice(0, -4)],
])('a backup is refused with "%s"', (message, text) => {
  expect(() => readBackup(text)).toThrow(message);
});

it('more than one file may hold is split into backups that can each be read', () => {
  const items = many(5001);
  const parts = writeBackups({ items, preferences: {} }).map((text) => readBackup(text).items);
  expect(parts.map((part) => part.length)).toEqual([5000, 1]);
  expect(parts.flat()).toEqual(items);
});
