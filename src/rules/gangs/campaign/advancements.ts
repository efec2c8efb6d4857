// Spending experience.
import { capitalised } from '../../../display/wording';
import type { Deal } from '../../../kit/campaigns/rules';
import { atOnce, choose, note, rollTotal, type Steps } from '../../../kit/campaigns/steps';
import { SKILL_SETS } from '../abilities';
import type { Ability } from '../abilities/hooks';
import { improvised, isRanged } from '../queries/weapons';
import { addCost, weaponsIn } from './kit';
import { type Fighter, type Gang, hasSkill, living, MOST_MARKS, ofRank, type Stat, type Turn } from './roster';
import { GANGER_ADVANCES, GANGER_XP, HOUSES, type SkillSet, STAT_NAMES, STAT_RULES } from './tables';

const SURCHARGE = 2;
/** Below this, the sequence after a battle does not ask. The fighter's page still offers what it can afford. */
const WORTH_ASKING = 6;
const ALL_SETS = Object.keys(SKILL_SETS) as SkillSet[];

interface Price {
  xp: number;
  cost: number;
}

export function rollsToAdvance({ unit, isSpecialist }: Fighter): boolean {
  return unit.rank === 'ganger' && !isSpecialist;
}

/** A Specialist has a Champion's. */
function accessOf(gang: Gang, { unit }: Fighter): Record<'primary' | 'secondary', SkillSet[]> {
  return HOUSES[gang.house][unit.rank === 'ganger' ? 'champion' : unit.rank];
}

function canRaise({ unit, start }: Fighter, stat: Stat): boolean {
  const [value, { step, best }] = [unit.stats[stat], STAT_RULES[stat]];
  return value !== null && (best(start[stat] ?? value) - value) * step > 0;
}

export function statText(stat: Stat, value: number | null): string {
  return value === null ? 'none' : `${value}${stat === 'm' ? '"' : STAT_RULES[stat].step < 0 ? '+' : ''}`;
}

function raiseLabel({ unit }: Fighter, stat: Stat): string {
  const value = unit.stats[stat];
  const raised = value === null ? null : value + STAT_RULES[stat].step;
  return `${STAT_NAMES[stat]} ${statText(stat, value)} to ${statText(stat, raised)}`;
}

function advance(turn: Turn, fighter: Fighter, { xp, cost }: Price, gain: Fighter['advancements'][number]): void {
  const { id, name } = fighter.unit;
  fighter.xp -= xp;
  addCost(fighter.unit, cost);
  fighter.advancements.push(gain);
  const changes = [{ what: 'xp', fighter: id, by: -xp }];
  note(turn, 'advancement', `${name} spends ${xp} XP: ${gain.label}.`, { fighter: id, tone: 'good', changes });
}

function raise(turn: Turn, fighter: Fighter, stat: Stat, xp: number): void {
  const { step, cost } = STAT_RULES[stat];
  advance(turn, fighter, { xp, cost }, { label: raiseLabel(fighter, stat), stat });
  fighter.unit.stats[stat] = (fighter.unit.stats[stat] ?? 0) + step;
}

export function isShooter(gang: Gang, { unit }: Fighter): boolean {
  const weapons = weaponsIn(gang, unit.weapons).flatMap(({ name, profiles }) =>
    profiles.map((each) => improvised(name, each)),
  );
  const hasGun = weapons.some((weapon) => isRanged(weapon) && !weapon.isThrown && !weapon.closeCombat);
  return unit.stats.bs !== null && (hasGun || !weapons.some((weapon) => weapon.closeCombat === 'strikes'));
}

/** The stats that do a fighter most good, the best first. */
function favouritesOf(gang: Gang, fighter: Fighter): Stat[] {
  return isShooter(gang, fighter) ? ['bs', 't', 'w', 'm', 'cl', 'wil'] : ['ws', 't', 'a', 'w', 's', 'm', 'cl', 'wil'];
}

