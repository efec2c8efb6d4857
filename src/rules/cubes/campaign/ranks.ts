// Experience, and rising in rank.
import { capitalised } from '../../../display/wording';
import { lookUp } from '../../../engine/lists';
import type { Option } from '../../../kit/campaigns/pages';
import { choose, note, partIn, rollTotal, type Steps } from '../../../kit/campaigns/steps';
import { abilitiesNamed, isCrewServed } from '../queries/abilities';
import { ABILITIES } from '../state/abilities';
import { MOST_VETERAN_DICE, type Unit } from '../state/force';
import { isLiving, type Soldier, soldierOf, type Turn, unitNamed } from './roster';
import { ABILITY_COLUMNS, BEST_COMMAND, BEST_STAT, HIGHEST_RANK, STAT_COST, VETERAN_DIE_COST } from './tables';

interface Gain extends Option {
  adds: number;
  apply(): void;
}

export function awardExperience(turn: Turn): void {
  const { own, theirs, enemy } = partIn(turn);
  for (const id of Object.keys(own.fighters)) {
    const soldier = soldierOf(turn.force.roster, id);
    if (!soldier || !isLiving(soldier)) continue;
    const victims = Object.entries(theirs.fighters).flatMap(([victim, { by }]) =>
      by === id ? `killed ${unitNamed(enemy.force.roster, victim)?.name}` : [],
    );
    const xp = 1 + victims.length;
    soldier.xp += xp;
    const text = `${soldier.unit.name} gains ${xp} XP: ${['took part', ...victims].join(', ')}.`;
    note(turn, 'experience', text, { fighter: id, changes: [{ what: 'xp', fighter: id, by: xp }] });
  }
}

/** Whether an ability would do anything for it. A Vehicle or a crew learns only to attack better. */
function suits(unit: Unit, id: string): boolean {
  const { dice = {}, cancels = [] } = ABILITIES.get(id);
  const own = abilitiesNamed(unit.abilities);
  const isMachine = isCrewServed(unit.abilities) || own.some(({ movement }) => movement === 'drives');
  const isIdle =
    !abilitiesNamed([...unit.abilities, id]).some((each) => each.id === id) || own.some((each) => each.id === id);
  if (isIdle || (id === 'really-tough' && !cancels.some((each) => unit.abilities.includes(each)))) return false;
  if (dice.shoot) return unit.shoot !== null;
  if (dice.fight) return unit.fight !== null;
  return !isMachine && (!dice.overwatch || unit.overwatch.length > 0);
}

function abilityGains({ unit, rank }: Soldier): Gain[] {
  return ABILITY_COLUMNS.filter((column) => column.rank <= rank && suits(unit, column.id)).map(({ id, cost }) => {
    const { name, text } = ABILITIES.get(id);
    return { id, label: name, detail: text, adds: cost, apply: () => unit.abilities.push(id) };
  });
}

function statGains({ unit }: Soldier): Gain[] {
  const order =
    unit.shoot === null || (unit.fight ?? 8) < unit.shoot
      ? (['fight', 'survive', 'shoot'] as const)
      : (['shoot', 'survive', 'fight'] as const);
  const gains = order.flatMap((stat): Gain[] => {
    const value = unit[stat];
    if (value === null || value <= BEST_STAT) return [];
    const label = `${capitalised(stat)} ${value}+ to ${value - 1}+`;
    return [{ id: stat, label, adds: STAT_COST, apply: () => Object.assign(unit, { [stat]: value - 1 }) }];
  });
  const { command } = unit;
  if (!command || command[0] >= BEST_COMMAND) return gains;
  const label = `Command ${command.join('-')} to ${command[0] + 1}-${command[1]}`;
  return [...gains, { id: 'command', label, adds: STAT_COST, apply: () => command[0]++ }];
}

function dieGains({ unit }: Soldier): Gain[] {
  const { veteranDice = 0 } = unit;
  if ((unit.shoot === null && unit.fight === null) || veteranDice >= MOST_VETERAN_DICE) return [];
  const detail = 'One more die to one attack, once in each battle.';
  const apply = (): unknown => Object.assign(unit, { veteranDice: veteranDice + 1 });
  return [{ id: 'veteran-die', label: 'A veteran die', detail, adds: VETERAN_DIE_COST, apply }];
}

export function xpToRise({ rank }: Soldier): number | undefined {
  return rank < HIGHEST_RANK ? rank + 1 : undefined;
}

/** One that was killed or injured in this battle cannot. A result that it cannot use is its owner's choice. */
export function* rise(turn: Turn, soldier: Soldier): Steps {
  const { id, name } = soldier.unit;
  const fate = lookUp(partIn(turn).own.fighters, id)?.fate;
  if (fate !== 'unhurt' || !isLiving(soldier) || soldier.xp < (xpToRise(soldier) ?? Number.POSITIVE_INFINITY)) return;
  const changes = [{ what: 'xp', fighter: id, by: -soldier.xp }];
  soldier.rank++;
  soldier.xp = 0;
  note(turn, 'rank', `${name} rises to rank ${soldier.rank}.`, { fighter: id, tone: 'good', changes });
  const face = yield* rollTotal(turn, { rule: 'rank', title: `${name}: what the rank brings`, fighter: id, sides: 8 });
  const rolled =
    face <= 2 ? abilityGains(soldier) : face <= 5 ? statGains(soldier) : face <= 7 ? dieGains(soldier) : [];
  const gains = rolled.length > 0 ? rolled : [...statGains(soldier), ...abilityGains(soldier), ...dieGains(soldier)];
  if (gains.length === 0) return;
  const options = gains.map((gain) => ({
    ...gain,
    detail: `${gain.detail ?? ''} Its cost rises by ${gain.adds}.`.trim(),
  }));
  const gain = yield* choose(turn, { title: `What does ${name} gain at rank ${soldier.rank}?`, fighter: id }, options);
  gain.apply();
  soldier.unit.cost = Math.min(200, soldier.unit.cost + gain.adds);
  soldier.gains.push(gain.label);
  note(turn, 'advancement', `${name} gains: ${gain.label}.`, { fighter: id, tone: 'good' });
}
