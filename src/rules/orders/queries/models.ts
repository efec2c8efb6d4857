// What a model is and carries. A marker whose unit is secret answers as a plain trooper would.

import { partition, sumBy } from 'es-toolkit';
import type { Body, Shape } from '../../../battlefield/geometry/body';
import { derivedFrom } from '../../../battlefield/memo';
import { touching } from '../../../battlefield/movement/contact';
import { capitalised } from '../../../display/wording';
import { opponentOf, type SideId } from '../../../engine/sides';
import { enemiesOf, modelOf, onTable } from '../../../kit/models';
import type { Exemption, Skill, Trait } from '../abilities/hooks';
import type { Condition, Model, View } from '../state';
import { TRAIT_TABLE } from '../state/abilities';
import type { Item, Unit } from '../state/force';
import { exemptionIn, grantsAction, skillOf, traitsOf, withGranted } from './abilities';
import { mismatchOf } from './combat/item-kinds';

export { allModels, enemiesOf, findModel, isOnTable, modelOf, onTable } from '../../../kit/models';

const CONTACT = 0.04;
/** Bases on a ramp can touch although one stands this much higher. */
const CONTACT_RISE = 1;
/** With the gap that still counts as contact. */
const WIDEST_BASE = 3;
const LOOT = 'loot/';
const MM = 1 / 25.4;
const PRONE_HEIGHT = 3 * MM;

/** Base and height in millimetres, from S0. */
const SILHOUETTES = [
  [25, 3],
  [25, 25],
  [25, 40],
  [40, 32],
  [55, 32],
  [40, 45],
  [40, 55],
  [55, 67],
  [70, 70],
] as const;

const UNKNOWN: Unit = {
  id: 'unknown',
  name: 'Unknown',
  type: 'infantry',
  training: 'regular',
  cost: 0,
  mov: [4, 4],
  cc: 13,
  bs: 11,
  ph: 11,
  wip: 13,
  arm: 1,
  bts: 0,
  w: 1,
  silhouette: 2,
  items: [],
  skills: [],
  miniature: { kind: 'marker', sign: 'camouflage' },
};
const MINE: Unit = {
  ...UNKNOWN,
  arm: 0,
  ph: 0,
  w: undefined,
  str: 1,
  miniature: { kind: 'marker', sign: 'mine' },
};
const mineWith = derivedFrom(({ asMine }: Trait): Unit => ({ ...MINE, skills: asMine?.skills ?? [] }));

export interface CarriedItem extends Item {
  /** Tells loot from an item of the same id. */
  key: string;
}

export function alliesOf(view: View, model: Model): Model[] {
  return onTable(view, model.side).filter(({ id }) => id !== model.id);
}

/** The trait that changes what a mine is on the table, if its item has one. */
export function mineTraitOf(view: View, mine: Pick<Model, 'side' | 'item'>): Trait | undefined {
  const item = itemOf(view, mine.side, mine.item ?? '');
  return item && traitsOf(item).find(({ asMine }) => asMine);
}

export function unitOf(view: View, model: Model): Unit {
  if (model.kind === 'decoy') return UNKNOWN;
  if (model.kind === 'mine') {
    const trait = mineTraitOf(view, model);
    return trait ? mineWith(trait) : MINE;
  }
  return view.setup.players[model.side].force.units.find(({ id }) => id === model.unit) ?? UNKNOWN;
}

export function fullWounds(unit: Unit): number {
  return unit.w ?? unit.str ?? 1;
}

/** A marker that only its owner knows. */
export function isSecret({ setup }: View, model: Model): boolean {
  return setup.secrets === 'hidden' && model.marker !== null;
}

/** The name that both players may read. */
export function modelName(view: View, model: Model): string {
  if (!isSecret(view, model)) return model.name;
  if (model.markerNumber) return `Marker ${model.markerNumber}`;
  // In play, only a game that was stored without numbers has none.
  return view.state.turn.number > 0 && model.status === 'on-table' ? `Marker ${model.id.toUpperCase()}` : 'Marker';
}

