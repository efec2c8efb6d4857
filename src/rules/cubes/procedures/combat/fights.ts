import { bearing } from '../../../../battlefield/geometry/grid';
import type { Answer } from '../../../../engine/choices';
import type { Modifier } from '../../../../engine/facts';
import type { Procedure } from '../../../../engine/procedure';
import { when } from '../../../../kit/modifiers';
import { offerOf } from '../../../../kit/questions';
import { diceFrom } from '../../queries/abilities';
import { ACTIONS } from '../../queries/actions';
import { BASE_DICE, doubles, type Scores, surviveTest, type Test, umpireDice, withCard } from '../../queries/dice';
import { wipeOut } from '../../queries/missions';
import {
  abilitiesOf,
  canFight,
  enemiesIn,
  forbiddenBy,
  friendsBeside,
  isOnTable,
  isVehicle,
  modelOf,
  standsAlone,
  unitOf,
} from '../../queries/models';
import { veteranDie } from '../../queries/veterans';
import { fightWeapons, type Weapon } from '../../queries/weapons';
import type { ActionId, Model, View } from '../../state';
import { onModel, record } from '../../state/record';
import { playChosenCard } from '../cards';
import { malfunctions, rollTest } from '../dice';
import { endWith } from '../missions';
import { choose, type Question } from '../questions';
import { askFreeAction, takeFreeAction } from '../turns/free-actions';
import { spendVeteranDie } from '../veterans';
import { damageEffects } from './damage';
import { isAskedFor, offerCard, splitOffer, withCardOffer } from './defence';
import { applyEffects, type Effect, traitEffects } from './effects';
import { questionOdds } from './question-odds';

export type FightStance = 'fight' | 'survive';

/** A Fight as it is declared. */
export interface Melee {
  attacker: Model;
  defender: Model;
  charges: boolean;
  /** Holds the attacker's card. */
  answer: Answer;
}

export function foesIn(view: View, model: Model, cube = model.cube): Model[] {
  return enemiesIn(view, cube, model.side).filter((foe) => standsAlone(view, foe));
}

export function meleeTest(view: View, model: Model, stance: FightStance, extra: Modifier[] = []): Test {
  const modifiers = [
    ...extra,
    ...when(friendsBeside(view, model).length > 0, 'friend-in-cube', 1),
    ...when(model.aggression === 'pinned', 'pinned', -1),
    ...when(model.aggression === 'suppressed', 'suppressed', -2),
  ];
  const need = unitOf(view, model).fight;
  if (stance === 'survive' || need === null) return surviveTest(view, model, 'fight', modifiers);
  modifiers.push(
    ...when(model.aggression === 'enraged', 'enraged', 1),
    ...when(model.injuries > 0 && !isVehicle(view, model), 'injured', -1),
    ...diceFrom(abilitiesOf(view, model), 'fight'),
    ...umpireDice(view, model.side),
  );
  return { label: 'Fight', rule: 'fight', side: model.side, model: model.id, base: BASE_DICE, need, modifiers };
}

export function attackerTest(view: View, { attacker, charges, answer }: Melee): Test {
  return withCard(
    meleeTest(view, attacker, 'fight', [...when(charges, 'charge', 2), ...veteranDie(view, attacker, answer)]),
    'ferocity',
    answer.rows?.card === 'ferocity',
  );
}

export function cardFor(stance: FightStance): 'ferocity' | 'duck' {
  return stance === 'fight' ? 'ferocity' : 'duck';
}

export function weakSpotAp(answer: Answer): number {
  return answer.rows?.card === 'weak-spot' ? 1 : 0;
}

/** The stances open to a defender, the one it is better at first. */
export function stancesOf(view: View, model: Model): { id: FightStance; label: string }[] {
  const { fight, survive } = unitOf(view, model);
  const surviving = { id: 'survive', label: `Survive ${survive}+` } as const;
  if (fight === null || !canFight(view, model)) return [surviving];
  const fighting = { id: 'fight', label: `Fight ${fight}+` } as const;
  return fight <= survive ? [fighting, surviving] : [surviving, fighting];
}

/** `extraAp` is from a card. */
export function strikeEffects(attacker: string, weapon: Weapon | undefined, scores: Scores, extraAp = 0): Effect[] {
  const [attack, defence] = scores;
  const { ap = 0, traits = [] } = weapon ?? {};
  return [...damageEffects(scores, ap + extraAp), ...traitEffects(traits, { attacker, attack, defence })];
}

function* strike(game: View, winner: string, victim: string, scores: Scores, extraAp = 0): Procedure {
  const model = modelOf(game, winner);
  const weapons = fightWeapons(game, model);
  const offers = weapons.map(({ id, name, ap }) => ({ id, label: name, note: `AP ${ap}` }));
  const picked =
    weapons.length > 0 ? yield* choose({ side: model.side, topic: 'fight-weapon', model: winner }, offers) : undefined;
  const weapon = weapons.find(({ id }) => id === picked);
  yield* applyEffects(game, victim, strikeEffects(winner, weapon, scores, extraAp));
}

