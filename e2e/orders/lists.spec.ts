import { expect, test } from '../fixtures';

const LIST = `Tollgate Company
GROUP 1
GUARD (Lieutenant) Combi Rifle / Pistol, Knife. (0 | 10)
GUARD HMG / Pistol, Knife. (1 | 18)
GUARD Combi Rifle, Zapper / Pistol, Knife. (0 | 10)
GUARD (Paramedic) Combi Rifle / Pistol, Knife. (0 | 12)
GROUP 2
KITE Boarding Shotgun / Pistol, Knife. (0 | 22)
ERRANDBOT Flash Pulse, Repeater / Electric Pulse. (0 | 3)`;
const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

test.use({ paints: false });

test('a pasted list is given its stats and fielded, forms a Fireteam and drops a trooper in', async ({
  page,
  player,
}) => {
  const dialog = page.getByRole('dialog');
  const guardsAim = dialog.getByRole('textbox', { name: 'Guard: BS' });
  await page.goto('/?seed=3');
  await player.press(/^Workshop/);
  await paste(page, LIST);
  await guardsAim.fill('12');
  await dialog.getByRole('combobox', { name: 'Kite: Skills' }).selectOption('Combat Jump');
  await player.press('Import force');
  await expect(dialog).toBeHidden();
  await paste(page, 'Guard, Spitfire, 20\nOther, Combi, 10');
  await expect(guardsAim).toHaveValue('12');
  await player.press('Cancel');
  await player.press('Play');
  await player.press('Done for us');
  await player.press('Start battle');

  const ownTurn = async () => {
    for (let seen = await player.look(); ; seen = await player.look()) {
      if (seen.choice.topic === 'order' && seen.choice.side === 'a') return seen;
      await player.answer(seen.choice.suggested ?? { offer: 'end-turn' });
    }
  };
  /** A short step to open floor. */
  const stepFor = ({ decision, state }, acting) => {
    const { x, y, z } = state.models[acting.actor].at;
    const steps = [
      [0, -2],
      [2, 0],
      [-2, 0],
      [0, 2],
      [2, -2],
      [-2, -2],
    ].map(([dx, dy]) => ({ x: x + dx, y: y + dy, z }));
    const isClear = (at) =>
      Object.values(state.models).every((model) => Math.hypot(model.at.x - at.x, model.at.y - at.y) > 1.4);
    return steps.find((at) => isClear(at) && !decision.judge({ ...acting, offer: 'move', at }).refusal);
  };
  const first = await ownTurn();
  const { state: start } = first;
  expect([start.sides.a.fireteams[0].length, start.turn.pool, start.turn.otherPools]).toEqual([4, 4, [1]]);

  // One that acts alone is out of the team, until a token brings it back.
  await player.answer({ actor: 'a4', offer: 'move', at: stepFor(first, { actor: 'a4' }) });
  expect((await ownTurn()).state.sides.a.fireteams[0]).toHaveLength(3);
  await player.clickModel('a2');
  await player.press('Form Fireteam');
  await player.confirm();
  const linked = await ownTurn();
  const { state: formed, actor, group } = linked;
  expect([actor, group.length, formed.sides.a.commandTokens]).toEqual(['a2', 4, 3]);

  const to = stepFor(linked, { actor, group });
  await player.clickPoint(to);
  if ((await player.look()).drafted) await player.confirm();
  const { state: moved } = await ownTurn();
  expect(
    group.filter(
      (id) => moved.models[id].at.x !== formed.models[id].at.x || moved.models[id].at.y !== formed.models[id].at.y,
    ).length,
  ).toBeGreaterThan(2);

  await player.press(/to bring on Kite/);
  const { decision } = await player.look();
  const jump = { actor: 'a5', offer: 'combat-jump' };
  await player.clickPoint(
    [10, 8, 12, 20].map((y) => ({ x: 16.5, y, z: 0 })).find((at) => !decision.judge({ ...jump, at }).refusal),
  );
  await expect(player.panel('Attack')).toContainText(/Lands on the spot/);
  await player.confirm();
  await expect(player.log()).toContainText(/Kite (lands|scatters)/);
});