export function isNull(model: Model): boolean {
  return model.status === 'dead' || model.wounds <= 0;
}

export function isInBattle(model: Model): boolean {
  return model.kind === 'trooper' && model.status !== 'left-out';
}

/** A trooper of the battle that is neither Unconscious nor Dead, wherever it is. */
export function isSurvivor(model: Model): boolean {
  return isInBattle(model) && !isNull(model);
}

/** One of those that is neither in reserve nor gone from the table. */
export function isFit(model: Model): boolean {
  return isSurvivor(model) && model.status !== 'reserve' && model.status !== 'escaped';
}

export function isIn(model: Model, condition: Condition): boolean {
  return model.conditions.includes(condition);
}

export function isImmobilized(model: Model): boolean {
  return isIn(model, 'immobilized-1') || isIn(model, 'immobilized-2');
}

/** Its states and their ends, without those that are over. */
export function withoutConditions(
  model: Model,
  isOver: (condition: Condition) => boolean,
): Pick<Model, 'conditions' | 'expiries'> {
  return {
    conditions: model.conditions.filter((condition) => !isOver(condition)),
    expiries: model.expiries.filter(({ condition }) => !isOver(condition)),
  };
}

export function isActive({ state }: View, model: Model): boolean {
  return model.side === state.turn.side;
}

/** The active side's first, and otherwise in the order given. */
export function activeFirst<T>(view: View, items: readonly T[], idOf: (item: T) => string): T[] {
  return partition(items, (item) => isActive(view, modelOf(view, idOf(item)))).flat();
}

export function isImpersonating({ marker }: Model): boolean {
  return marker === 'impersonation-1' || marker === 'impersonation-2';
}

export function isCamouflaged(model: Model): boolean {
  return model.marker !== null && !isImpersonating(model);
}

export function canLieDown(view: View, model: Model): boolean {
  return !['walker', 'vehicle'].includes(unitOf(view, model).type);
}

export function shapeOf(silhouette: number): Shape & { kind: 'cylinder' } {
  const [base, height] = SILHOUETTES[silhouette] ?? SILHOUETTES[2];
  return { kind: 'cylinder', radius: (base * MM) / 2, height: height * MM };
}

/** As it stands, which is what must fit wherever it goes. */
export function uprightBody({ silhouette, at, facing }: Model): Body {
  return { shape: shapeOf(silhouette), at, facing };
}

export function lowered(body: Body): Body {
  return { ...body, shape: { ...body.shape, height: PRONE_HEIGHT } };
}

export const bodyOf = derivedFrom(
  (model: Model): Body => (model.prone ? lowered(uprightBody(model)) : uprightBody(model)),
);

export function touches(a: Body, b: Body): boolean {
  return touching(a, b, CONTACT, CONTACT_RISE);
}

/** The fit enemy figures that it touches where it stands, or would at `body`. */
export function opponentsOf(view: View, model: Model, body = bodyOf(model)): Model[] {
  if (!isFit(model) || model.status === 'hidden' || model.status === 'airborne') return [];
  const { x, y } = body.at;
  const isNear = ({ at }: Model): boolean => Math.abs(at.x - x) < WIDEST_BASE && Math.abs(at.y - y) < WIDEST_BASE;
  return enemiesOf(view, model).filter(
    (enemy) => isNear(enemy) && isFit(enemy) && !enemy.marker && touches(body, bodyOf(enemy)),
  );
}

export function isEngaged(view: View, model: Model): boolean {
  return opponentsOf(view, model).length > 0;
}

export function lootKey(item: string): string {
  return LOOT + item;
}

/** A file may give an item any trait, and play sees only those that have a meaning on it. */
const inPlay = derivedFrom(
  (item: Item): Item => ({ ...item, traits: item.traits.filter((trait) => !mismatchOf(item, trait)) }),
);

