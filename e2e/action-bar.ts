/** Presses an action on the bar, or else in its menu of other actions. */
export async function pressAction(player, label) {
  const bar = player.page.getByRole('navigation', { name: 'Actions' });
  await player.button(label, bar).or(player.button('Other actions', bar)).first().waitFor();
  if ((await player.button(label, bar).count()) > 0) return player.press(label, bar);
  await player.press('Other actions', bar);
  player.clicks++;
  await player.click(player.page.getByRole('menuitem', { name: label, exact: true }));
}
