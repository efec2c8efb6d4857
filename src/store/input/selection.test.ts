// What is in hand, through the same stores as the screen uses.
import { describe, expect, it, vi } from 'vitest';
import { cubeHolding, floorCentre } from '../../battlefield/geometry/grid';
import { Game } from '../../engine/game';
import { setupFrom } from '../../kit/set-up/setups';
import { cubeOf, duel, trooper } from '../../rules/cubes/testing';
import { RULE_SETS } from '../../rules/registry';
import { giveAnswer } from '../battle/answering';
import { useBattle } from '../battle/battle';
import { pressPeek, releasePeek } from '../battle/peeking';
import { openBattle } from '../battle/wiring';
import { clickTable, hoverTable } from './gestures';
import { actionsOf } from './pointing';
import { accept, cancel, pressOffer, selectModel, toggleInGroup, useSelection } from './selection';

vi.mock('../battle/autosave', () => ({ autosave: () => undefined }));

const [cubes, orders, warbands] = await Promise.all(
  ['cubes', 'orders', 'warbands'].map((id) => RULE_SETS.find((each) => each.id === id).load()),
);
const battle = () => useBattle.getState().battle;
const inHand = () => useSelection.getState();
const press = (id) => pressOffer(actionsOf(battle().decision, inHand()).find(({ offer }) => offer.id === id));

function startBattle(rules, picks, topic) {
  const game = Game.begin(rules, setupFrom(rules, picks), 2);
  while (game.decision.choice.topic !== topic) game.give({ answer: game.decision.choice.suggested });
  openBattle(game);
  return game;
}

describe('a second attack on the same enemy', () => {
  function shoot(options) {
    const { setup, state } = duel({}, { armour: 5 }, options).match;
    const game = Game.begin(cubes, setup, 1, state);
    openBattle(game);
    clickTable({ piece: battle().pieces.find(({ id }) => id === 'bob') }, 'plain');
    accept();
    return () => game.inputs.map(({ answer }) => `${answer.actor} ${answer.offer}`);
  }

  it('waits on the strip for Space', () => {
    const answers = shoot();
    expect(inHand().followUp.answer).toMatchObject({ offer: 'blaze-away', target: 'bob' });
    accept();
    expect([answers(), inHand().followUp]).toEqual([['ann shoot', 'ann blaze-away'], undefined]);
  });

  it('waits again when that model’s next activation comes, but not for one that has had no target', () => {
    shoot({ alone: true });
    const waiting = {};
    for (let given = 0; given < 30 && battle().view.state.round < 3; given++) {
      const { choice } = battle().decision;
      const { actor, followUp } = inHand();
      if (choice.topic === 'turn') waiting[`${actor} ${battle().view.state.round}`] = followUp?.answer.target;
      const idle = battle()
        .decision.offers(actor)
        .find(({ picks, refusal }) => !picks && !refusal);
      giveAnswer(choice.suggested ?? { actor, offer: idle.id });
    }
    expect(waiting).toMatchObject({ 'bob 1': undefined, 'ann 2': 'bob' });
  });

  it('is like a first one after a move, if only one enemy can be attacked', () => {
    const afterMove = (b) => {
      const { setup, state } = duel({}, {}, { alone: true, b }).match;
      openBattle(Game.begin(cubes, setup, 1, state));
      giveAnswer({ actor: 'ann', offer: 'move', cube: cubeOf([3, 1]) });
      return inHand().followUp?.answer.target;
    };
    expect([afterMove({}), afterMove({ cal: trooper([3, 4]) })]).toEqual(['bob', undefined]);
  });

  it('costs no click of a player who moves instead', () => {
    const answers = shoot();
    clickTable({ floor: { cube: cubeOf([3, 1]), at: floorCentre(cubeOf([3, 1])) } }, 'plain');
    expect(answers()).toEqual(['ann shoot', 'ann move']);
  });
});

