// Picking a strike team.
import { minBy, uniq } from 'es-toolkit';
import { capitalised } from '../../../display/wording';
import { chooseSeveral, type Steps } from '../../../kit/campaigns/steps';
import { carriesItems } from '../queries/abilities';
import { costOf } from '../queries/muster';
import { ruleName } from '../queries/rules';
import type { Unit } from '../state/force';
import { fitUnits, type Item, type StrikeForce, soldierOf, type Turn } from './roster';
import { FOR_MERCENARY, TEAM_POINTS } from './tables';

const isSpecial = ({ type }: Unit): boolean => type !== 'leader' && type !== 'trooper';
const countIn = (team: readonly Unit[], type: Unit['type']): number => team.filter((unit) => unit.type === type).length;

/** A force with no Leader fit goes without. */
function teamFault(force: StrikeForce, team: readonly Unit[]): string | undefined {
  const canBeLed = fitUnits(force).some(({ type, cost }) => type === 'leader' && cost <= TEAM_POINTS);
  if (countIn(team, 'leader') !== Number(canBeLed)) return 'A team has exactly one Leader.';
  return team.filter(isSpecial).length > Math.max(1, countIn(team, 'trooper'))
    ? 'Specialists, Rares and Uniques may not outnumber the Troopers.'
    : undefined;
}

/** The Leader, then the most experienced: two Troopers to each of the others, for as long as they fit. */
export function usualTeam(force: StrikeForce, limit = TEAM_POINTS): Unit[] {
  const seasonOf = ({ id }: Unit): number => {
    const { rank = 0, xp = 0, injuries = [] } = soldierOf(force, id) ?? {};
    return 3 * rank + xp - 3 * injuries.length;
  };
  const fit = fitUnits(force).sort((a, b) => seasonOf(b) - seasonOf(a));
  const team = fit.filter(({ type, cost }) => type === 'leader' && cost <= limit).slice(0, 1);
  for (;;) {
    const open = fit.filter((unit) => !team.includes(unit) && costOf([...team, unit]) <= limit);
    const [specials, troopers] = [team.filter(isSpecial).length, countIn(team, 'trooper')];
    const trooper = open.find(({ type }) => type === 'trooper');
    const special = specials < Math.max(1, troopers) ? open.find(isSpecial) : undefined;
    const next = 2 * specials < troopers ? (special ?? trooper) : (trooper ?? special);
    if (!next) return team;
    team.push(next);
  }
}

export function unfitness({ force: { name, roster } }: Turn): string | undefined {
  const cheapest = minBy(fitUnits(roster), ({ cost }) => cost);
  return cheapest && cheapest.cost <= TEAM_POINTS ? undefined : `${name} has nobody to field. Recruit first.`;
}

function* issue(turn: Turn, item: Item, team: readonly Unit[]): Steps {
  const force = turn.force.roster;
  const free = team.filter((unit) => carriesItems(unit) && !force.issued.some(({ soldier }) => soldier === unit.id));
  const options = free.map(({ id, name, shoot }) => ({ id, label: name, fighter: soldierOf(force, id) && id, shoot }));
  const most = force.store.filter((each) => each === item).length;
  const suggested = options.filter(({ shoot }) => shoot !== null || item === 'medi-pack').slice(0, most);
  const text = `The store has ${most}. What is still carried at the end comes back.`;
  for (const { id } of yield* chooseSeveral(
    turn,
    { title: `Who carries ${ruleName(item)}?`, text, most, suggested },
    options,
  ))
    force.issued.push({ soldier: id, item });
}

export function* pickCrew(turn: Turn): Steps<string[]> {
  const { name, roster: force } = turn.force;
  const options = [...fitUnits(force), ...force.mercenaries].map((unit) => {
    const soldier = soldierOf(force, unit.id);
    const detail = soldier
      ? `${capitalised(unit.type)}, rank ${soldier.rank}`
      : `Mercenary: ${FOR_MERCENARY} reputation for using any`;
    return { id: unit.id, label: unit.name, cost: unit.cost, fighter: soldier && unit.id, detail, unit };
  });
  const usual = usualTeam(force);
  const unitsOf = (picked: typeof options): Unit[] => picked.map(({ unit }) => unit);
  const asking = {
    title: `Pick the team of ${name}`,
    suggested: options.filter(({ unit }) => usual.includes(unit)),
    least: 1,
    budget: { limit: TEAM_POINTS, unit: 'points' },
    refusalOf: (picked: typeof options) => teamFault(force, unitsOf(picked)),
  };
  const team = unitsOf(yield* chooseSeveral(turn, asking, options));
  force.issued = [];
  for (const item of uniq(force.store)) yield* issue(turn, item, team);
  force.isFounding = false;
  return team.map(({ id }) => id);
}
