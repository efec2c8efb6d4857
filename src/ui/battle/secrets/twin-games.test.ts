// Two games that differ only in a secret get the same gestures, and the covered screen must not tell them apart.
import { describe, expect, it, vi } from 'vitest';
import { stepFrom } from '../../../battlefield/geometry/arcs';
import { cubeHolding } from '../../../battlefield/geometry/grid';
import { SeededDice } from '../../../dice/generator';
import { promptOf } from '../../../display/narration';
import { applyPatch } from '../../../engine/facts';
import { Game } from '../../../engine/game';
import { setupFrom } from '../../../kit/set-up/setups';
import { RULE_SETS } from '../../../rules/registry';
import { useBattle } from '../../../store/battle/battle';
import { pressPeek, releasePeek } from '../../../store/battle/peeking';
import { closeBattle, openBattle } from '../../../store/battle/wiring';
import { lookAt, stopFollowing, toggleFollowing, useViewpoint } from '../../../store/input/camera';
import { cycleCursor, useCursor } from '../../../store/input/cursor';
import { backOut, clickTable, hoverTable, turnModel } from '../../../store/input/gestures';
import { actionsOf } from '../../../store/input/pointing';
import { toggleRuler, useRuler } from '../../../store/input/ruler';
import {
  accept,
  currentPointer,
  pressOffer,
  selectModel,
  selectNextModel,
  setRow,
  useSelection,
} from '../../../store/input/selection';
import { chosenId, toggleEyes, useSighting } from '../../../store/input/sighting';
import { useNotices } from '../../../store/notices';
import { buttonsOf } from '../decision/buttons';
import { guidanceFor } from '../decision/guidance';

vi.mock('../../../store/battle/autosave', () => ({ autosave: () => undefined }));

const [cubes, orders] = await Promise.all(
  ['cubes', 'orders'].map((id) => RULE_SETS.find((each) => each.id === id).load()),
);
const battle = () => useBattle.getState().battle;
const inHand = () => useSelection.getState();
const notices = () => useNotices.getState().notices.map(({ text }) => text);
const pieceOf = (id) => battle().pieces.find((piece) => piece.id === id);
const floorAt = (at) => ({ floor: { at, cube: cubeHolding(at) } });
const ahead = (id, inches) => floorAt(stepFrom(pieceOf(id).body.at, pieceOf(id).body.facing + 180, inches));

/** All that the panels, the overlays and the camera are drawn from. */
function screen() {
  const { rules, decision, battlefield: _battlefield, view, ...shown } = battle();
  const { draft, armed } = inHand();
  const floors = currentPointer()?.actionsOn('floor') ?? [];
  return JSON.stringify({
    ...shown,
    state: view.state,
    choice: decision?.choice,
    known: decision?.view.state,
    prompt: decision && promptOf(rules, decision),
    guidance: guidanceFor(battle(), inHand()),
    buttons: decision && buttonsOf(decision, inHand()),
    reach: armed && floors.map(({ answer }) => rules.areas?.(decision.view, decision.choice, answer)),
    strip: draft && [decision.rows(draft.answer), decision.judge(draft.answer)],
    card: chosenId() && rules.card(view, chosenId()),
    tools: [useSelection, useRuler, useSighting, useViewpoint, useCursor, useNotices].map((store) => store.getState()),
  });
}

function stateAt(rules, picks, topic, side) {
  const setup = setupFrom(rules, { ...picks, secrets: 'hidden' });
  const game = Game.begin(rules, setup, 3);
  while (game.decision.choice.topic !== topic || game.decision.choice.side !== side) {
    const { suggested } = game.decision.choice;
    const answer = suggested ?? { offer: game.decision.offers().find(({ declines }) => declines).id };
    if (game.give({ answer })) return { setup, state: applyPatch(game.state, { turn: { side } }) };
  }
  return { setup, state: game.state };
}

function startBattle(rules, { setup, state }, patch = {}) {
  closeBattle();
  useNotices.setState({ notices: [] });
  const game = Game.begin(rules, { ...setup }, 5, applyPatch(state, patch));
  openBattle(game);
  return game;
}

