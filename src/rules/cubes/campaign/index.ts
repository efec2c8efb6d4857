// Cube Skirmish's campaign: a strike force, from which each battle's team is picked.
import { sumBy } from 'es-toolkit';
import { SIDES } from '../../../engine/sides';
import { campaignsOf } from '../../../kit/campaigns';
import type { Battle, Task } from '../../../kit/campaigns/format';
import { roundOfSeason } from '../../../kit/campaigns/standings';
import { atRandom, plainTask } from '../../../kit/campaigns/steps';
import { cubes } from '..';
import type { View } from '../state';
import type { Force } from '../state/force';
import { countCasualties, earnReputation, recallAbsent, reinforce, restock } from './aftermath';
import { forceOf, membersOf, summaryOf } from './pages';
import { awardExperience, rise } from './ranks';
import { dismissal, enrol, forceDeals, nextDeal, rosterFor, WAYS } from './recruiting';
import { REPORT_FORM, reportOf } from './report';
import {
  holdingsOf,
  isLiving,
  living,
  rosterSchema,
  type StrikeForce,
  soldierOf,
  type Turn,
  unitNamed,
} from './roster';
import { forceSettings, soldierSettings } from './settings';
import { pickCrew, unfitness } from './team';

/** Those that either side can have whatever the other has. */
const MISSIONS = cubes.catalogue.scenarios.filter(({ mixes }) => mixes);

function afterBattle({ forces }: Battle): Task[] {
  const names = ['store', 'reputation', 'absences', 'experience', 'ranks', 'casualties', 'reinforcements'];
  return names.flatMap((name) => SIDES.map((side) => ({ name, force: forces[side] })));
}

function ratingOf({ force }: Turn): number {
  return sumBy(living(force.roster), ({ unit }) => unit.cost);
}

export const campaigns = campaignsOf<StrikeForce, Force>({
  rules: cubes,
  prospectus: {
    name: 'Strike campaign',
    summary:
      'Keep a strike force of 140 points, and pick 70 of it for each mission. Veterans rise in rank, and cost more.',
    forceWord: 'strike force',
    roundWord: 'round',
    rounds: 6,
    ways: WAYS,
    scenarios: MISSIONS.map(({ id, name }) => ({ id, label: name })),
  },
  roster: rosterSchema,
  faultIn({ force: { roster } }) {
    const ids = roster.soldiers.map(({ unit }) => Number(/^soldier-(\d+)$/.exec(unit.id)?.[1]));
    return new Set(ids).size === ids.length && ids.every((id) => id <= roster.enrolled)
      ? undefined
      : 'its models are misnumbered';
  },
  rosterFor,
  enrol,
  // Campaign files hold these names.
  tasks: {
    store: plainTask(restock),
    reputation: plainTask(earnReputation),
    absences: plainTask(recallAbsent),
    experience: plainTask(awardExperience),
    *ranks(turn) {
      for (const soldier of turn.force.roster.soldiers) yield* rise(turn, soldier);
    },
    casualties: countCasualties,
    reinforcements: plainTask(reinforce),
  },
  afterBattle,
  stageOf(campaign) {
    const { season, rounds } = campaign;
    const stage = season.isOver ? 'The campaign is over' : `Round ${Math.max(1, roundOfSeason(campaign))} of ${rounds}`;
    return { stage: season.number > 1 ? `Season ${season.number} · ${stage}` : stage };
  },
  *draw(_campaign, forces, wanted) {
    const missions = { a: wanted ?? (yield* atRandom(MISSIONS)).id, b: wanted ?? (yield* atRandom(MISSIONS)).id };
    return { forces, scenario: missions.a, missions };
  },
  unfitness,
  muster: pickCrew,
  forceOf,
  termsOf: () => ({ size: 'full' }),
  reportForm: REPORT_FORM,
  reportOf: (start, facts) => reportOf(start as View, facts),
  dealsOf(turn, id) {
    const soldier = soldierOf(turn.force.roster, id);
    return id === undefined ? forceDeals(turn) : soldier && isLiving(soldier) ? [dismissal(turn, soldier)] : [];
  },
  nextDeal,
  settingsOf({ force: { roster } }, id) {
    const soldier = soldierOf(roster, id);
    return soldier ? soldierSettings(roster, soldier) : id === undefined ? forceSettings(roster) : [];
  },
  holdingsOf,
  rename(force, id, name) {
    const unit = soldierOf(force, id)?.unit;
    if (unit) unit.name = name;
    return unit !== undefined;
  },
  ratingOf,
  meritOf: (turn) => [turn.force.roster.reputation, ratingOf(turn)],
  summaryOf,
  membersOf,
  nameOf: (force, id) => unitNamed(force, id)?.name,
});
