import { expect, it } from 'vitest';
import { umpireClick, useUmpiring } from './umpire';

it('a click on a door puts down what is in hand, and otherwise takes the door up', () => {
  const pointed = { fixture: { id: 'door' }, floor: { at: { x: 1, y: 2, z: 0 } } };
  const placed = [];
  useUmpiring.setState({ isOn: true, placing: { label: 'Smoke', place: (at) => placed.push(at) } }, true);
  umpireClick(pointed);
  expect([placed, useUmpiring.getState().subject]).toEqual([[pointed.floor.at], undefined]);
  useUmpiring.setState({ placing: undefined });
  umpireClick(pointed);
  expect(useUmpiring.getState().subject).toBe('door');
});