function* followUp(game: View, id: string, stance: FightStance, barred: ActionId | undefined): Procedure {
  const model = modelOf(game, id);
  const earned = game.state.activation?.earned ?? [];
  const wanted: ActionId[] = stance === 'fight' ? ['fight', 'move'] : ['move'];
  const only = wanted.filter(
    (action) => action !== barred && !earned.some((had) => had.model === id && had.action === action),
  );
  if (!isOnTable(model)) return;
  const question: Question = {
    side: model.side,
    topic: stance === 'fight' ? 'follow-up' : 'slip-away',
    model: id,
    actors: [id],
    only,
  };
  const answer = yield* askFreeAction(game, question);
  const action = answer && ACTIONS.get(answer.offer).counts;
  if (!answer || !action) return;
  const patch = { activation: { earned: [...earned, { model: id, action }] } };
  yield* record({ name: 'follows-up', rule: 'fight-free-action', model: id, patch });
  yield* takeFreeAction(game, question, answer);
}

/** The stance, and whether its card is played. */
function* chooseDefence(game: View, melee: Melee): Procedure<[FightStance, boolean]> {
  const { defender: foe, charges } = melee;
  const [attacker, defender] = [melee.attacker.id, foe.id];
  const pacifism = forbiddenBy(game, foe, 'fight');
  if (pacifism) yield* record({ name: 'must-survive', rule: pacifism.id, model: defender });
  const stances = stancesOf(game, foe);
  const odds = questionOdds().fight(game, melee, (card) => isAskedFor(game, foe, card));
  const thing = charges ? 'charges' : 'attacks';
  const taken = yield* choose(
    { side: foe.side, topic: 'stance', model: defender, target: attacker, thing, once: 'defence', odds },
    stances.length > 1
      ? stances.flatMap((each) => [each, ...withCardOffer(game, foe, each, cardFor(each.id))])
      : stances,
  );
  const { plain, hasCard } = splitOffer(taken);
  const stance = plain === 'fight' ? 'fight' : 'survive';
  const promised = new Set(hasCard ? [defender] : []);
  return [stance, yield* offerCard(game, defender, cardFor(stance), { promised, odds: () => odds })];
}

/** `freeAs` is the free action that this Fight is part of, which it cannot earn the attacker again. */
export function* fight(game: View, melee: Melee, freeAs?: ActionId): Procedure {
  const { attacker: model, charges, answer } = melee;
  const [attacker, defender] = [model.id, melee.defender.id];
  if (yield* malfunctions(game, attacker, 'weapons')) return;
  const patch = isVehicle(game, model)
    ? undefined
    : onModel(attacker, { facing: bearing(model.at, melee.defender.at) });
  yield* record({ name: charges ? 'charges' : 'fights', rule: 'fight', model: attacker, target: defender, patch });
  yield* playChosenCard(game, attacker, answer);
  yield* spendVeteranDie(game, model, answer);
  const [stance, isBoosted] = yield* chooseDefence(game, melee);
  const attack = yield* rollTest(game, attackerTest(game, melee));
  const defence = yield* rollTest(game, defenderTest(game, melee.defender, stance, isBoosted));
  if (attack > defence) yield* strike(game, attacker, defender, [attack, defence], weakSpotAp(answer));
  else if (defence > attack && stance === 'fight') yield* strike(game, defender, attacker, [defence, attack]);
  else yield* record({ name: 'holds-off', rule: 'fight', model: defender, target: attacker });
  yield* endWith(game, wipeOut(game));
  if (doubles(attack, defence)) yield* followUp(game, attacker, 'fight', freeAs);
  if (doubles(defence, attack)) yield* followUp(game, defender, stance, undefined);
}

export function breakAwayTest(view: View, model: Model, answer: Answer): Test {
  return withCard(meleeTest(view, model, 'survive'), 'duck', answer.rows?.card === 'duck');
}

export function opposersOf(view: View, model: Model): Model[] {
  return foesIn(view, model).filter((foe) => canFight(view, foe));
}

/** The roll to get out of an enemy's cube. True unless the enemy doubled it. */
export function* rollBreakAway(game: View, id: string, answer: Answer): Procedure<boolean> {
  const opposers = opposersOf(game, modelOf(game, id));
  const [first] = opposers;
  if (!first) return true;
  yield* playChosenCard(game, id, answer);
  const once = 'opposing';
  const fierce =
    opposers.length > 1 ? opposers.flatMap((each) => withCardOffer(game, each, offerOf(each), 'ferocity')) : [];
  const { plain: foe, hasCard } = splitOffer(
    yield* choose({ side: first.side, topic: 'opposer', target: id, once }, [...opposers.map(offerOf), ...fierce]),
  );
  yield* record({ name: 'breaks-away', rule: 'break-away', model: id, target: foe });
  const isFierce = yield* offerCard(game, foe, 'ferocity', {
    once,
    promised: new Set(hasCard ? [foe] : []),
    odds: () => questionOdds().breakAway(game, modelOf(game, id), modelOf(game, foe), answer),
  });
  const defence = yield* rollTest(game, breakAwayTest(game, modelOf(game, id), answer));
  const attack = yield* rollTest(game, defenderTest(game, modelOf(game, foe), 'fight', isFierce));
  if (attack > defence) yield* strike(game, foe, id, [attack, defence]);
  else yield* record({ name: 'breaks-free', rule: 'break-away', model: id });
  if (doubles(attack, defence) && isOnTable(modelOf(game, id)))
    yield* record({ name: 'is-held', rule: 'break-away', model: id, target: foe });
  return !doubles(attack, defence);
}

export function defenderTest(view: View, foe: Model, stance: FightStance, hasCard: boolean): Test {
  return withCard(meleeTest(view, foe, stance), cardFor(stance), hasCard);
}
