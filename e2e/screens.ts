// Every screen of the product: how to tell that it is on show, and how a player gets there from another.
import { box, vtt } from '../src/files/maps/testing/maps';
import { ganger, items, yak } from '../src/files/rosters/testing/files';
import { fromMenu } from './fixtures';

export const SCREENS = [];

/** A screen that `isFresh` is entered from a new copy of the one before it, and not from one that is on show. */
function screen(name, sign, from, enter) {
  const made = { name, ...(typeof sign === 'string' ? { selector: sign } : sign), from, enter };
  SCREENS.push(made);
  return made;
}

const panel = (label) => `section[aria-label$="${label}"]`;
const pressing = (name) => (player) => player.press(name);
const dialog = (title, from, enter = pressing(title)) => screen(title, { dialog: title }, from, enter);
const menuDialog = (title, from) => dialog(title, from, (player) => fromMenu(player, title));
const opening = (value) => (player) =>
  player.page
    .locator('input[type="file"]')
    .setInputFiles({ name: 'import.txt', mimeType: 'text/plain', buffer: Buffer.from(value) });

async function seat(player, second) {
  const seats = player.page.getByRole('group', { name: /is played by$/ });
  await player.press('Person', seats.first());
  await player.press(second, seats.last());
}

export async function seatPeople(player) {
  await fromMenu(player, 'Person or computer');
  await seat(player, 'Person');
  await player.press('Close');
}

const quickBattle = (second) => async (player, game) => {
  await seat(player, second);
  await player.press(new RegExp(`^${game.name}`));
  await player.page.locator('main.hud').waitFor();
};

/** Picks each option that this game has. Random picks may have left a force with no models, so ours are taken. */
const customBattle =
  (...options) =>
  async (player, game) => {
    await pickGame(player, game);
    await seat(player, 'Person');
    for (const [group, nth] of [
      ['Scenario', 0],
      ['Force', 0],
      ['Force', 1],
      ['Battlefield', 0],
      ['Size', 0],
    ])
      await player.page.getByRole('group', { name: group, exact: true }).nth(nth).getByRole('button').first().click();
    await player.page.getByRole('textbox', { name: /^Limit in/ }).fill('');
    while (await player.button('Change the crew').first().isVisible())
      for (const step of ['Change the crew', 'The usual crew', 'Done']) await player.press(step);
    for (const option of options) if (await player.button(option).isVisible()) await player.press(option);
    await player.press('Start battle');
  };

async function pickGame(player, game) {
  await player.press(game.name);
  await player.page.locator(`[aria-pressed="true"]:text-is("${game.name}")`).waitFor();
}

async function takeHint(player) {
  await player.press('Hint');
  await player.press('Do it');
  await player.look();
}

export const HOME = screen('First screen', 'main.home');
const CUSTOM = screen('Custom battle', 'main.custom:not(.workshop-lists)', HOME, pressing(/^Custom battle/));
const LESSONS = dialog('Learn to play', HOME, pressing(/^Learn to play/));
export const BATTLE = screen('Battle', 'main.hud', HOME, quickBattle('Person'));
const fresh = (selector) => ({ selector, isFresh: true });
const freshDialog = (title, enter) => screen(title, { dialog: title, isFresh: true }, BATTLE, enter);

export const LOBBY = [
  HOME,
  CUSTOM,
  dialog('Pick the crew', CUSTOM, async (player) => {
    await player.page.getByRole('group', { name: 'Scenario', exact: true }).getByRole('button').first().click();
    await player.press(/^(Pick|Change) the crew/);
  }),
  LESSONS,
  dialog('Rulebook', HOME),
  dialog('Odds calculator', HOME),
  dialog('Settings', HOME),
  dialog('Backup and bin', HOME),
  screen('Stored games', panel('Your games'), BATTLE, pressing('Home')),
];

