// Founding a strike force, and what its points buy.
import { compact, sumBy, uniq } from 'es-toolkit';
import { capitalised, plural } from '../../../display/wording';
import { withoutOne } from '../../../engine/lists';
import { changesBetween } from '../../../kit/campaigns/corrections';
import { unusedName } from '../../../kit/campaigns/names';
import type { Option } from '../../../kit/campaigns/pages';
import type { Deal } from '../../../kit/campaigns/rules';
import { atOnce, note } from '../../../kit/campaigns/steps';
import { shapeOf } from '../queries/models';
import { costOf, unitsFielded } from '../queries/muster';
import { ruleName } from '../queries/rules';
import { type Force, KIT, type Unit } from '../state/force';
import { shippedForces } from '../state/shipped-forces';
import {
  fitUnits,
  holdingsOf,
  type Item,
  living,
  MOST_ENROLLED,
  MOST_LIVING,
  MOST_STORED,
  type Soldier,
  type StrikeForce,
  type Turn,
  transact,
} from './roster';
import { CLEARANCE_PRICE, ITEM_PRICES, STARTING_CLEARANCES, STARTING_POINTS, TEAM_POINTS } from './tables';

export const WAYS: Option[] = [
  {
    id: 'list',
    label: 'Ready-made',
    detail: 'Its 140 points and three clearances are spent for you, after its full list.',
  },
  {
    id: 'empty',
    label: 'From nothing',
    detail: 'Spend the 140 points and three clearances yourself, on this force’s units.',
  },
];

/** The computer keeps this much for resurrections, unless it cannot field a team. */
const RESERVE = 6;

/** One specialist from each of the other shipped forces. */
function mercenariesFor({ id }: Force): Unit[] {
  const hirelings = shippedForces()
    .filter((other) => other.id !== id)
    .flatMap(
      ({ units }) => units.find(({ type, abilities }) => type === 'specialist' && !abilities.includes('csw')) ?? [],
    );
  return hirelings.map((unit, index) => ({
    ...structuredClone(unit),
    id: `mercenary-${index + 1}`,
    name: `Hired ${unit.name}`,
  }));
}

export function rosterFor(force: Force): StrikeForce | string {
  const affordable = force.units.filter(({ cost }) => cost <= TEAM_POINTS);
  if (!affordable.some(({ type }) => type === 'trooper')) return 'It needs a Trooper that a team can afford.';
  // Those of its full list come first, since that is the order in which the computer recruits.
  const units = uniq([...unitsFielded(force, 'full'), ...force.units]).filter((unit) => affordable.includes(unit));
  return {
    ...{ points: STARTING_POINTS, reputation: 0, isFounding: true, clearances: STARTING_CLEARANCES, cleared: [] },
    ...{
      units: structuredClone(units),
      mercenaries: mercenariesFor(force),
      enrolled: 0,
      soldiers: [],
      store: [],
      issued: [],
    },
  };
}

export function enrol(turn: Turn, _force: Force, way: string): void {
  const { id, name, roster } = turn.force;
  const text = `${name}: ${STARTING_POINTS} points and ${STARTING_CLEARANCES} clearances.`;
  note(turn, 'founding', text, { changes: changesBetween([], holdingsOf(roster)) });
  if (way === 'list') turn.campaign.tasks.push({ name: 'spend', force: id });
}

/** What a thing costs now, with the clearance that it needs. */
function termsFor(force: StrikeForce, key: string | undefined, price: number): Pick<Deal, 'price' | 'refusal'> {
  const isLocked = key !== undefined && !force.cleared.includes(key);
  const lack = price > force.points ? `The force has ${plural(force.points, 'point')}.` : undefined;
  return {
    price: `${plural(price, 'point')}${isLocked ? ' and a clearance' : ''}`,
    refusal: isLocked && force.clearances === 0 ? 'It needs a clearance. Buy one first.' : lack,
  };
}

function clear(turn: Turn, key: string | undefined, name: string): void {
  const force = turn.force.roster;
  if (key === undefined || force.cleared.includes(key)) return;
  force.clearances--;
  force.cleared.push(key);
  note(turn, 'clearance', `A clearance unlocks ${name}.`, { changes: [{ what: 'clearances', by: -1 }] });
}

function keyOf({ id, type }: Unit): string | undefined {
  return type === 'trooper' ? undefined : `unit:${id}`;
}

function countOf(force: StrikeForce, { id }: Unit): number {
  return living(force).filter(({ kind }) => kind === id).length;
}

function recruitDeal(turn: Turn, kind: Unit): Deal {
  const force = turn.force.roster;
  const { price, refusal } = termsFor(force, keyOf(kind), kind.cost);
  const isFull = living(force).length >= MOST_LIVING || force.soldiers.length >= MOST_ENROLLED;
  const stat = (label: string, value: number | null): string | false => value !== null && `${label} ${value}+`;
  const stats = [stat('Shoot', kind.shoot), stat('Fight', kind.fight), stat('Survive', kind.survive)];
  return {
    ...{ id: `recruit-${kind.id}`, section: 'Recruit', label: kind.name, price },
    detail: compact([capitalised(kind.type), ...stats, ...kind.weapons.map(({ name }) => name)]).join(' · '),
    figure: { miniature: kind.miniature, side: 'a', shape: shapeOf(kind) },
    refusal: isFull
      ? `A strike force has at most ${MOST_LIVING} models.`
      : kind.type === 'unique' && countOf(force, kind) > 0
        ? 'There is only one.'
        : refusal,
    take: () =>
      atOnce(() => {
        clear(turn, keyOf(kind), kind.name);
        force.enrolled++;
        const name = unusedName(
          kind.name,
          force.soldiers.map(({ unit }) => unit.name),
        );
        const unit = { ...structuredClone(kind), id: `soldier-${force.enrolled}`, name, item: undefined };
        force.soldiers.push({ unit, kind: kind.id, rank: 1, xp: 0, gains: [], injuries: [], condition: 'ready' });
        transact(turn, 'recruit', `${name} is recruited, for ${plural(kind.cost, 'point')}.`, -kind.cost, {
          fighter: unit.id,
        });
      }),
  };
}

