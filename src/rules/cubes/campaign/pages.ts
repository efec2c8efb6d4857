// A strike force as the screens show it, and as a force file.
import { compact, countBy } from 'es-toolkit';
import { capitalised } from '../../../display/wording';
import { MOST_NOTES } from '../../../engine/schemas';
import { headingOf } from '../../../forces/force-file';
import type { Tag } from '../../../kit/campaigns/pages';
import type { CampaignRules, Member } from '../../../kit/campaigns/rules';
import { sideOf } from '../../../kit/campaigns/standings';
import { shapeOf } from '../queries/models';
import { SIZES } from '../queries/muster';
import { ruleName } from '../queries/rules';
import { type Force, KIT, type Unit } from '../state/force';
import { xpToRise } from './ranks';
import { living, type Soldier, type StrikeForce, soldierOf, type Turn, unitNamed } from './roster';
import { usualTeam } from './team';

export const CONDITION_WORDS: Record<Soldier['condition'], [label: string, shown: Member['condition']]> = {
  ready: ['Ready', 'ready'],
  absent: ['Misses the next battle', 'resting'],
  fallen: ['Fallen', 'resting'],
  dead: ['Dead', 'dead'],
  gone: ['Gone', 'gone'],
};

export function membersOf({ force }: Turn): Member[] {
  return force.roster.soldiers.map((soldier) => {
    const { unit, rank, xp, condition } = soldier;
    const needed = xpToRise(soldier);
    return {
      ...{ id: unit.id, name: unit.name, cost: unit.cost, kills: 0, condition: CONDITION_WORDS[condition][1] },
      role: `${capitalised(unit.type)}, rank ${rank}`,
      figure: { miniature: unit.miniature, side: 'a', shape: shapeOf(unit) },
      figures: [{ label: 'XP', value: needed ? `${xp} of ${needed}` : String(xp) }],
      tags: compact<Tag | false>([condition !== 'ready' && { label: CONDITION_WORDS[condition][0], tone: 'bad' }]),
      scars: soldier.injuries.map((label) => ({ label, tone: 'bad' })),
      advancements: soldier.gains.map((label) => ({ label, tone: 'good' })),
    };
  });
}

export function summaryOf({ force: { roster } }: Turn): ReturnType<CampaignRules['summaryOf']> {
  const stored = countBy(roster.store, (item) => item);
  const cleared = [
    ...roster.units.flatMap(({ id, name }) => (roster.cleared.includes(`unit:${id}`) ? name : [])),
    ...KIT.filter((item) => roster.cleared.includes(`item:${item}`)).map(ruleName),
  ];
  return {
    figures: [
      { label: 'Reputation', value: String(roster.reputation) },
      { label: 'Points', value: String(roster.points) },
      { label: 'Clearances', value: String(roster.clearances) },
    ],
    holdings: cleared.map((label) => ({ label, detail: 'Unlocked by a clearance' })),
    stash: KIT.flatMap((item) =>
      stored[item] ? { label: `${ruleName(item)}${stored[item] > 1 ? ` ×${stored[item]}` : ''}` } : [],
    ),
    notes: compact([
      'Each battle’s team is 70 points of these. Keep a few points for bringing back the fallen.',
      roster.isFounding && 'Until its first battle, a model that is dismissed is refunded.',
    ]),
  };
}

function unitOf(roster: StrikeForce, unit: Unit): Unit {
  const { rank = 1, injuries = [] } = soldierOf(roster, unit.id) ?? {};
  const history = compact([rank > 1 && `Rank ${rank}`, ...injuries]).slice(0, MOST_NOTES);
  return structuredClone({ ...unit, ...(history.length > 0 && { history }) });
}

export function forceOf({ campaign, force }: Turn, crew?: readonly string[]): Force {
  const { roster } = force;
  const isFighting = campaign.fixtures.some((fixture) => fixture.crews && sideOf(fixture, force.id));
  const members = crew ? crew.flatMap((id) => unitNamed(roster, id) ?? []) : living(roster).map(({ unit }) => unit);
  const units = members.map((unit) => {
    const item = crew && isFighting ? roster.issued.find(({ soldier }) => soldier === unit.id)?.item : undefined;
    return { ...unitOf(roster, unit), ...(item && { item }) };
  });
  const [quick = [], full = []] = SIZES.map(({ points }) =>
    (crew ? units : usualTeam(roster, points)).map(({ id }) => id),
  );
  const description = `From the campaign ${campaign.name}.`;
  return {
    ...headingOf('cubes', { id: force.id, name: force.name, description }),
    rules: 'cubes',
    units,
    lists: { quick, full },
  };
}