function* rollAsGanger(turn: Turn, fighter: Fighter): Steps {
  const { id, name } = fighter.unit;
  const total = yield* rollTotal(turn, { rule: 'advancement', title: `${name}: advancement`, fighter: id, count: 2 });
  const stats = (GANGER_ADVANCES.find(({ upTo }) => total <= upTo)?.stats ?? []).filter((stat) =>
    canRaise(fighter, stat),
  );
  if (stats.length === 0) {
    fighter.isSpecialist = true;
    return advance(turn, fighter, { xp: GANGER_XP, cost: 0 }, { label: 'Becomes a Specialist' });
  }
  const suggested = favouritesOf(turn.force.roster, fighter).find((stat) => stats.includes(stat));
  const options = stats.map((stat) => ({ id: stat, label: raiseLabel(fighter, stat) }));
  const picked = yield* choose(turn, { title: `${name} advances`, fighter: id, suggested }, options);
  raise(turn, fighter, picked.id, GANGER_XP);
}

function unlearnt(fighter: Fighter, sets: readonly SkillSet[]): Ability[] {
  return sets.flatMap((set) => SKILL_SETS[set].filter(({ id }) => !hasSkill(fighter, id)));
}

function* pickSkill(turn: Turn, fighter: Fighter, sets: readonly SkillSet[]): Steps<Ability> {
  const options = sets.flatMap((set) =>
    unlearnt(fighter, [set]).map((skill) => ({
      id: skill.id,
      label: `${skill.name} (${set})`,
      detail: skill.text,
      skill,
    })),
  );
  const suggested = ['true-grit', 'fast-shot', 'step-aside', 'nerves-of-steel'].find((id) =>
    options.some((each) => each.id === id),
  );
  const asking = { title: `Which skill does ${fighter.unit.name} learn?`, fighter: fighter.unit.id, suggested };
  return (yield* choose(turn, asking, options)).skill;
}

function* rollSkill(turn: Turn, fighter: Fighter, sets: readonly SkillSet[]): Steps<Ability> {
  const { id, name } = fighter.unit;
  const options = sets.flatMap((set) => {
    const detail = unlearnt(fighter, [set])
      .map((skill) => skill.name)
      .join(', ');
    return detail ? { id: set, label: set, detail } : [];
  });
  const set = (yield* choose(turn, { title: `Which set does ${name} roll on?`, fighter: id }, options)).id;
  for (;;) {
    const skill =
      SKILL_SETS[set][
        (yield* rollTotal(turn, { rule: 'advancement', title: `${name}: ${set} skill`, fighter: id })) - 1
      ];
    if (skill && !hasSkill(fighter, skill.id)) return skill;
  }
}

function priced(fighter: Fighter, { xp, cost }: Price, deal: Pick<Deal, 'id' | 'label' | 'take' | 'refusal'>): Deal {
  const lack = fighter.xp < xp ? `${fighter.unit.name} has ${fighter.xp} XP.` : undefined;
  const detail = cost > 0 ? `Its cost rises by ${cost}.` : undefined;
  return { ...deal, section: 'Advancements', price: `${xp} XP`, detail, refusal: deal.refusal ?? lack };
}

function statDeal(turn: Turn, fighter: Fighter, stat: Stat): Deal {
  const before = fighter.unit.rank === 'juve' ? 0 : fighter.advancements.filter((each) => each.stat === stat).length;
  const xp = STAT_RULES[stat].xp + SURCHARGE * before;
  const isOpen = canRaise(fighter, stat);
  return priced(
    fighter,
    { xp, cost: STAT_RULES[stat].cost },
    {
      id: `raise-${stat}`,
      label: isOpen ? raiseLabel(fighter, stat) : STAT_NAMES[stat],
      refusal: isOpen ? undefined : 'It can go no higher.',
      take: () => atOnce(() => raise(turn, fighter, stat, xp)),
    },
  );
}