describe('groups', () => {
  it('a click takes the Troop, a second the model alone, and a third or a click on part of it the Troop again', () => {
    const [troop] = startBattle(warbands, {}, 'activate').decision.choice.groups;
    const after = (act) => {
      act(troop[1]);
      return inHand().group;
    };
    cancel();
    expect([selectModel, selectModel, selectModel].map(after)).toEqual([troop, undefined, troop]);
    toggleInGroup(troop[0]);
    expect([inHand().group, after(selectModel)]).toEqual([troop.slice(1), troop]);
  });

  it('a shifted click holds a formation on the strip, where one model gets a place of its own', () => {
    const game = startBattle(warbands, {}, 'activate');
    const [troop] = game.decision.choice.groups;
    const pieceOf = (id) => battle().pieces.find((piece) => piece.id === id);
    const start = pieceOf(troop[0]).body.at;
    const floorAt = (north) => {
      const at = { ...start, y: start.y + north * Math.sign(18 - start.y) };
      return { floor: { at, cube: cubeHolding(at) } };
    };
    selectModel(troop[0]);
    clickTable(floorAt(3), 'shifted');
    clickTable({ piece: pieceOf(troop[0]) }, 'plain');
    clickTable(floorAt(-2), 'plain');
    accept();
    expect(pieceOf(troop[0]).body.at.y).toBeCloseTo(floorAt(-2).floor.at.y, 1);
    expect(game.inputs.at(-1).answer.group).toEqual(troop);
  });

  it('Space does not end the activation while an action waits for its click', () => {
    const game = startBattle(warbands, {}, 'activate');
    const [troop] = game.decision.choice.groups;
    selectModel(troop[0]);
    giveAnswer({ offer: 'focus', actor: troop[0], group: troop });
    press('move');
    const given = game.inputs.length;
    accept();
    expect([game.decision.choice.suggested.offer, game.inputs.length]).toEqual(['end', given]);
  });
});

it('a hidden trooper is in hand only while its owner peeks', () => {
  const hiders = orders.catalogue.forces.flatMap(({ id: force }) => {
    const players = { a: { force }, b: { force } };
    const { decision } = startBattle(
      orders,
      { secrets: 'hidden', size: 'full', terms: { 'hidden-deployment': 'on' }, players },
      'order',
    );
    const hidden = decision.actors.find((id) => decision.view.state.models[id].status === 'hidden');
    if (!hidden) return [];
    const actors = [
      () => selectModel(hidden),
      () => pressPeek(0),
      () => selectModel(hidden),
      () => releasePeek(1000),
    ].map((act) => {
      act();
      return inHand().actor === hidden;
    });
    expect(actors).toEqual([false, false, true, false]);
    return [force];
  });
  expect(hiders).not.toEqual([]);
});

describe('hovering', () => {
  it('moving about on one model, or off the table, shows nothing new', () => {
    startBattle(warbands, {}, 'activate');
    const [first, second] = battle().pieces;
    const on = (piece, east) => ({
      piece,
      floor: { cube: piece.cube, at: { ...piece.body.at, x: piece.body.at.x + east } },
    });
    const shown = [];
    const stop = useSelection.subscribe(({ hover }) => shown.push(hover?.pointed.piece.id));
    for (const pointed of [
      undefined,
      on(first, 0),
      on(first, 0.2),
      on(second, 0),
      on(second, 0.1),
      undefined,
      undefined,
    ])
      hoverTable(pointed);
    stop();
    expect(shown).toEqual([first.id, second.id, undefined]);
  });

  it('a hovered move shows its route at once, and who sees it once the pointer rests', () => {
    vi.useFakeTimers();
    const [actor] = startBattle(orders, {}, 'order').decision.actors;
    const [end] = battle().decision.pointsFor({ offer: 'move', actor });
    selectModel(actor);
    for (const at of [battle().pieces.find(({ id }) => id === actor).body.at, end])
      hoverTable({ floor: { at, cube: cubeHolding(at) } });
    const { answer, preview: glance } = inHand().hover;
    expect([glance.paths.map(({ tone }) => tone), glance.threats]).toEqual([['plain'], undefined]);
    expect(glance.ghosts[0].body.at).toEqual(glance.paths[0].points.at(-1));
    vi.runAllTimers();
    vi.useRealTimers();
    expect(inHand().hover.answer).toBe(answer);
    expect(inHand().hover.preview).toEqual(orders.preview(battle().decision.view, battle().decision.choice, answer));
    expect(inHand().hover.preview.threats).toBeDefined();
  });
});
