// A gang as the screens show it, and as a force file.
import { compact, countBy, uniq } from 'es-toolkit';
import { capitalised, plural } from '../../../display/wording';
import { MOST_NOTES } from '../../../engine/schemas';
import { headingOf, MOST_HELD } from '../../../forces/force-file';
import type { Tag } from '../../../kit/campaigns/pages';
import type { CampaignRules, Member } from '../../../kit/campaigns/rules';
import { QUICK_CREW } from '../queries/breaches';
import { shapeOf } from '../queries/models';
import type { Force, Unit } from '../state/force';
import { soundAdvancement } from './advancements';
import { itemName, priceOf, weaponsIn } from './kit';
import { captivesOf, type Fighter, type Gang, isLiving, living, type Turn } from './roster';
import { HOUSES, INJURIES, STAT_NAMES, TERRITORIES } from './tables';
import { FOUNDING_RARITY } from './trading';

export const CONDITION_WORDS: Record<Fighter['condition'], [label: string, shown: Member['condition']]> = {
  ready: ['Ready', 'ready'],
  recovering: ['In recovery', 'resting'],
  sick: ['Sick with spores', 'resting'],
  critical: ['Needs the doctor', 'resting'],
  captive: ['Captive', 'captive'],
  dead: ['Dead', 'dead'],
  gone: ['Gone', 'gone'],
};

function tagsOf(turn: Turn, fighter: Fighter): Tag[] {
  const { condition, unit } = fighter;
  const captor = turn.campaign.forces.find(({ id }) => id === fighter.captor);
  const isAround = isLiving(fighter) && condition !== 'captive';
  return compact<Tag | false | undefined>([
    condition !== 'ready' && {
      label: CONDITION_WORDS[condition][0],
      detail: captor && `Held by ${captor.name}`,
      tone: 'bad',
    },
    isAround && unit.weapons.length === 0 && { label: 'Unarmed', tone: 'bad' },
    isAround && soundAdvancement(turn, fighter) && { label: 'Can advance', tone: 'good' },
  ]);
}

export function membersOf(turn: Turn): Member[] {
  return turn.force.roster.fighters.map((fighter) => {
    const { unit, isSpecialist, xp, kills, condition } = fighter;
    return {
      ...{ id: unit.id, name: unit.name, cost: unit.cost, kills, condition: CONDITION_WORDS[condition][1] },
      role: isSpecialist ? 'Specialist' : capitalised(unit.rank),
      figure: { miniature: unit.miniature, side: 'a', shape: shapeOf(unit) },
      figures: [{ label: 'XP', value: String(xp) }],
      tags: tagsOf(turn, fighter),
      scars: fighter.injuries.map((id) => {
        const { name, stats } = INJURIES[id];
        return { label: name, detail: `${stats.map((stat) => STAT_NAMES[stat]).join(' and ')} one worse`, tone: 'bad' };
      }),
      advancements: fighter.advancements.map(({ label }) => ({ label, tone: 'good' })),
    };
  });
}

function marketNotes({ isFounding, market: { rarity, discounts, favours } }: Gang): string[] {
  if (isFounding)
    return [
      `Until its first battle, goods of rarity up to ${FOUNDING_RARITY} are on sale, and what it gives back is refunded.`,
    ];
  return compact([
    rarity > 0
      ? `Goods of rarity up to ${rarity} are on sale until its next battle.`
      : 'Only common goods are on sale. To find rare ones, have a Leader or Champion Trade after a battle.',
    favours > 0 && 'The workshop can make one item that is up to 2 rarer.',
    discounts > 0 && `Savvy Trader takes 20 credits off the next ${plural(discounts, 'item')}.`,
  ]);
}

export function summaryOf(turn: Turn): ReturnType<CampaignRules['summaryOf']> {
  const gang = turn.force.roster;
  const stashed = Object.entries(countBy(gang.stash, (item) => item));
  return {
    figures: [
      { label: 'Reputation', value: String(gang.reputation) },
      { label: 'Turf', value: String(gang.turf) },
      { label: 'Credits', value: String(gang.credits) },
    ],
    holdings: [
      ...gang.titles.map((war): Tag => ({ label: `Overlord of war ${war}`, tone: 'good' })),
      ...gang.territories.map((id) => ({ label: TERRITORIES[id].name, detail: TERRITORIES[id].text })),
      ...captivesOf(turn).map(({ owner, captive }) => ({
        label: `Captive: ${captive.unit.name}`,
        detail: `Of ${owner.force.name}`,
      })),
    ],
    stash: [
      ...stashed.map(([item, count]) => ({
        label: `${itemName(gang, item)}${count > 1 ? ` ×${count}` : ''}`,
        detail: `Worth ${priceOf(gang, item)} credits`,
      })),
      ...gang.keepsakes.map((label) => ({ label, detail: 'Brought from another campaign. It has no effect here.' })),
    ],
    notes: [...marketNotes(gang), `It hires and learns as a ${HOUSES[gang.house].name.toLowerCase()} gang.`],
  };
}

function unitOf({ unit, injuries }: Fighter): Unit {
  const names = injuries.map((id) => INJURIES[id].name).slice(0, MOST_NOTES);
  return structuredClone({ ...unit, ...(names.length > 0 && { injuries: names }) });
}

function careerOf({ xp, advancements, kills, condition, isSpecialist }: Fighter): Partial<Unit> {
  const isRecovering = CONDITION_WORDS[condition][1] === 'resting';
  return { xp, advancements: advancements.length, kills, isSpecialist, isRecovering };
}

export function forceOf({ campaign, force }: Turn, crew?: readonly string[]): Force {
  const gang = force.roster;
  const members = crew ? gang.fighters.filter(({ unit }) => crew.includes(unit.id)) : living(gang);
  const isSneaking = ({ id }: Unit): boolean =>
    gang.infiltrators.includes(id) && campaign.fixtures.some(({ crews }) => crews?.a === crew || crews?.b === crew);
  const fighters = members.map((fighter) => {
    const unit = unitOf(fighter);
    if (!crew) return { ...unit, ...careerOf(fighter) };
    return isSneaking(unit) ? { ...unit, skills: uniq([...unit.skills, 'infiltrate']) } : unit;
  });
  const full = fighters
    .toSorted((a, b) => Number(b.rank === 'leader') - Number(a.rank === 'leader'))
    .map(({ id }) => id);
  const owned = [...fighters.flatMap(({ weapons }) => weapons), ...(crew ? [] : gang.stash)];
  return {
    ...headingOf('gangs', { id: force.id, name: force.name, description: `From the campaign ${campaign.name}.` }),
    rules: 'gangs',
    weapons: structuredClone(weaponsIn(gang, uniq(owned))),
    fighters,
    lists: { quick: full.slice(0, QUICK_CREW), full },
    ...(!crew && {
      ...{ credits: gang.credits, reputation: gang.reputation, turf: gang.turf },
      territories: gang.territories.map((id) => TERRITORIES[id].name),
      stash: [...gang.stash.map((item) => itemName(gang, item)), ...gang.keepsakes].slice(0, MOST_HELD),
    }),
  };
}