/** What every rule set draws in its own way. */
export const BATTLES = [
  screen('Strip', fresh(panel('Attack')), BATTLE, async (player) => {
    // A hint for an action goes on the strip.
    for (await player.press('Hint'); ; await player.press('Hint')) {
      await player.button('Do it').waitFor();
      if (await player.panel('Attack').isVisible()) return;
      await player.press('Do it');
    }
  }),
  screen('Replay', panel('Replay'), BATTLE, pressing('Replay')),
  screen('Umpire', fresh(panel('Umpire')), BATTLE, (player) => fromMenu(player, 'Umpire')),
  screen('Result', fresh(panel('Result')), BATTLE, async (player) => {
    await fromMenu(player, 'Concede');
    await player.press(/^Concede as/);
  }),
  screen('Lesson', panel('Lesson'), HOME, async (player, game) => {
    await LESSONS.enter(player);
    await player.press(new RegExp(`^${game.name}`), player.page.getByRole('dialog'));
  }),
  screen('Against the computer', '.side-score h2 > .lucide-cpu', HOME, quickBattle('Easy computer')),
  screen('Deployed by hand', { deployment: 'by-hand' }, CUSTOM, customBattle('By hand', 'Hidden', 'Rolled for us')),
];

export const BATTLE_DIALOGS = [
  dialog('Share', BATTLE),
  dialog('Controls', BATTLE),
  screen('Menu', '[role="menu"]', BATTLE, pressing('More')),
  menuDialog('Standing answers', BATTLE),
  menuDialog('How the dice fell', BATTLE),
  freshDialog('Person or computer', (player) => fromMenu(player, 'Person or computer')),
  freshDialog('Concede', (player) => fromMenu(player, 'Concede')),
  screen('Take-back', fresh('[role="dialog"] .apology'), BATTLE, async (player) => {
    for (await player.look(); !(await player.page.getByRole('dialog').isVisible()); ) {
      if (await player.button(/^Redo/).isEnabled()) await player.press(/^Redo/);
      await takeHint(player);
      await player.press(/^Undo/);
    }
  }),
  screen('Real dice', '.real-dice', CUSTOM, async (player, game) => {
    await customBattle('Done for us', 'Open', 'Our own')(player, game);
    for (await player.look(); !(await player.page.locator('.real-dice').isVisible()); ) await takeHint(player);
  }),
];

/** Only a game with private decisions has it. */
export const CURTAIN = screen('Curtain', panel('Curtain'), CUSTOM, async (player, game) => {
  await customBattle('By hand', 'Hidden', 'Rolled for us')(player, game);
  for (await player.look(); !(await player.panel('Curtain').isVisible()); await player.look())
    await player.panel('Decision').locator('.answers button').first().click();
});

const WORK_LISTS = screen('Workshop', 'main.workshop-lists', HOME, pressing(/^Workshop/));
export const BUILDER = screen('Force builder', '.builder .pane', WORK_LISTS, async (player, game) => {
  await pickGame(player, game);
  await player.press('New force');
});
export const EDITOR = screen('Battlefield editor', panel('Tools'), WORK_LISTS, pressing('New battlefield'));
export const SCENARIO_EDITOR = screen('Scenario editor', panel('Scenario form'), WORK_LISTS, async (player, game) => {
  await pickGame(player, game);
  await player.press('New scenario');
});
const UNIT = screen('Unit editor', panel(' editor'), BUILDER, (player) =>
  player.press(/^New /, player.panel('Catalogue')),
);

export const BUILDERS = [
  UNIT,
  screen('Picker', fresh('.picker'), UNIT, (player) =>
    player.page.locator('.listed > .adder, .adders > .adder').first().click(),
  ),
];

export const WORKSHOP = [
  WORK_LISTS,
  screen('Share a work', 'body:has(.open-work) .share', EDITOR, pressing('Share')),
  dialog('From a spreadsheet', WORK_LISTS),
  dialog('Import a spreadsheet', WORK_LISTS, opening('Name,Cost,Shoot,Fight,Survive,Armour\nSapper,9,4,5,5,1')),
  dialog('Import a roster', WORK_LISTS, opening(JSON.stringify(yak([ganger('Ash', { equipment: items('Zapper') })])))),
  dialog('Import a map', WORK_LISTS, opening(JSON.stringify(vtt({ size: [16, 12], walls: [box(4, 2, 12, 8)] })))),
];