/** `key` is the item's own, or that of one of its fire modes. */
export function itemOf({ setup }: View, side: SideId, key: string): CarriedItem | undefined {
  const isLoot = key.startsWith(LOOT);
  const [wanted = ''] = key.slice(isLoot ? LOOT.length : 0).split('/');
  const item = setup.players[isLoot ? opponentOf(side) : side].force.items.find(({ id }) => id === wanted);
  return item && { ...inPlay(item), key: isLoot ? lootKey(wanted) : wanted };
}

/** Remembers an answer for as long as the model is unchanged, which outlasts many states. */
export function whileUnchanged<T>(work: (view: View, model: Model) => T): (view: View, model: Model) => T {
  const answers = new WeakMap<Model, { setup: View['setup']; answer: T }>();
  return (view, model) => {
    const known = answers.get(model);
    if (known?.setup === view.setup) return known.answer;
    const answer = work(view, model);
    answers.set(model, { setup: view.setup, answer });
    return answer;
  };
}

export const itemsOf = whileUnchanged((view, model): CarriedItem[] => {
  const keys = [...unitOf(view, model).items, ...(model.loot ? [lootKey(model.loot)] : [])];
  return keys.flatMap((key) => itemOf(view, model.side, key) ?? []);
});

function whySwitchedOff(view: View, model: Model, key: string): string | undefined {
  return TRAIT_TABLE.all()
    .map(({ switchesOff }) => switchesOff?.(view, model, key))
    .find(Boolean);
}

export function usesLeft(model: Model, item: CarriedItem): number {
  return (item.uses ?? Number.POSITIVE_INFINITY) - model.used.filter((key) => key === item.key).length;
}

/** Why an item does nothing at present. */
export function faultOf(view: View, model: Model, item: CarriedItem): string | undefined {
  if (usesLeft(model, item) <= 0) return 'Used up';
  const stopper = traitsOf(item).find(({ stoppedBy }) => stoppedBy && isIn(model, stoppedBy))?.stoppedBy;
  return stopper ? capitalised(stopper) : whySwitchedOff(view, model, item.key);
}

/** Every skill that works now: its own, its equipment's and those that they grant. */
export const abilitiesOf = whileUnchanged((view, model): Skill[] => {
  const own = unitOf(view, model).skills.flatMap((id) => {
    const { stoppedBy, fallsTo } = skillOf(id);
    if (whySwitchedOff(view, model, id)) return [];
    return stoppedBy && isIn(model, stoppedBy) ? (fallsTo ?? []) : id;
  });
  return withGranted([
    ...own,
    ...itemsOf(view, model).flatMap((item) => (faultOf(view, model, item) ? [] : item.grants)),
  ]);
});

/** The id of the skill that gives it an exemption. */
export function exemptionOf(view: View, model: Model, from: Exemption): string | undefined {
  return exemptionIn(abilitiesOf(view, model), from);
}

/** Whether one of its skills grants an action. */
export function hasAction(view: View, model: Model, action: string): boolean {
  return grantsAction(abilitiesOf(view, model), action);
}

/** The marker that it starts as. */
export function markerOf(view: View, model: Model): Model['marker'] {
  return abilitiesOf(view, model).find(({ marker }) => marker)?.marker ?? null;
}

/** The trait of one of its items that this state would stop. */
export function traitStoppedBy(view: View, model: Model, condition: Condition): Trait | undefined {
  return itemsOf(view, model)
    .flatMap(traitsOf)
    .find(({ stoppedBy }) => stoppedBy === condition);
}

/** The skill that gives the most of a number, whichever its sign. */
export function strongest(
  view: View,
  model: Model,
  field: 'concealment' | 'pierces' | 'senses' | 'jams',
): { rule: string; value: number } | undefined {
  let best: { rule: string; value: number } | undefined;
  for (const skill of abilitiesOf(view, model)) {
    const given = skill[field];
    const value = typeof given === 'function' ? given(view, model) : given;
    if (value && Math.abs(value) > Math.abs(best?.value ?? 0)) best = { rule: skill.id, value };
  }
  return best;
}

export function costOf(view: View, models: readonly Model[]): number {
  return sumBy(models, (model) => unitOf(view, model).cost);
}