const ferry = stateAt(
  orders,
  { players: { a: { force: 'night-ferry' }, b: { force: 'harbour-watch' } }, terms: { 'hidden-deployment': 'on' } },
  'order',
  'a',
);
const own = Object.values(ferry.state.models).filter(({ side }) => side === 'a');
const [mine, decoy] = ['mine', 'decoy'].map((kind) => own.find((model) => model.kind === kind));
const lookout = ferry.state.models[mine.owner];
const hidden = own.find(({ status }) => status === 'hidden');
const figures = own.filter(({ marker }) => !marker);

/** Two markers trade what they are, and keep their ids, their places, and the numbers that follow from those places. */
function traded(one, other) {
  const idOf = (id) => (id === one.id ? other.id : id === other.id ? one.id : id);
  const models = own.map((model) => {
    const { id, at, facing, markerNumber } = ferry.state.models[idOf(model.id)];
    return [id, { ...model, id, at, facing, markerNumber, owner: idOf(model.owner) }];
  });
  const { turn, sides } = ferry.state;
  return {
    models: Object.fromEntries(models),
    turn: { own: turn.own.map(idOf) },
    sides: { a: { lieutenant: idOf(sides.a.lieutenant) } },
  };
}

const cards = stateAt(cubes, {}, 'turn', 'a');
const hands = (a, b) => ({ sides: { a: { hand: a }, b: { hand: b } } });

const TWINS = [
  ['which marker is the mine', orders, ferry, {}, traded(mine, lookout)],
  ['which marker is the decoy', orders, ferry, {}, traded(decoy, lookout)],
  ['where a trooper hides', orders, ferry, {}, { models: { [hidden.id]: { at: stepFrom(figures[0].at, 90, 1.5) } } }],
  ['whether a hidden trooper has an Order', orders, ferry, { turn: { pool: 0 } }, { turn: { pool: 0, own: [] } }],
  ['who leads', orders, ferry, ...figures.slice(0, 2).map(({ id }) => ({ sides: { a: { lieutenant: id } } }))],
  [
    'the cards in hand',
    cubes,
    cards,
    hands(['dash', 'nerve', 'distract', 'steady'], ['duck', 'ferocity']),
    hands(['duck', 'duck', 'ferocity', 'weak-spot'], ['dash', 'steady']),
  ],
];

/** A gesture that depends only on the dice and on what the covered screen shows. */
function gesture(dice) {
  const any = (things) => things[dice.roll(Math.max(1, things.length)) - 1];
  const { pieces, decision } = battle();
  const piece = any(dice.roll(3) > 1 ? pieces.filter(({ side }) => side === decision.choice.side) : pieces);
  const from = pieceOf(inHand().actor) ?? piece;
  const floor = floorAt(stepFrom(from.body.at, dice.roll(360), dice.roll(7)));
  const button = any(buttonsOf(decision, inHand()).filter(({ offer }) => !offer.declines));
  const row = any(inHand().draft ? decision.rows(inHand().draft.answer) : []);
  const option = any(row?.options ?? []);
  any([
    () => hoverTable(floor),
    () => hoverTable({ piece }),
    () => clickTable({ piece }, 'plain'),
    () => clickTable({ piece }, 'plain'),
    () => clickTable({ piece }, 'shifted'),
    () => clickTable(floor, 'shifted'),
    () => clickTable(floor, 'plain'),
    () => button && pressOffer(button),
    () => option && setRow(row.id, option.id),
    () => cycleCursor(1),
    () => turnModel(1),
    () => [pressPeek(0), releasePeek(1000)],
    any([toggleRuler, toggleEyes, toggleFollowing]),
    selectNextModel,
    backOut,
    backOut,
    accept,
  ])();
}

function screensOf(rules, moment, patch, seed) {
  const dice = new SeededDice(seed);
  startBattle(rules, moment, patch);
  const screens = [screen()];
  while (screens.length < 40 && battle().decision) {
    gesture(dice);
    screens.push(screen());
  }
  return screens;
}

