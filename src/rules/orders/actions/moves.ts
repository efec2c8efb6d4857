// The skills that take a trooper somewhere.

import { canLieDown, unitOf } from '../queries/models';
import type { Model } from '../state';
import type { MoveSkill } from './action';

const WALKING = { rule: 'move', length: 'movement', pace: 'walk', keepsMarker: true, despite: ['retreat'] } as const;
const ACROBATIC = {
  length: 'entire',
  offerRefusal: ({ prone }: Model) => (prone ? 'It is Prone.' : undefined),
} as const;

export const COMMON_MOVES: readonly MoveSkill[] = [
  { ...WALKING, id: 'move', label: 'Move', icon: 'footprints', hotkey: 1, direct: ['floor'], inGroups: true },
  { ...WALKING, id: 'run', label: 'Move twice', icon: 'sprint', direct: ['floor'], isDouble: true },
  {
    ...WALKING,
    id: 'close',
    label: 'Contact',
    icon: 'log-in',
    hotkey: 2,
    unpickable:
      'It needs an enemy figure, an ally to help, a relay or a shut door within its MOV, and not yet touched.',
    direct: ['model'],
    closes: true,
    inGroups: true,
  },
  {
    ...WALKING,
    id: 'crawl',
    label: 'Move Prone',
    icon: 'pinned',
    hotkey: 7,
    rule: 'prone',
    pace: 'crawl',
    suits: canLieDown,
    inGroups: true,
  },
  {
    ...WALKING,
    id: 'cautious',
    label: 'Cautious',
    icon: 'turtle',
    hotkey: 8,
    rule: 'cautious-movement',
    length: 'entire',
    inGroups: true,
    suits: (view, model) => ['infantry', 'heavy-infantry'].includes(unitOf(view, model).type),
  },
  { ...ACROBATIC, id: 'climb', label: 'Climb', icon: 'mountain', rule: 'climb', pace: 'climb' },
  { ...ACROBATIC, id: 'jump', label: 'Jump', icon: 'move-up-right', rule: 'jump', pace: 'jump' },
];
