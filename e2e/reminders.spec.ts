import { Game } from '../src/engine/game';
import { warbands } from '../src/rules/warbands';
import { expect, openPosition, test } from './fixtures';
import { idsOf, position } from './warbands/positions';

test.use({ paints: false });

test('an own spell is cast, with a reminder and the umpire’s modifier', async ({ player, page }) => {
  const plain = position(['lantern-crown', 'barrow-court'], { arbalester: [[18, 14]], 'bone-guard': [[18, 22]] });
  const { a, b } = plain.setup.players;
  const spells = [{ name: 'Hoarfrost', cost: 1, range: 18, effects: ['damage/2'] }];
  const units = a.force.units.map((unit) => {
    const tracks = unit.tracks.with(0, { ...unit.tracks[0], cp: 6 });
    return unit.id === 'arbalester' ? { ...unit, tracks, sp: 3, spells, notes: ['When it shoots: Keen eye'] } : unit;
  });
  const setup = { ...plain.setup, players: { a: { ...a, force: { ...a.force, units } }, b } };
  const [[caster], [enemy]] = [idsOf(plain.state, 'a'), idsOf(plain.state, 'b')];
  const models = { ...plain.state.models, [caster]: { ...plain.state.models[caster], sp: 3 } };
  await openPosition(player, Game.begin(warbands, setup, 1, { ...plain.state, models }));
  const [card, reminders, strip] = ['Model card', 'Reminders', 'Attack'].map((name) => player.panel(name));
  await expect(card).toContainText(/Hoarfrost.*Not enforced: When it shoots: Keen eye/);
  await expect(reminders).toBeHidden();

  await page.keyboard.press('6');
  await player.clickModel(enemy);
  await expect(reminders).toContainText('Keen eye');
  await expect(strip).toContainText('Hoarfrost on');
  const odds = await strip.innerText();
  await player.press('Modifier', reminders);
  await reminders.getByRole('combobox').first().selectOption('2');
  await expect(reminders).toContainText('until it is set back');
  await expect(strip).toContainText('Hoarfrost on');
  expect(await strip.innerText()).not.toBe(odds);
  await player.press(/^Cast.*Space$/, strip);
  await expect(player.log()).toContainText('Hoarfrost');
});
