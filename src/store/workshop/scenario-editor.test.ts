import 'fake-indexeddb/auto';
import { describe, expect, it, vi } from 'vitest';
import { randomBot } from '../../bots/random';
import { SeededDice } from '../../dice/generator';
import { Game } from '../../engine/game';
import { positionOf } from '../../engine/history';
import { workLink } from '../../files/links/sharing';
import { openDraft, openText } from '../../files/open';
import { faultsInDraft } from '../../files/read-scenario';
import { blankScenario } from '../../kit/scenarios/starts';
import { setupFrom } from '../../kit/set-up/setups';
import { RULE_SETS } from '../../rules/registry';
import { crewChoiceOf } from '../lobby/crews';
import { useLobby } from '../lobby/lobby';
import { useNotices } from '../notices';
import { savedWorks, useSavedWorks } from '../storage/saved-works';
import { receiveScenario, savePosition } from './receive-scenario';
import { amendScenario } from './scenario-editor';
import { previewOf } from './scenario-preview';
import { receive, undoWork, useWorkshop } from './workshop';

vi.stubGlobal('navigator', {});

const games = await Promise.all(RULE_SETS.map((listing) => listing.load()));

describe.each(games)('$id', (rules) => {
  const blank = blankScenario(rules, { id: 'new', name: `Raid in ${rules.id}` });
  const workOf = (scenario) => ({ kind: 'scenario', rules, scenario });
  const { battlefield } = setupFrom(rules, {});
  const unplaced = { kind: 'destroy', id: 'pump', name: 'Pump', points: 3, places: [] };

  it('a half-written scenario is stored, opens again, and says what it lacks', async () => {
    receive(workOf(blank));
    amendScenario({ objectives: [unplaced] });
    const { scenario } = useWorkshop.getState().openWork;
    await savedWorks.sync();
    const { text } = await savedWorks.load(scenario.id);
    expect((await openDraft(text)).scenario).toEqual(scenario);
    await expect(openText(text)).rejects.toThrow('The objective "Pump" has no place on the table.');
    undoWork();
    expect(useWorkshop.getState().openWork.scenario.objectives).toEqual(blank.objectives);
  });

  it('a change that no file could hold is refused with the limit', () => {
    receive(workOf(blank));
    amendScenario({ sides: { a: { zone: Array(9).fill({ kind: 'heights' }) } } });
    expect(useWorkshop.getState().openWork.scenario.sides).toBeUndefined();
    expect(useNotices.getState().notices.at(-1).text).toContain('limit of 8 shapes');
  });

  it('a link sets a finished scenario up in Custom battle, and takes an unfinished one to the editor', async () => {
    const arrive = async (scenario) => {
      useLobby.setState({ screen: 'home' });
      await receiveScenario(await openDraft(workLink('https://example.test/', workOf(scenario))));
      return useLobby.getState();
    };
    const { screen, picks, rules: onShow } = await arrive({ ...blank, rounds: 2 });
    expect([screen, onShow.id, savedWorks.find(picks.players.a.mission).work.scenario.rounds]).toEqual([
      'custom',
      rules.id,
      2,
    ]);
    expect((await arrive({ ...blank, objectives: [unplaced] })).screen).toBe('workshop');
  });

  it('a scenario that mixes stops doing so when it is given sides', () => {
    receive(workOf({ ...blank, mixes: true }));
    amendScenario({ sides: { a: { role: 'Raider' } } });
    expect(faultsInDraft(rules, useWorkshop.getState().openWork.scenario)).toEqual([]);
  });

  it('a position is stored as a scenario that opens again, and shows its models in the editor', async () => {
    const game = Game.begin(rules, setupFrom(rules, {}), 1);
    for (const dice = new SeededDice(1); game.inputs.length < 8; )
      game.give({ answer: randomBot(game.decision, dice) });
    const { setup, start: state } = positionOf(game.history());
    savePosition(rules, { setup, state });
    const { text } = useSavedWorks.getState().entries.find(({ work }) => work.rules === rules && work.scenario.start);
    const { scenario } = await openText(text);
    const places = ({ pieces }) => pieces.map(({ id, body }) => [id, body.at]);
    const changed = { ...scenario, objectives: [{ ...unplaced, places: [{ kind: 'spot', at: [0.5, 0.5] }] }] };
    for (const each of [scenario, changed])
      expect(places(previewOf(rules, each, battlefield))).toEqual(places({ pieces: rules.pieces({ setup, state }) }));
    expect(useNotices.getState().notices.at(-1).action.label).toBe('Open in the editor');
  });

  it('the table shows every shipped scenario, with a caption for each objective that has a place', () => {
    for (const scenario of rules.catalogue.scenarios) {
      const { captions } = previewOf(rules, scenario, scenario.battlefield ?? battlefield);
      for (const { name } of scenario.objectives.filter(({ kind }) => kind !== 'kill' && kind !== 'hunt'))
        expect(
          captions
            .map(({ text }) => text)
            .join()
            .toLowerCase(),
          scenario.id,
        ).toContain(name.toLowerCase());
    }
  });

  it('the table shows a draft that contradicts itself', () => {
    const zone = [{ kind: 'square', at: [0, 0], size: 6 }];
    const draft = {
      ...blank,
      sides: {
        a: { role: 'Raider', zone, mission: 'none', reinforcements: [{ round: 20, count: 50, zone }] },
        b: { zone: [{ kind: 'zone', of: 'own' }] },
      },
      objectives: [unplaced, unplaced, { kind: 'hold', id: 'h', name: 'Hill', points: 1, only: 'nobody' }],
    };
    expect(faultsInDraft(rules, draft)).not.toEqual([]);
    const { zones, captions } = previewOf(rules, draft, battlefield);
    expect(zones.map(({ area }) => [area.east - area.west, area.north - area.south])).toEqual([
      [6, 6],
      [6, 6],
    ]);
    expect(captions.map(({ text }) => text)).toEqual(['Raider', 'Arrive in round 20']);
  });

  it('the crew picker starts from the list itself, and forgets picks made for another limit', () => {
    for (const force of rules.catalogue.forces)
      for (const { id: size } of rules.catalogue.sizes) {
        const { pool, usual, checksum } = crewChoiceOf(rules, force, setupFrom(rules, { size }), { side: 'a' });
        expect(usual.reduce((sum, pick) => sum + pool[pick].cost, 0)).toBe(
          rules.catalogue.muster(force, size, 'a').cost,
        );
        const pickedUnder = (points) =>
          crewChoiceOf(rules, force, setupFrom(rules, { size, points }), {
            side: 'a',
            picked: { checksum, picks: [0] },
          }).picked;
        expect([pickedUnder(undefined), pickedUnder(30)]).toEqual([[0], undefined]);
      }
  });
});
