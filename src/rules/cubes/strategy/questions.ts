// The choices in which no model takes an action.

import { cubeDistance } from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import type { Answer, Choice } from '../../../engine/choices';
import type { SideId } from '../../../engine/sides';
import { type AnyQuestion, always, type Evaluation, gaining, noChange, type OpenOffer } from '../../../kit/strategy';
import type { Topic } from '../display/wording';
import { DECK } from '../procedures/cards';
import { splitOffer } from '../procedures/combat/defence';
import { itemsAt } from '../procedures/items';
import { commandOf } from '../procedures/turns/command';
import { NEXT_STEP, TEST_ALL } from '../procedures/turns/overwatch';
import { isOnRow } from '../queries/missions';
import { isCoverCube, modelOf, unitOf } from '../queries/models';
import type { CardId, ItemKind, View } from '../state';
import { combatantFor, enemiesOf, fractionOf } from './combatants';
import { fightLosses } from './fights';
import { hasPlacesToGo, wayOutOf } from './missions';
import { blowShare } from './threat';
import { cardCost } from './worth';

/** What one more die saves or wins, as a share of a model's worth. */
const ONE_DIE = 0.08;
/** Distract takes no activation, so it goes before whatever else the Turn holds. */
const FIRST = 40;
const ITEMS: Record<ItemKind, number> = {
  intel: 4,
  'frag-grenade': 2,
  'medi-pack': 1.2,
  'ap-ammo': 1,
  ammo: 1,
  'smoke-grenade': 0.5,
};

function cardWorth(view: View, side: SideId, card: CardId | null | undefined): number {
  const worths: Record<CardId, number> = {
    distract: 3,
    dash: hasPlacesToGo(view, side) ? 2.5 : 1.5,
    duck: 1.4,
    'weak-spot': 1.6,
    nerve: 1.3,
    steady: 0.2 + 1.3 * fractionOf(view, side, ({ guns }) => guns.length > 0),
    ferocity: 0.4 + 1.3 * fractionOf(view, side, ({ isBrawler }) => isBrawler),
  };
  return card ? worths[card] : 0;
}

/** Keeps the best of the cards drawn. */
function keepBestCards(view: View, { side }: Choice, { bare }: OpenOffer): Answer[] {
  const cards = view.state.sides[side].drawn.map((card, index) => ({ index, worth: cardWorth(view, side, card) }));
  const [, most] = commandOf(view, side);
  const rows = cards
    .sort((a, b) => b.worth - a.worth)
    .map(({ index }, rank) => [`keep-${index}`, rank < most ? 'yes' : 'no']);
  return [{ ...bare, rows: Object.fromEntries(rows) }];
}

/** It is saved until the forces are near each other. */
function distraction(view: View, { side }: Choice, { target }: Answer): Evaluation | undefined {
  const enemy = combatantFor(view, modelOf(view, target));
  const nearest = Math.min(
    ...enemiesOf(view, enemy.side).map(({ model }) => cubeDistance(model.cube, enemy.model.cube)),
  );
  const isBusy = wayOutOf(view, enemy.side) !== undefined || nearest <= 4;
  if (!isBusy || enemy.side === side) return undefined;
  return gaining(FIRST + enemy.worth * enemy.readiness, `costs ${enemy.name} its activation`);
}

function pickEdge(view: View, _: Choice, { offer }: Answer): Evaluation {
  const { battlefield } = view.setup;
  const { edge } = battlefield.zones[offer === '0' ? 0 : 1];
  const row = terrainOf(battlefield).floored.filter((cube) => isOnRow(view, cube, edge));
  return gaining(1 + row.filter((cube) => isCoverCube(view, cube)).length, 'has the most cover to start in');
}

function pickStance(view: View, choice: Choice, answer: Answer): Evaluation {
  const [attacker, defender] = [modelOf(view, choice.target), modelOf(view, choice.model)];
  const stance = answer.offer === 'fight' ? 'fight' : 'survive';
  const melee = { attacker, defender, charges: choice.thing === 'charges', answer: { offer: 'fight' } };
  const [theirs, own] = fightLosses(view, melee, stance);
  return {
    losses: [{ ...theirs, reason: `may hurt ${attacker.name} in return` }, own],
    gains: [{ worth: 0.01, reason: 'gives the best odds of coming through' }],
  };
}

function playBoost(view: View, { model, side }: Choice): Evaluation {
  const combatant = combatantFor(view, modelOf(view, model));
  const saving = ONE_DIE * combatant.worth * combatant.defence.stake;
  return { gains: [{ worth: saving, reason: `gives ${combatant.name} one more die` }, cardCost(view, side)] };
}

function takeItem(view: View, choice: Choice, { offer }: Answer): Evaluation {
  const kind = itemsAt(view, modelOf(view, choice.model))[Number(offer.replace('item-', ''))]?.kind;
  return kind ? gaining(ITEMS[kind], 'is worth carrying') : gaining(1.8, 'costs nothing, and may be Intel');
}

function pickVictim(view: View, _: Choice, { offer }: Answer): Evaluation {
  const { worth, name, defence } = combatantFor(view, modelOf(view, offer));
  return gaining(
    (worth * defence.stake) / (defence.armour + defence.tough + defence.life),
    `does most harm to ${name}`,
  );
}

function pickOpposer(view: View, choice: Choice, { offer }: Answer): Evaluation {
  const [opposer, leaver] = [
    combatantFor(view, modelOf(view, offer)),
    combatantFor(view, modelOf(view, choice.target)),
  ];
  return gaining(0.01 + blowShare(opposer, leaver, 0), 'strikes hardest');
}

const QUESTIONS: Partial<Record<Topic, AnyQuestion<View>>> = {
  edge: pickEdge,
  deploy: (_view, _, { offer }) =>
    gaining(1, offer === 'ready' ? 'has every model in place' : 'spreads the force out, with its best out of sight'),
  turn: distraction,
  'overwatch-test': always(1, 'may get in first'),
  stance: pickStance,
  opposer: pickOpposer,
  'blaze-victim': pickVictim,
  duck: playBoost,
  ferocity: playBoost,
  'take-item': takeItem,
  'which-item': takeItem,
  commander: (view, _, { offer }) =>
    gaining(Math.min(...(unitOf(view, modelOf(view, offer)).command ?? [0])), 'keeps the most cards coming'),
  discard(view, { side }, { offer }) {
    const card = DECK.find((each) => each === offer);
    return gaining(4 - cardWorth(view, side, card), 'is the card of least use');
  },
  'keep-cards': { candidates: keepBestCards, evaluate: always(1, 'keeps the cards of most use') },
  'keep-all-cards': { candidates: keepBestCards, evaluate: always(1, 'costs nothing to keep them') },
};

const DECLINING = ['no', 'decline', 'pass', 'end-turn'];

/** A Fight's weapon needs none, since its suggestion has the best AP. */
export function questionFor({ topic }: Choice, answer: Answer): AnyQuestion<View> | undefined {
  // The computer is asked about the card by itself afterwards.
  if (splitOffer(answer.offer).hasCard) return undefined;
  // These two only save a person's clicks.
  if (answer.offer === TEST_ALL || answer.offer === NEXT_STEP) return undefined;
  return DECLINING.includes(answer.offer) ? noChange : QUESTIONS[topic as Topic];
}
