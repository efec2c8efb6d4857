import { expect, linkOf, skipDrawCalls, test } from './fixtures';
import { lastBlow, seedOfLastingInjury } from './gangs/campaign-positions';

test.use({ paints: false });

async function fight(player) {
  await player.press('Fight');
  await player.press('Confirm');
  return player.look();
}

test('a gang is founded, fights, and takes an injury, an advancement and a new weapon into its next battle', async ({
  player,
  page,
}) => {
  const { seed, side, scar } = seedOfLastingInjury();
  const dialog = page.getByRole('dialog');
  await page.goto(`/?seed=${seed}`);
  await player.press(/^Campaign/);
  await player.press('Gang Fight');
  await page.getByLabel('You: name').fill('Ash Dogs');
  await player.press('Remove Rival 3');
  await player.press('Remove Rival 2');
  await player.press('Start campaign');

  const first = await fight(player);
  const { game, blow, leader, casualty, victim } = lastBlow(first.view.setup, side);
  await page.goto(linkOf(game));
  await expect.poll(async () => (await player.look()).state.fighters[blow.target].posture).toBe('seriously-injured');
  await expect(page).toHaveURL(/#stored=/);
  const address = page.url();
  await player.answer(blow);
  for (let seen = await player.look(); seen.choice; seen = await player.look())
    await player.answer(seen.choice.suggested);
  await expect(player.panel('Result')).toContainText('Ash Dogs win');
  await expect(player.button('Rematch')).toHaveCount(0);
  await player.press('Back to the campaign');

  await expect(dialog).toContainText(`${casualty.name}: ${scar}`);
  const rolls = await dialog.getByRole('list').innerText();
  await page.reload();
  await expect(dialog.getByRole('list')).toHaveText(rolls, { useInnerText: true });
  await player.press('Do it all for me');
  await player.press('Done');

  // The same result, brought back again, changes nothing.
  const standings = await player.panel('Standings').innerText();
  await page.goto(address);
  await player.press('Back to the campaign');
  await expect(player.panel('Standings')).toHaveText(standings, { useInnerText: true });

  await player.press('Prepare');
  await player.press(new RegExp(`^${leader.name}`));
  await expect(player.panel('Battles')).toContainText(`Took out ${victim.name}`);
  // Taking part, winning, and a Leader taken out come to 4 XP, and Willpower costs 3.
  await player.press(/^Willpower/);
  await expect(player.panel('Gained so far')).toContainText('Willpower');
  await player.press(/^Put .* pistol in the stash/);
  await player.press(/^Laspistol/);
  await expect(player.panel(leader.name)).toContainText('Laspistol');
  await player.press(`Took out ${victim.name}`);
  await expect(page).toHaveURL(address);
  await page.goBack();
  await page.reload();
  await player.press('Overview');

  const { setup } = (await fight(player)).view;
  const { force } = Object.values(setup.players).find(({ name }) => name === 'Ash Dogs');
  const veteran = force.fighters.find(({ id }) => id === leader.id);
  expect(setup.campaign.battle).toBe('battle-2');
  expect(veteran.stats.wil).toBe(leader.stats.wil - 1);
  expect(veteran.weapons.map((id) => force.weapons.find((weapon) => weapon.id === id).name)).toContain('Laspistol');
  expect(force.fighters.map(({ id }) => id)).not.toContain(casualty.id);
});

test('a result is typed in while the rivals fight each other, and a second tab follows', async ({
  player,
  page,
  context,
}) => {
  await page.goto('/?seed=1#campaign=warbands');
  await player.press('Start campaign');
  await player.press('Type in the result');
  const other = await context.newPage();
  await other.addInitScript(skipDrawCalls);
  await other.goto(page.url());
  await player.press('A draw');
  await player.press('Enter the result');
  await expect(other.getByRole('dialog')).toContainText('drew with');
  await player.press('Done');
  await expect(other.getByRole('dialog')).toHaveCount(0);
  await other.close();
  await expect(player.panel('Latest results').getByRole('listitem')).toHaveText([/Round 1/, /Round 1/]);
});