function skillDeals(turn: Turn, fighter: Fighter): Deal[] {
  const { primary, secondary } = accessOf(turn.force.roster, fighter);
  const deal = (id: string, label: string, price: Price, sets: readonly SkillSet[]): Deal =>
    priced(fighter, price, {
      id,
      label,
      refusal: unlearnt(fighter, sets).length > 0 ? undefined : 'It has them all.',
      *take() {
        const skill = yield* (id === 'chosen-primary' ? pickSkill : rollSkill)(turn, fighter, sets);
        fighter.unit.skills.push(skill.id);
        if (id === 'champion') promote(fighter, 'champion');
        advance(turn, fighter, price, {
          label: id === 'champion' ? `Becomes a Champion, with ${skill.name}` : skill.name,
        });
      },
    });
  const isSpecialist = fighter.unit.rank === 'ganger';
  return [
    deal('random-primary', `A random skill: ${primary.join(' or ')}`, { xp: 6, cost: 20 }, primary),
    deal('chosen-primary', `A chosen skill: ${primary.join(' or ')}`, { xp: 9, cost: 20 }, primary),
    deal('random-secondary', `A random skill: ${secondary.join(' or ')}`, { xp: 9, cost: 35 }, secondary),
    ...(isSpecialist
      ? [deal('champion', 'Become a Champion, with a random skill', { xp: 12, cost: 40 }, primary)]
      : []),
    deal('random-any', 'A random skill of any set', { xp: 15, cost: 50 }, ALL_SETS),
  ];
}

export function promote(fighter: Fighter, rank: 'leader' | 'champion'): void {
  fighter.unit.rank = rank;
  fighter.isSpecialist = false;
  delete fighter.unit.title;
}

export function advancementDeals(turn: Turn, fighter: Fighter): Deal[] {
  if (fighter.advancements.length >= MOST_MARKS) return [];
  if (rollsToAdvance(fighter)) {
    const take = (): Steps => rollAsGanger(turn, fighter);
    return [priced(fighter, { xp: GANGER_XP, cost: 0 }, { id: 'advance', label: 'Roll for an advancement', take })];
  }
  const stats = Object.keys(STAT_RULES) as Stat[];
  return [...stats.map((stat) => statDeal(turn, fighter, stat)), ...skillDeals(turn, fighter)];
}

/** What the computer would take now. It saves up for what wins fights. */
export function soundAdvancement(turn: Turn, fighter: Fighter): Deal | undefined {
  const open = advancementDeals(turn, fighter).filter(({ refusal }) => refusal === undefined);
  const [best, ...rest] = favouritesOf(turn.force.roster, fighter)
    .slice(0, 4)
    .map((stat) => `raise-${stat}`);
  const wanted = [
    'advance',
    best,
    ...rest.slice(0, 2),
    ...(fighter.xp >= 9 ? ['chosen-primary', 'random-secondary', ...rest] : []),
  ];
  return wanted.map((id) => open.find((deal) => deal.id === id)).find(Boolean);
}

/** A Ganger has nothing to save for, and just rolls. */
export function* offerAdvancements(turn: Turn, fighter: Fighter): Steps {
  const { id, name } = fighter.unit;
  while (fighter.xp >= WORTH_ASKING) {
    const open = advancementDeals(turn, fighter).filter(({ refusal }) => refusal === undefined);
    const options = open.map((deal) => ({ ...deal, label: `${deal.label} (${deal.price})`, deal }));
    const save = { id: 'save', label: 'Save the XP', deal: undefined };
    const suggested = soundAdvancement(turn, fighter)?.id ?? save.id;
    const asking = { title: `${name} has ${fighter.xp} XP to spend`, fighter: id, suggested };
    const { deal } = yield* choose(
      turn,
      asking,
      rollsToAdvance(fighter) && open.length > 0 ? options : [...options, save],
    );
    if (!deal) return;
    yield* deal.take();
  }
}

/** A Leader or Champion begins with one. */
export function* learnFreeSkill(turn: Turn, fighter: Fighter): Steps {
  const { unit } = fighter;
  if (unit.skills.length > 0 || ofRank([fighter], 'leader', 'champion').length === 0) return;
  const skill = yield* pickSkill(turn, fighter, accessOf(turn.force.roster, fighter).primary);
  unit.skills.push(skill.id);
  note(turn, 'free-skill', `${unit.name}, a ${capitalised(unit.rank)}, begins with ${skill.name}.`, {
    fighter: unit.id,
  });
}

export function* learnFreeSkills(turn: Turn): Steps {
  const gang = turn.force.roster;
  for (const fighter of gang.isFounding ? living(gang) : []) yield* learnFreeSkill(turn, fighter);
}
