// Each lesson is followed by its words alone: the models that it names, the buttons, and places a little off its own.
import { cubeAt } from '../src/battlefield/geometry/grid';
import { expect, test } from './fixtures';

test.use({ paints: false });

/** What lies on top at the middle of each arrow, unless that is the table. */
function coversOf(arrows) {
  return arrows
    .map((arrow) => arrow.getBoundingClientRect())
    .map(({ x, y, width, height }) => document.elementFromPoint(x + width / 2, y + height / 2)?.tagName)
    .filter((tag) => tag !== 'CANVAS');
}

async function idOf(player, name) {
  const { pieces } = await player.look();
  return pieces.find((piece) => piece.name.startsWith(name) && piece.id === piece.selects)?.id ?? name;
}

/** A model by its name, or anything by its id. */
const click = (name) => async (player) => player.clickModel(await idOf(player, name));
const press = (label) => (player) =>
  player.press(new RegExp(`^${label}( ?(Space|[\\dEP]))?$`), player.page.locator('.controls'));
const confirm = (verb) => (player) => player.press(new RegExp(`^${verb} ?Space$`), player.panel('Attack'));
const ground = (x, y) => (player) => player.clickPoint({ x, y, z: 0 });
const cube =
  (...place) =>
  (player) =>
    player.clickCube(cubeAt(...place));
const row = (label) => (player) => player.press(label, player.panel('Attack'));
const refused = (wanted) => (player) => expect(player.panel('Lesson')).toContainText(`The lesson wants ${wanted}.`);
const logged = (line) => (player) => expect(player.log()).toContainText(line);
const standsAt = (name, x, y) => async (player) => {
  const id = await idOf(player, name);
  const { at } = (await player.look()).pieces.find((piece) => piece.id === id).body;
  expect(Math.hypot(at.x - x, at.y - y)).toBeLessThan(0.15);
};

/** For each step, words of its text and then what they ask for. */
const LESSONS = {
  'Cube Skirmish': [
    ['Click the Road Picket', click('Road Picket'), ground(19.9, 5.3), standsAt('Road Picket', 19.9, 5.3)],
    ['Click him, read the odds, and press Fire', click('Ash Runner'), confirm('Fire')],
    ['Press End Turn', press('End Turn')],
    [
      'Click your Plumbline Mortar, then him',
      click('Plumbline Mortar'),
      click('Pyre Reeve'),
      (player) => player.page.keyboard.press('Space'),
      refused('Card set to Steady'),
      row('Steady'),
      confirm('Fire'),
      logged('Wardens play Steady'),
    ],
    ['so press End', press('End')],
    ['Click the Tollgate Tank, then the roof', click('Tollgate Tank'), cube(2, 3, 2)],
    ['so press End', press('End')],
    ['Press Keep', confirm('Keep')],
    [
      'Click the tank, then the Soot Gunner',
      click('Tollgate Tank'),
      click('Soot Gunner'),
      (player) => player.toggle('Aim first'),
      confirm('Fire'),
    ],
  ],
  'Gang Fight': [
    ['Click Dross', click('Dross'), click('door:2,3,1S')],
    ['Click her, read the odds, and press Shoot', click('Foxglove'), confirm('Shoot')],
    ['click Bellows, and then the floor', click('Bellows'), ground(7.5, 1.6), standsAt('Bellows', 7.5, 1.6)],
    ['Click Tansy', click('Tansy'), confirm('Shoot')],
    ['Click Tongs, press Charge, and click Rue', click('Tongs'), press('Charge'), click('Rue'), confirm('Charge')],
    ['Press Fight', confirm('Fight')],
    ['Press Finish Rue', press('Finish Rue.*')],
    ['Press Stay', press('Stay')],
  ],
  'Orders & Reactions': [
    ['Click the Constable', click('Constable'), ground(16.3, 5.6), standsAt('Constable', 16.3, 5.6)],
    ['Click him, compare', click('Deckhand'), confirm('Shoot')],
    ['click the Quay Gunner, then the camouflaged', click('Quay Gunner'), click('b5'), confirm('Discover')],
    ['Click the Stowaway again, and press Shoot', click('b5'), confirm('Shoot')],
    ['click the Watch Captain, then the console', click('Watch Captain'), click('relay-2')],
    ['Click the console again and press Claim relay', click('relay-2'), confirm('Claim relay')],
    ['Press Declare', confirm('Declare')],
  ],
  Warbands: [
    ['Click the Arbalester', click('a11'), click('b3'), confirm('Shoot')],
    ['Press End', press('End')],
    ['Click the ring about 5 inches ahead', ground(17.5, 14.3), standsAt('Levy Sword', 17.5, 14.3)],
    ['press Cast, click the Levy Sword in the middle', press('Cast'), click('a2'), confirm('Cast')],
    ['Press End', press('End')],
    ['Click a Levy Sword to select his Troop', click('a3'), click('Tusk Reaver'), confirm('Charge')],
    ['Press Fight', confirm('Fight')],
    ['Press Focus', press('Focus')],
  ],
};

for (const [game, steps] of Object.entries(LESSONS)) {
  test(`${game}: the lesson is followed by its text, and no panel hides its arrow`, async ({ player, page }) => {
    await page.goto('/');
    await player.press(/^Learn to play/);
    await player.press(new RegExp(`^${game}`), page.getByRole('dialog'));
    for (const [done, [words, ...deeds]] of steps.entries()) {
      await expect(player.panel('Lesson')).toContainText(`Step ${done + 1} of ${steps.length}`);
      await expect(player.panel('Lesson')).toContainText(words);
      await expect.poll(() => page.locator('.lesson-arrow').evaluateAll(coversOf)).toEqual([]);
      for (const deed of deeds) await deed(player);
    }
    await expect(player.panel('Lesson')).toContainText('Lesson complete');
    await player.press('Play on');
    await expect(player.panel('Lesson')).toBeHidden();
  });
}
