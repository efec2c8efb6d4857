// Where the camera goes, through the same stores as the screen uses.
import { describe, expect, it, vi } from 'vitest';
import { computerBot } from '../../bots/computer';
import { SeededDice } from '../../dice/generator';
import { Game } from '../../engine/game';
import { setupFrom } from '../../kit/set-up/setups';
import { cubeOf, duel } from '../../rules/cubes/testing';
import { RULE_SETS } from '../../rules/registry';
import { giveAnswer } from '../battle/answering';
import { useBattle } from '../battle/battle';
import { useOpponent } from '../battle/computer';
import { replayTo } from '../battle/replay';
import { openBattle } from '../battle/wiring';
import { BATTLE_MARGINS, fitTable, stopFollowing, toggleFollowing, useViewpoint } from '../input/camera';
import { selectModel, useSelection } from '../input/selection';
import { anglesOf } from './angles';
import { Lens } from './lens';

vi.mock('../battle/autosave', () => ({ autosave: () => undefined }));

const battle = () => useBattle.getState().battle;
const framing = () => useViewpoint.getState().framing;

function isInFrame(id) {
  const lens = new Lens(anglesOf(framing(), battle().battlefield.size), {
    width: 1600,
    height: 900,
    margins: BATTLE_MARGINS,
  });
  const { at } = battle().pieces.find((piece) => piece.id === id).body;
  return lens.holds(lens.cameraAt(framing().focus), lens.stationOf(at));
}

/** A quick battle, played by the computer until it has made this many attacks on models. */
async function battleAfter(listing, attacks) {
  const rules = await listing.load();
  const [bot, dice] = [computerBot(rules, await listing.strategy(), 'easy'), new SeededDice(1)];
  const game = Game.begin(rules, setupFrom(rules, {}), 1);
  let made = 0;
  while (made < attacks || game.decision.choice.offers || game.decision.actors.length < 2) {
    const answer = bot(game.decision, dice);
    if (answer.actor && rules.pieces(game).some(({ id }) => id === answer.target)) made++;
    game.give({ answer });
  }
  openBattle(game);
}

describe('the camera', () => {
  it.each([RULE_SETS[0], RULE_SETS[2]])('frames attacker and victim at every attack in $id', async (listing) => {
    await battleAfter(listing, 2);
    const framed = battle().log.flatMap(({ line, narration: { cue } }) => {
      if (!cue?.actor || !cue.target) return [];
      replayTo(line);
      return [cue.actor, cue.target].filter((id) => battle().pieces.some((piece) => piece.id === id)).map(isInFrame);
    });
    expect(framed.length).toBeGreaterThan(1);
    expect(framed).not.toContain(false);
  });

  it('frames what the computer means to do, before it is done', async () => {
    await battleAfter(RULE_SETS[2], 0);
    const own = useSelection.getState().actor ?? battle().decision.actors[0];
    selectModel(own);
    const enemy = battle().pieces.find(({ id }) => !isInFrame(id) && !battle().decision.actors.includes(id)).id;
    useBattle.setState({ battle: { ...battle(), decision: undefined } });
    useOpponent.setState({ intention: { actor: enemy, preview: { title: 'Shoot', hits: [own] } } });
    expect([enemy, own].map(isInFrame)).toEqual([true, true]);
  });

  it('frames the victim of the attack that waits on the strip, however far off', async () => {
    const { setup, state } = duel({}, { cube: [8, 1] }, { alone: true }).match;
    openBattle(Game.begin(await RULE_SETS[0].load(), setup, 1, state));
    giveAnswer({ actor: 'ann', offer: 'move', cube: cubeOf([2, 2]) });
    expect(useSelection.getState().followUp?.answer.target).toBe('bob');
    expect(['ann', 'bob'].map(isInFrame)).toEqual([true, true]);
  });

  it('frames a blast that goes off far from whoever caused it', async () => {
    await battleAfter(RULE_SETS[2], 0);
    const { id, body } = battle().pieces.find((piece) => !isInFrame(piece.id));
    const template = { kind: 'sphere', centre: body.at, radius: 1.5 };
    const animation = { cue: { kind: 'template', actor: battle().decision.actors[0], template } };
    useBattle.setState({ battle: { ...battle(), decision: undefined, animation } });
    expect(isInFrame(id)).toBe(true);
  });

  it('shows the whole table while a position is set up', async () => {
    await battleAfter(RULE_SETS[2], 0);
    expect(framing().focus).toBeDefined();
    useBattle.setState({ battle: { ...battle(), decision: undefined, study: { isSettingUp: true } } });
    expect(framing().focus).toBeUndefined();
  });

  it('follows each model that is picked, until the player takes it or asks for the whole table', async () => {
    await battleAfter(RULE_SETS[2], 0);
    const { actors } = battle().decision;
    const framingsSeen = () => new Set(actors.map((id) => selectModel(id) ?? framing())).size;
    expect(actors.filter((id) => selectModel(id) ?? !isInFrame(id))).toEqual([]);
    expect(framingsSeen()).toBeGreaterThan(1);
    stopFollowing();
    expect(framingsSeen()).toBe(1);
    fitTable();
    expect([framingsSeen(), framing().focus]).toEqual([1, undefined]);
    toggleFollowing();
    expect(isInFrame(actors.at(-1))).toBe(true);
  });
});
