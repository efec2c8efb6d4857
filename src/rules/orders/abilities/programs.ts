import type { Rule } from '../../../engine/rule-set';
import { listOf } from './hooks';

export interface Program extends Rule {
  against: 'hackable' | 'comms' | 'hacker' | 'anyone';
  burst: number;
  /** Without Damage there is no save. */
  damage?: number;
  /** Without a state, a failed save wounds. */
  state?: 'immobilized-1' | 'isolated' | 'disabled' | 'targeted';
  duration?: number;
  modifier?: number;
  activeOnly?: boolean;
}

export const PROGRAMS = listOf<Program>()([
  {
    id: 'hack-spike',
    name: 'Spike',
    text: 'Two dice against a hacker. A failed BTS Roll against Damage 14 wounds it.',
    against: 'hacker',
    burst: 2,
    damage: 14,
  },
  {
    id: 'hack-lock',
    name: 'Lock',
    text: 'Two dice against heavy infantry, a remote, a walker or a hacker. A failed BTS Roll against Damage 13 leaves it Immobilized-1 for 2 Turns.',
    against: 'hackable',
    burst: 2,
    damage: 13,
    state: 'immobilized-1',
    duration: 2,
  },
  {
    id: 'hack-sever',
    name: 'Sever',
    text: 'One die against heavy infantry, a remote, a walker or a hacker. A failed BTS Roll against Damage 16 leaves it Isolated.',
    against: 'hackable',
    burst: 1,
    damage: 16,
    state: 'isolated',
  },
  {
    id: 'hack-jam',
    name: 'Jam',
    text: 'One die against a bearer of Comms Equipment. A failed BTS Roll against Damage 15 leaves it Disabled.',
    against: 'comms',
    burst: 1,
    damage: 15,
    state: 'disabled',
  },
  {
    id: 'hack-mark',
    name: 'Mark',
    text: 'One die at -3 against anyone, in the hacker’s own turn. A hit leaves it Targeted, with no save.',
    against: 'anyone',
    burst: 1,
    state: 'targeted',
    modifier: -3,
    activeOnly: true,
  },
]);
