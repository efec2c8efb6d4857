// The store, reputation and casualties after a battle.
import { compact, sumBy } from 'es-toolkit';
import { capitalised, plural } from '../../../display/wording';
import { lookUp, withoutOne } from '../../../engine/lists';
import { changesBetween } from '../../../kit/campaigns/corrections';
import { chooseSeveral, note, partIn, rollTotal, type Steps } from '../../../kit/campaigns/steps';
import { costOf } from '../queries/muster';
import { ruleName } from '../queries/rules';
import { KIT } from '../state/force';
import { fitUnits, holdingsOf, living, MOST_MARKS, MOST_STORED, type Soldier, type Turn, transact } from './roster';
import {
  FOR_MERCENARY,
  FOR_MISSION,
  FOR_WINNING,
  INJURIES,
  MOST_FOR_VP,
  resurrectionPrice,
  SUPPLY,
  TEAM_POINTS,
} from './tables';

const RULE = 'resurrection';

/** What was issued is gone, and what was carried off the table comes in. */
export function restock(turn: Turn): void {
  const { name, roster: force } = turn.force;
  const carried = (partIn(turn).own.items ?? []).flatMap((id) => KIT.find((item) => item === id) ?? []);
  const [before, issued] = [holdingsOf(force), force.issued.map(({ item }) => item)];
  force.store = [...issued.reduce(withoutOne, force.store), ...carried].slice(0, 2 * MOST_STORED);
  force.issued = [];
  if (issued.length + carried.length === 0) return;
  const list = (items: typeof carried): string => items.map(ruleName).join(', ') || 'nothing';
  const text = `${name} took ${list(issued)} from the store, and brought back ${list(carried)}.`;
  note(turn, 'store', text, { changes: changesBetween(before, holdingsOf(force)) });
}

export function earnReputation(turn: Turn): void {
  const { name, roster: force } = turn.force;
  const { own, outcome } = partIn(turn);
  const parts = compact<[number, string] | false>([
    [Math.min(MOST_FOR_VP, own.score), 'for VP'],
    own.counts?.mission === 1 && [FOR_MISSION, 'for the mission'],
    outcome === 'won' && [FOR_WINNING, 'for winning'],
    force.mercenaries.some(({ id }) => lookUp(own.fighters, id)) && [FOR_MERCENARY, 'for using a mercenary'],
  ]);
  const total = sumBy(parts, ([value]) => value);
  const by = Math.max(-force.reputation, total);
  force.reputation += by;
  const text = `${name}: ${total} reputation, and as many points (${parts.map((part) => part.join(' ')).join(', ')}).`;
  transact(turn, 'reputation', text, Math.max(-force.points, total), { changes: [{ what: 'reputation', by }] });
  transact(turn, 'supply', `${name}: ${SUPPLY} points of supply.`, SUPPLY);
}

export function recallAbsent(turn: Turn): void {
  for (const soldier of turn.force.roster.soldiers.filter(({ condition }) => condition === 'absent')) {
    soldier.condition = 'ready';
    note(turn, 'absence', `${soldier.unit.name} is back.`, { fighter: soldier.unit.id, tone: 'good' });
  }
}

function bury(turn: Turn, soldier: Soldier, how: string): void {
  soldier.condition = 'dead';
  note(turn, 'death', `${soldier.unit.name} ${how}.`, { fighter: soldier.unit.id, tone: 'bad' });
}

/** One that it cannot suffer makes it miss a battle instead. Returns whether it took. */
function injure(turn: Turn, soldier: Soldier, { name: injury, stat }: (typeof INJURIES)[number]): boolean {
  const { unit, xp, injuries } = soldier;
  const about = { fighter: unit.id, tone: 'bad' } as const;
  const value = stat && unit[stat];
  if (injuries.length >= MOST_MARKS || value === null || value === 8) return false;
  if (stat && value) {
    unit[stat] = value + 1;
    unit.cost = Math.max(Math.min(1, unit.cost), unit.cost - 1);
    injuries.push(`${injury}: ${capitalised(stat)} one worse`);
    note(
      turn,
      RULE,
      `${unit.name} is back, but ${injury}: ${capitalised(stat)} ${value + 1}+. It costs ${unit.cost}.`,
      about,
    );
    return true;
  }
  soldier.xp = 0;
  injuries.push(`${injury}: it lost ${xp} XP`);
  const changes = [{ what: 'xp', fighter: unit.id, by: -xp }];
  note(turn, RULE, `${unit.name} is back, but has lost its memories and ${xp} XP.`, { ...about, changes });
  return true;
}

function* resurrect(turn: Turn, soldier: Soldier): Steps {
  const { id, name, cost } = soldier.unit;
  const price = resurrectionPrice(cost);
  transact(turn, RULE, `${plural(price, 'point')} paid to bring ${name} back.`, -price, { fighter: id });
  const face = yield* rollTotal(turn, { rule: RULE, title: `${name}: resurrection`, fighter: id, sides: 8 });
  if (face === 1) return bury(turn, soldier, 'cannot be brought back');
  const injury = INJURIES[face];
  soldier.condition = 'ready';
  if (injury && injure(turn, soldier, injury)) return;
  if (face < 8) soldier.condition = 'absent';
  note(turn, RULE, `${name} is back${face < 8 ? ', and misses the next battle' : ', as good as new'}.`, {
    fighter: id,
    tone: 'good',
  });
}

export function* countCasualties(turn: Turn): Steps {
  const { name, roster: force } = turn.force;
  const { fighters } = partIn(turn).own;
  for (const soldier of living(force)) {
    const fate = lookUp(fighters, soldier.unit.id)?.fate;
    if (fate === 'blown-up') bury(turn, soldier, 'blew itself up, and nothing is left to bring back');
    if (fate === 'killed') soldier.condition = 'fallen';
  }
  const fallen = force.soldiers.filter(({ condition }) => condition === 'fallen');
  const worthOf = ({ unit, rank, injuries }: Soldier): number => unit.cost + 2 * rank - 2 * injuries.length;
  const options = fallen
    .toSorted((a, b) => worthOf(b) - worthOf(a))
    .map((soldier) => {
      const { id, name: label, cost } = soldier.unit;
      const detail = `Rank ${soldier.rank}, ${soldier.xp} XP. It costs ${cost} to field.`;
      return { id, label, fighter: id, cost: resurrectionPrice(cost), detail, soldier };
    });
  const suggested: typeof options = [];
  for (const option of options.filter(({ soldier }) => soldier.injuries.length < 2 + soldier.rank))
    if (sumBy([...suggested, option], ({ cost }) => cost) <= force.points) suggested.push(option);
  const asking = {
    title: `Whom does ${name} bring back?`,
    text: 'The rest are dead. On a d8: 1 fails, 2 to 5 leave an injury, 6 and 7 miss a battle, and 8 is as good as new.',
    budget: { limit: force.points, unit: 'points' },
  };
  for (const { soldier } of yield* chooseSeveral(turn, { ...asking, suggested }, options))
    yield* resurrect(turn, soldier);
  for (const soldier of fallen) if (soldier.condition === 'fallen') bury(turn, soldier, 'is dead');
}

/** A force can always afford a whole team. */
export function reinforce(turn: Turn): void {
  const { name, roster: force } = turn.force;
  const lack = TEAM_POINTS - costOf(fitUnits(force)) - force.points;
  if (lack > 0) transact(turn, 'reinforcements', `${name}: ${plural(lack, 'point')}, to make up a whole team.`, lack);
}
