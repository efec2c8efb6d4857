// What the arbitrator can correct.
import { uniq } from 'es-toolkit';
import { capitalised } from '../../../display/wording';
import { withoutOne } from '../../../engine/lists';
import { listSetting, numberSetting, oneSetting } from '../../../kit/campaigns/corrections';
import type { Option } from '../../../kit/campaigns/pages';
import type { Setting } from '../../../kit/campaigns/rules';
import { SKILLS } from '../state/abilities';
import { applyInjury } from './injuries';
import { gearIds, gearName, kitOf, register, setKit } from './kit';
import { CONDITION_WORDS } from './pages';
import { type Fighter, type Gang, isLiving, living, MOST_LIVING, type Turn } from './roster';
import {
  HOUSE_IDS,
  HOUSES,
  INJURIES,
  INJURY_IDS,
  STAT_NAMES,
  STAT_RULES,
  STATS,
  TERRITORIES,
  TERRITORY_IDS,
} from './tables';
import { wares } from './wares';

const STOCKED = 'stock-';

/** Whatever the gang has owned, and whatever the trading post sells. */
function itemOptions(gang: Gang): Option[] {
  const owned = gang.weapons.map(({ weapon: { id, name } }) => ({ id, label: name }));
  const others = wares().filter(({ weapon, name }) => weapon && !owned.some(({ label }) => label === name));
  return [
    ...owned,
    ...others.map(({ id, name }) => ({ id: `${STOCKED}${id}`, label: name })),
    ...gearIds().map((id) => ({ id, label: gearName(id) })),
  ];
}

function itemsFrom(gang: Gang, ids: readonly string[]): string[] {
  return ids.map((id) => {
    const ware = wares().find((each) => `${STOCKED}${each.id}` === id);
    return ware?.weapon ? register(gang, ware.weapon, ware.price, ware.stock) : id;
  });
}

export function gangSettings(gang: Gang): Setting[] {
  const count = (id: 'credits' | 'reputation' | 'turf', least: number, most: number): Setting =>
    numberSetting({ id, label: capitalised(id), value: gang[id], least, most }, (value) =>
      Object.assign(gang, { [id]: value }),
    );
  const territories = TERRITORY_IDS.map((id) => ({ id, label: TERRITORIES[id].name }));
  const houses = HOUSE_IDS.map((id) => ({ id, label: HOUSES[id].name }));
  return [
    count('credits', 0, 100_000),
    count('reputation', 1, 10_000),
    count('turf', 1, 1000),
    numberSetting({ id: 'rarity', label: 'Rarity on sale', value: gang.market.rarity, most: 30 }, (rarity) =>
      Object.assign(gang.market, { rarity }),
    ),
    listSetting({ id: 'territories', label: 'Territories', value: gang.territories, options: territories }, (ids) =>
      Object.assign(gang, { territories: uniq(ids) }),
    ),
    listSetting({ id: 'stash', label: 'Stash', value: gang.stash, options: itemOptions(gang) }, (ids) =>
      Object.assign(gang, { stash: itemsFrom(gang, ids) }),
    ),
    oneSetting({ id: 'house', label: 'House', value: gang.house, options: houses }, (house) =>
      Object.assign(gang, { house }),
    ),
  ];
}

function conditionSetting({ campaign, force }: Turn, fighter: Fighter): Setting {
  const isShutOut = !isLiving(fighter) && living(force.roster).length >= MOST_LIVING;
  const plain = isShutOut ? (['dead', 'gone'] as const) : (['ready', 'recovering', 'sick', 'dead', 'gone'] as const);
  const captors = isShutOut ? [] : campaign.forces.filter((other) => other !== force);
  const options = [
    ...plain.map((id) => ({ id, label: CONDITION_WORDS[id][0] })),
    ...captors.map(({ id, name }) => ({ id, label: `Captive of ${name}` })),
  ];
  return oneSetting(
    { id: 'condition', label: 'Condition', value: fighter.captor ?? fighter.condition, options },
    (value) => {
      const condition = plain.find((each) => each === value);
      Object.assign(fighter, { condition: condition ?? 'captive', captor: condition ? undefined : value });
      campaign.tasks.push({ name: 'succession', force: force.id });
    },
  );
}

export function fighterSettings(turn: Turn, fighter: Fighter): Setting[] {
  const gang = turn.force.roster;
  const { unit } = fighter;
  const ranks = (['leader', 'champion', 'specialist', 'ganger', 'juve'] as const).map((id) => ({
    id,
    label: capitalised(id),
  }));
  const injuries = INJURY_IDS.map((id) => ({ id, label: INJURIES[id].name }));
  const skills = SKILLS.all().map(({ id, name }) => ({ id, label: name }));
  return [
    conditionSetting(turn, fighter),
    numberSetting({ id: 'xp', label: 'XP', value: fighter.xp, most: 1000 }, (xp) => Object.assign(fighter, { xp })),
    numberSetting({ id: 'cost', label: 'Cost', value: unit.cost, most: 10_000 }, (cost) =>
      Object.assign(unit, { cost }),
    ),
    oneSetting(
      { id: 'rank', label: 'Rank', value: fighter.isSpecialist ? 'specialist' : unit.rank, options: ranks },
      (rank) => {
        fighter.isSpecialist = rank === 'specialist';
        unit.rank = rank === 'specialist' ? 'ganger' : rank;
      },
    ),
    listSetting(
      { id: 'injuries', label: 'Injuries, with their effects', value: fighter.injuries, options: injuries },
      (ids) => {
        for (const id of ids.reduce(withoutOne, fighter.injuries)) applyInjury(fighter, id, 'better');
        for (const id of fighter.injuries.reduce(withoutOne, ids)) applyInjury(fighter, id, 'worse');
        fighter.injuries = ids;
      },
    ),
    listSetting({ id: 'skills', label: 'Skills', value: unit.skills, options: skills }, (ids) =>
      Object.assign(unit, { skills: uniq(ids) }),
    ),
    listSetting({ id: 'kit', label: 'Kit', value: kitOf(unit), options: itemOptions(gang) }, (ids) =>
      setKit(gang, unit, itemsFrom(gang, ids)),
    ),
    ...STATS.map((stat) => {
      const most = stat === 'm' ? 20 : STAT_RULES[stat].step > 0 ? 10 : STAT_RULES[stat].worst + 1;
      const field = {
        id: stat,
        label: STAT_NAMES[stat],
        value: unit.stats[stat] ?? most,
        least: most === 13 ? 2 : 1,
        most,
      };
      return numberSetting(field, (value) => Object.assign(unit.stats, { [stat]: value }));
    }),
  ];
}
