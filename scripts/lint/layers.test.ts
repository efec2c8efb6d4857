import { expect, it } from 'vitest';
import { importsOutOfOrder } from './layers';

const faultsIn = (file, text) => importsOutOfOrder([{ file: `src/${file}`, text }]);

it.each([
  ['engine/game.ts', "import { x } from '../dice/generator';"],
  ['engine/rule-set.ts', "import type { Card } from '../display/cards';"],
  ['store/battle.ts', "import { create } from 'zustand';"],
  ['bots/search.ts', "import { x } from '../rules/registry';"],
  ['rules/registry.ts', "const load = () => import('./cubes');"],
  ['rules/cubes/index.ts', "import { x } from './display/card';"],
  ['rules/cubes/procedures/fire.ts', "import { x } from '../queries/models';"],
  ['rules/cubes/state/record.ts', "import type { FactName } from '../display/wording';"],
])('lets %s %s', (file, text) => {
  expect(faultsIn(file, text)).toEqual([]);
});

it.each([
  ['dice/odds.ts', "import type { Fact } from '../engine/facts';", /layers before it/],
  ['engine/rule-set.ts', "import { x } from '../display/cards';", /layers before it/],
  ['kit/actions.ts', "export { x } from '../files/open';", /layers before it/],
  ['host/table.ts', "const load = () => import('../store/battle');", /layers before it/],
  ['host/table.ts', "import { create } from 'zustand';", /without a page/],
  ['files/open.ts', "import 'three/addons';", /without a page/],
  ['ui/App.tsx', "import { cubes } from '../rules/cubes';", /through rules\/registry/],
  ['ui/App.tsx', "import type { Game } from '../engine/game';", /never holds the game/],
  ['scene/Table.tsx', "import { x } from '../store/battle/session';", /never holds the game/],
  ['rules/cubes/index.ts', "import type { State } from '../gangs/state';", /never import each other/],
  ['rules/cubes/actions/aim.ts', "import { x, type Y } from '../display/card';", /folders before it/],
  ['rules/cubes/queries/models.ts', "import { x } from '../referee';", /folders before it/],
  ['rules/cubes/misc/things.ts', "import { x } from '../state';", /folders are state, queries/],
  ['helpers/things.ts', "import { x } from '../dice/generator';", /not in the list/],
])('refuses %s %s', (file, text, reason) => {
  expect(faultsIn(file, text)).toEqual([expect.stringMatching(reason)]);
});
