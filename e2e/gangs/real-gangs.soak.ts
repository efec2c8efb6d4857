import { existsSync, readFileSync } from 'node:fs';
import { Game } from '../../src/engine/game';
import { imported } from '../../src/files/rosters/testing/files';
import { setupFrom } from '../../src/kit/set-up/setups';
import { gangs } from '../../src/rules/gangs';
import { expect, openPosition, test } from '../fixtures';
import { plainAnswer } from './tactics';

const REAL = '../shared/rosters';
const MOST_ANSWERS = 1500;

const gangIn = async (letter) => (await imported(readFileSync(`${REAL}/gangs-yaktribe-${letter}.json`, 'utf8'))).force;

test('two players’ own gangs are clicked through a battle to its result', async ({ player }) => {
  test.skip(!existsSync(REAL), '../shared/rosters is not there');
  const setup = setupFrom(gangs, { size: 'full', battlefield: 'rust-spires' });
  const players = {
    a: { ...setup.players.a, force: await gangIn('a') },
    b: { ...setup.players.b, force: await gangIn('b') },
  };
  let seen = await openPosition(player, Game.begin(gangs, { ...setup, players }, 1));
  let answers = 0;
  for (; seen.decision; seen = await player.look()) {
    expect(answers++).toBeLessThan(MOST_ANSWERS);
    await player.answer(plainAnswer(seen));
  }
  await expect(player.panel('Result')).toContainText(seen.state.result.reason);
  console.log(`Real gangs: ${seen.state.round} rounds, ${answers} answers. ${seen.state.result.reason}`);
});