describe('secrets: the covered screen does not tell', () => {
  it.each(TWINS)('%s', (_, rules, moment, one, other) => {
    expect(applyPatch(moment.state, one)).not.toEqual(applyPatch(moment.state, other));
    const seen = new Set();
    for (let seed = 1; seed <= 4; seed++) {
      const [first, second] = [one, other].map((patch) => screensOf(rules, moment, patch, seed));
      const at = first.findIndex((each, step) => each !== second[step]);
      if (at >= 0) expect(JSON.parse(second[at] ?? '{}'), `seed ${seed}, step ${at}`).toEqual(JSON.parse(first[at]));
      expect(second.length).toBe(first.length);
      for (const each of first) seen.add(each);
    }
    expect(seen.size).toBeGreaterThan(30);
  });

  it.each([mine, decoy])('a $kind from a trooper, when each is given a move and Space is pressed', (other) => {
    const screens = [{}, traded(other, lookout)].map((patch) => {
      startBattle(orders, ferry, patch);
      selectModel(lookout.id);
      clickTable(ahead(lookout.id, 1), 'plain');
      accept();
      expect([inHand().draft.answer.offer, notices()]).toEqual(['move', [expect.stringContaining('Peek with C')]]);
      return JSON.parse(screen());
    });
    expect(screens[1]).toEqual(screens[0]);
    selectModel(figures[0].id);
    expect(notices()).toEqual([]);
  });

  it('what a peek looked at, once it has ended', () => {
    startBattle(orders, ferry);
    selectModel(figures[0].id);
    const [untouched, { framing }] = [screen(), useViewpoint.getState()];
    pressPeek(0);
    selectModel(hidden.id);
    lookAt(pieceOf(hidden.id));
    toggleEyes();
    cycleCursor(1);
    toggleRuler();
    clickTable({ piece: pieceOf(hidden.id) }, 'plain');
    expect([useRuler.getState().from.at, useSighting.getState().eyesOf.id]).toEqual([hidden.at, hidden.id]);
    expect(useViewpoint.getState().framing.focus).not.toEqual(framing.focus);
    releasePeek(1000);
    expect(JSON.parse(screen())).toEqual(JSON.parse(untouched));
  });

  it('where the camera was dragged during a peek, since the table is framed afresh', () => {
    startBattle(orders, ferry);
    const reframes = [() => undefined, stopFollowing].map((drag) => {
      const { framing } = useViewpoint.getState();
      pressPeek(0);
      drag();
      releasePeek(1000);
      return useViewpoint.getState().framing !== framing;
    });
    expect(reframes).toEqual([false, true]);
  });

  it('that a move was drafted for a marker during a peek', () => {
    startBattle(orders, ferry);
    selectModel(lookout.id);
    const untouched = screen();
    pressPeek(0);
    clickTable(ahead(lookout.id, 1), 'shifted');
    expect(inHand().draft.answer.actor).toBe(lookout.id);
    releasePeek(1000);
    expect(JSON.parse(screen())).toEqual(JSON.parse(untouched));
  });
});

describe('secrets: playing while covered', () => {
  it('a marker’s move waits on the strip for a peek, in which a trooper goes and a mine stays put', () => {
    const outcomes = [lookout, mine].map(({ id, at }) => {
      const game = startBattle(orders, ferry);
      selectModel(id);
      clickTable(ahead(id, 1), 'plain');
      accept();
      const isAsked = game.inputs.length === 0 && inHand().draft.answer.offer === 'move';
      pressPeek(0);
      accept();
      releasePeek(1000);
      return [isAsked, pieceOf(id).body.at.y !== at.y, notices()];
    });
    expect(outcomes).toEqual([
      [true, true, []],
      [true, false, []],
    ]);
  });

  it('a card picked during a peek is not shown afterwards, but is played, unless the attack is put away', () => {
    const played = [false, true].map((isPutAway) => {
      const game = startBattle(cubes, cards, hands(['steady'], []));
      const { decision } = battle();
      const [shot] = decision.actors.flatMap((actor) =>
        actionsOf(decision, { actor })
          .filter(({ offer }) => offer.id === 'shoot' && !offer.refusal)
          .map(({ offer }) => ({ actor, target: offer.targets.find(({ refusal }) => !refusal).model })),
      );
      const aim = () => clickTable({ piece: pieceOf(shot.target) }, 'plain');
      selectModel(shot.actor);
      aim();
      const untouched = [inHand().draft.preview, { ...inHand().draft.answer.rows }];
      pressPeek(0);
      setRow('card', 'steady');
      releasePeek(1000);
      expect([inHand().draft.preview, { ...inHand().draft.answer.rows }]).toEqual(untouched);
      if (isPutAway) for (const act of [backOut, aim]) act();
      accept();
      return game.inputs[0].answer.rows.card;
    });
    expect(played).toEqual(['steady', undefined]);
  });
});
