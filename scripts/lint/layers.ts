// Who may import whom. Biome sees to it that no imports go round in a circle.
import { dirname, join } from 'node:path/posix';
import { parseSync } from 'vite';
import type { Source } from './sources';

/** The folders of src/. Each imports only those before it. */
const LAYERS = [
  'battlefield',
  'dice',
  'engine',
  'display',
  'forces',
  'kit',
  'rules',
  'files',
  'bots',
  'host',
  'live',
  'store',
  'scene',
  'ui',
  'cli',
];

/** The folders of a rule set, likewise. Among these, types may be imported from anywhere. */
const ROOMS = [
  'state',
  'queries',
  'procedures',
  'odds',
  'actions',
  'abilities',
  'display',
  'aids',
  'builder',
  'strategy',
  'campaign',
];

/** The layers before this one also run in Node and in a worker. */
const FIRST_IN_PAGE = 'store';
const PAGE_PACKAGES = /^(react|react-dom|three|zustand|@react-three)(\/|$)/;

/** What is drawn comes from a seat's views, so these layers have no way to the game itself. */
const DRAWING = ['scene', 'ui'];
const GAME_HOLDERS = /^src\/(engine\/(game|match)|host\/host|store\/battle\/session)$/;

/** It names all that a rule set supplies, so it needs the types of later layers. */
const CONTRACT = 'src/engine/rule-set.ts';

interface Import {
  from: string;
  /** A path from the project's root, or a package's name. */
  to: string;
  isType: boolean;
}

function importsOf({ file, text }: Source): Import[] {
  const { staticImports, staticExports, dynamicImports } = parseSync(file, text).module;
  const named = [
    ...staticImports.map(({ moduleRequest, entries }) => ({
      name: moduleRequest.value,
      isType: entries.length > 0 && entries.every(({ isType }) => isType),
    })),
    ...staticExports.flatMap(({ entries }) =>
      entries.flatMap(({ moduleRequest, isType }) => (moduleRequest ? { name: moduleRequest.value, isType } : [])),
    ),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => ({
      name: text.slice(start + 1, end - 1),
      isType: false,
    })),
  ];
  return named.map(({ name, isType }) => ({
    from: file,
    to: name.startsWith('.') ? join(dirname(file), name) : name,
    isType,
  }));
}

function faultWithinRules({ from, to, isType }: Import): string | undefined {
  const [, , ruleSet = '', room = ''] = from.split('/');
  const [, , otherSet, otherRoom = ''] = to.split('/');
  if (ruleSet === 'registry.ts') return undefined;
  if (otherSet !== ruleSet) return 'Rule sets never import each other.';
  // The files at a rule set's top put its folders together.
  if (isType || room.endsWith('.ts')) return undefined;
  if (!ROOMS.includes(room)) return `A rule set's folders are ${ROOMS.join(', ')}.`;
  // A campaign is made of whole battles, so it alone needs the rule set put together.
  if (room === 'campaign' && otherRoom === '') return undefined;
  const place = ROOMS.indexOf(otherRoom);
  return place >= 0 && place <= ROOMS.indexOf(room) ? undefined : `${room}/ imports only the folders before it.`;
}

function faultOf(use: Import): string | undefined {
  const [, layer = ''] = use.from.split('/');
  const [root, other = ''] = use.to.split('/');
  const place = LAYERS.indexOf(layer);
  if (place < 0) return `${layer}/ is not in the list of layers.`;
  if (place < LAYERS.indexOf(FIRST_IN_PAGE) && PAGE_PACKAGES.test(use.to)) return `${layer}/ also runs without a page.`;
  if (root !== 'src' || (use.isType && use.from === CONTRACT)) return undefined;
  if (LAYERS.indexOf(other) > place) return `${layer}/ imports only the layers before it.`;
  if (DRAWING.includes(layer) && GAME_HOLDERS.test(use.to)) return `${layer}/ draws views, and never holds the game.`;
  if (other !== 'rules') return undefined;
  if (layer === 'rules') return faultWithinRules(use);
  return use.to === 'src/rules/registry' ? undefined : 'Reach a rule set through rules/registry.';
}

export function importsOutOfOrder(sources: readonly Source[]): string[] {
  return sources.flatMap(importsOf).flatMap((use) => {
    const fault = faultOf(use);
    return fault ? `${use.from} imports ${use.to}: ${fault}` : [];
  });
}