function itemDeal(turn: Turn, item: Item): Deal {
  const force = turn.force.roster;
  const [key, cost, name] = [item === 'ammo' ? undefined : `item:${item}`, ITEM_PRICES[item], ruleName(item)];
  const { price, refusal } = termsFor(force, key, cost);
  return {
    ...{
      id: `buy-${item}`,
      section: 'Kit',
      label: name,
      price,
      detail: 'For the store. It is handed out before a battle.',
    },
    refusal: force.store.length >= MOST_STORED ? 'The store is full.' : refusal,
    take: () =>
      atOnce(() => {
        clear(turn, key, name);
        force.store.push(item);
        transact(turn, 'buy', `${name} is bought, for ${plural(cost, 'point')}.`, -cost, {
          changes: [{ what: `item:${item}`, by: 1 }],
        });
      }),
  };
}

function clearanceDeal(turn: Turn): Deal {
  const force = turn.force.roster;
  return {
    ...{
      id: 'buy-clearance',
      section: 'Clearances',
      label: 'A clearance',
      ...termsFor(force, undefined, CLEARANCE_PRICE),
    },
    detail: 'It unlocks one kind of Leader, Specialist, Rare or kit, for good.',
    take: () =>
      atOnce(() => {
        force.clearances++;
        const changes = [{ what: 'clearances', by: 1 }];
        transact(turn, 'clearance', `A clearance is bought, for ${CLEARANCE_PRICE} points.`, -CLEARANCE_PRICE, {
          changes,
        });
      }),
  };
}

export function forceDeals(turn: Turn): Deal[] {
  return [
    ...turn.force.roster.units.map((kind) => recruitDeal(turn, kind)),
    ...KIT.map((item) => itemDeal(turn, item)),
    clearanceDeal(turn),
  ];
}

export function dismissal(turn: Turn, soldier: Soldier): Deal {
  const force = turn.force.roster;
  const { id, name } = soldier.unit;
  const kind = force.isFounding && soldier.xp === 0 ? force.units.find((each) => each.id === soldier.kind) : undefined;
  const key = kind && countOf(force, kind) === 1 ? force.cleared.find((each) => each === keyOf(kind)) : undefined;
  return {
    ...{ id: 'dismiss', section: 'Dismiss', label: `Dismiss ${name}`, isGrave: !kind },
    detail: kind && `${plural(kind.cost, 'point')} come back${key ? ', and the clearance' : ''}.`,
    refusal:
      kind || fitUnits(force).some((unit) => unit.id !== id) ? undefined : 'The force would have nobody to field.',
    take: () =>
      atOnce(() => {
        soldier.condition = 'gone';
        if (kind) force.soldiers = withoutOne(force.soldiers, soldier);
        force.cleared = force.cleared.filter((each) => each !== key);
        const freed = Number(key !== undefined);
        force.clearances += freed;
        transact(turn, 'dismiss', `${name} is dismissed.`, kind?.cost ?? 0, {
          fighter: id,
          changes: [{ what: 'clearances', by: freed }],
        });
      }),
  };
}

/** A Leader, then Troopers enough for the rest, then the others in turn. */
function* wishes(turn: Turn): Generator<Deal> {
  const force = turn.force.roster;
  const fit = fitUnits(force);
  const count = (...types: Unit['type'][]): number => fit.filter(({ type }) => types.includes(type)).length;
  const spare = force.points - (force.isFounding || costOf(fit) < TEAM_POINTS ? 0 : RESERVE);
  const scarcest = (...types: Unit['type'][]): Unit[] =>
    force.units.filter(({ type }) => types.includes(type)).sort((a, b) => countOf(force, a) - countOf(force, b));
  const deals = (kinds: readonly Unit[]): Deal[] =>
    kinds.filter(({ cost }) => cost <= spare).map((kind) => recruitDeal(turn, kind));
  const specials = scarcest('specialist', 'rare', 'unique');
  if (!living(force).some(({ unit }) => unit.type === 'leader')) yield* deals(scarcest('leader'));
  const worth = sumBy(living(force), ({ unit }) => unit.cost);
  if (costOf(fit) < TEAM_POINTS || worth < STARTING_POINTS + 20) {
    const isShort = count('specialist', 'rare', 'unique') * 3 < count('trooper');
    if (isShort) yield* deals(specials);
    // It saves for a specialist once it has Troopers to spare.
    if (!isShort || specials.length === 0 || force.isFounding || costOf(fit) < TEAM_POINTS + 10)
      yield* deals(scarcest('trooper'));
  }
  const locked = specials.find((kind) => !force.cleared.includes(keyOf(kind) ?? ''));
  if (locked && force.clearances === 0 && spare >= locked.cost + CLEARANCE_PRICE + 10) yield clearanceDeal(turn);
  if (locked) yield* deals([locked]);
  if (force.store.length < 2 && spare >= 1) yield itemDeal(turn, 'ammo');
}

export function nextDeal(turn: Turn): Deal | undefined {
  for (const deal of wishes(turn)) if (deal.refusal === undefined) return deal;
  return undefined;
}
