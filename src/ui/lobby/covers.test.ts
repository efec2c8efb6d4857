import { expect, test } from 'vitest';
import { setupFrom } from '../../kit/set-up/setups';
import { RULE_SETS } from '../../rules/registry';

// After a change to a quick battle's leaders, `npx vitest run covers -u` writes the file afresh.
test('each card shows the first two models of each side of its quick battle, the leaders outermost', async () => {
  const covers = {};
  for (const listing of RULE_SETS) {
    const rules = await listing.load();
    const { players, size } = setupFrom(rules, {});
    const firstTwo = (side) => rules.catalogue.muster(players[side].force, size, side).models.slice(0, 2);
    covers[listing.id] = [...firstTwo('a'), ...firstTwo('b').toReversed()].map(({ figure }) => figure);
  }
  await expect(`${JSON.stringify(covers, null, 2)}\n`).toMatchFileSnapshot('../../../assets/covers.json');
});
