import { expect, openPosition, test } from '../fixtures';
import { idsOf, LEVY, position, rank } from './positions';

test('a Troop moves in one gesture, and one of it is given a place of its own', async ({ player }) => {
  const { state } = await openPosition(
    player,
    position(['lantern-crown', 'barrow-court'], { ...LEVY, 'bone-guard': rank(16, 30, 3) }),
  );
  const ids = idsOf(state, 'a');
  await expect(player.panel('Deck')).toBeVisible();
  await player.clickPoint({ x: 18, y: 18, z: 0 });
  await expect(player.log()).toContainText('and 9 others move');
  const moved = (await player.look()).state.models;
  for (const id of ids) expect(moved[id].at.y - state.models[id].at.y).toBeCloseTo(4, 0);

  await expect(player.panel('Model card').getByRole('table', { name: 'Damage track' })).toBeVisible();
  await player.clickPoint({ x: 18, y: 23, z: 0 }, { shifted: true });
  await player.clickModel(ids[1]);
  await player.clickPoint({ x: 11, y: 19, z: 0 });
  await player.press(/Space$/, player.panel('Attack'));
  await expect(player.log()).toContainText('and 9 others run');
  const ran = (await player.look()).state.models;
  expect(ids.filter((id) => ran[id].at.y < 21)).toEqual([ids[1]]);
  expect(ran[ids[1]].at.x).toBeCloseTo(11, 0);
});

test.describe(() => {
  test.use({ paints: false });

  test('enemies in a rank get sight icons, and one apart gets words', async ({ player, page }) => {
    const places = { 'levy-sword': [[18, 14]], 'bone-guard': rank(16, 27, 3), 'bone-archer': [[25, 26]] };
    await openPosition(player, position(['lantern-crown', 'barrow-court'], places));
    await player.hoverPoint({ x: 18, y: 18, z: 0 });
    await expect(page.getByRole('img', { name: /^Would see Bone Guard/ })).toHaveText(['', '', '']);
    await expect(page.getByRole('img', { name: /^Would see Bone Archer/ })).toHaveText('In the open');
  });

  test('ten plain models Charge and Fight, and are struck back, within eight clicks', async ({ player }) => {
    const enemy = { 'bone-guard': rank(14, 17, 8), 'bone-archer': rank(16, 30, 1) };
    const game = position(['lantern-crown', 'barrow-court'], { ...LEVY, arbalester: [[5, 5]], ...enemy });
    const { state } = await openPosition(player, game);
    await player.clickModel(idsOf(state, 'a')[3]);
    await player.clickModel(idsOf(state, 'b')[4]);
    await player.press(/^Charge.*Space$/, player.panel('Attack'));
    await player.look();
    // The Serjeant has two attacks.
    await expect(player.panel('Attack').locator('[data-row]')).toHaveCount(11);
    await player.press(/^Fight.*Space$/, player.panel('Attack'));
    expect((await player.look()).choice).toMatchObject({ side: 'b', topic: 'strike-back' });
    await player.press(/^Strike back.*Space$/, player.panel('Attack'));
    await expect(player.log()).toContainText('and 9 others Fight');
    await expect(player.log()).toContainText(/Barrow Court strikes back with \d/);
    await expect(player.log()).toContainText(/Bone Guard \d is destroyed/);
    expect(player.clicks).toBeLessThanOrEqual(8);
  });

  test('a spell meets a Counterspell, and a template catches a rank', async ({ player }) => {
    const places = {
      'bone-reader': [[14, 10]],
      'pitch-lobber': [[22, 10]],
      'levy-sword': rank(17, 20, 3),
      'lamp-chaplain': [[14, 22]],
    };
    const { state } = await openPosition(player, position(['tuskmarch-horde', 'lantern-crown'], places, 2));
    const [[reader, lobber], [, middle]] = [idsOf(state, 'a'), idsOf(state, 'b')];
    await player.answer({ actor: lobber, offer: 'shoot', target: middle });
    await expect(player.log()).toContainText('Pitch Lobber’s AoE catches 3');
    for (let seen = await player.look(); !seen.choice.actors.includes(reader); seen = await player.look())
      await player.answer({ offer: 'end', actor: seen.state.activation.troop ? undefined : seen.choice.actors[0] });

    const target = idsOf(state, 'b').at(-1);
    await player.answer({ actor: reader, offer: 'cast', target, rows: { spell: 'spell-fireburst' } });
    await expect(player.panel('Decision')).toContainText('Bone Reader casts Fireburst on Lamp Chaplain');
    await player.answer({ offer: target });
    await expect(player.log()).toContainText('Lamp Chaplain tries to counter Bone Reader');
    const { models } = (await player.look()).state;
    expect([models[reader].sp, models[target].sp]).toEqual([4, 6]);
  });
});
