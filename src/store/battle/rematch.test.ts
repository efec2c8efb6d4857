import { expect, it } from 'vitest';
import { setupFrom } from '../../kit/set-up/setups';
import { listingOf } from '../../rules/registry';
import { useNotices } from '../notices';
import { useBattle } from './battle';
import { play } from './starting';

it('a set-up with no room to deploy starts no battle, and says why', async () => {
  const rules = await listingOf('orders').load();
  const setup = setupFrom(rules, {});
  const zones = ['S', 'N'].map((edge) => ({ edge, depth: 1 }));
  const bare = { floors: [], ramps: [], barriers: [], ladders: [], props: [], areas: [], objectives: [] };
  play(rules, { ...setup, battlefield: { ...setup.battlefield, ...bare, name: 'Lane', size: [1, 12, 1], zones } });
  expect(useBattle.getState().battle).toBeFalsy();
  expect(useNotices.getState().notices).toMatchObject([{ text: expect.stringContaining('Lane has no room') }]);
});
