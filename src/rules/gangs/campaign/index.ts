// Gang Fight's campaign: a turf war.
import { SIDES } from '../../../engine/sides';
import { campaignsOf } from '../../../kit/campaigns';
import type { Battle, CampaignFile, Task } from '../../../kit/campaigns/format';
import type { CampaignRules, Deal } from '../../../kit/campaigns/rules';
import { isFinal, roundOfSeason } from '../../../kit/campaigns/standings';
import { atRandom, plainTask, turnOf } from '../../../kit/campaigns/steps';
import { gangs } from '..';
import type { View } from '../state';
import type { Force } from '../state/force';
import { takeActions } from './actions';
import { advancementDeals, learnFreeSkills, offerAdvancements } from './advancements';
import { answerCaptures, captiveDeals, ransomDeal, rescue, takeCaptive } from './captives';
import { enrol, rosterFor, WAYS } from './founding';
import { payFixers, takeIncome } from './income';
import { wrapUp } from './injuries';
import { gearIds, kitOf, ownedWeapon } from './kit';
import { holdingsOf } from './ledger';
import { forceOf, membersOf, summaryOf } from './pages';
import { REPORT_FORM, reportOf } from './report';
import { awardExperience, isLastCycle, settleLastCycle, takeRewards } from './rewards';
import { fighterOf, type Gang, isLiving, living, ratingOf, rosterSchema, type Turn } from './roster';
import { fighterSettings, gangSettings } from './settings';
import { nextDeal } from './spending';
import { fighterTrade, gangTrade } from './trading';
import { buryUntreated, crown, downtime, endRecoveries, pickCrew, succession, unfitness } from './upkeep';

/** Campaign files hold these names. */
const TASKS: CampaignRules<Gang>['tasks'] = {
  'free-skills': learnFreeSkills,
  experience: awardExperience,
  *injury(turn, task) {
    const fighter = fighterOf(turn.force.roster, task.fighter);
    if (fighter) yield* wrapUp(turn, fighter);
  },
  rescue: plainTask(rescue),
  capture: takeCaptive,
  income: takeIncome,
  fixers: payFixers,
  'last-cycle': plainTask(settleLastCycle),
  rewards: takeRewards,
  ransoms: answerCaptures,
  actions: takeActions,
  burials: plainTask(buryUntreated),
  recoveries: endRecoveries,
  succession,
  *advancements(turn) {
    for (const fighter of living(turn.force.roster))
      if (fighter.condition !== 'captive') yield* offerAdvancements(turn, fighter);
  },
  showdown: plainTask(crown),
  downtime,
};

function afterBattle({ forces, report }: Battle): Task[] {
  const forBoth = (...names: string[]): Task[] =>
    names.flatMap((name) => SIDES.map((side) => ({ name, force: forces[side] })));
  const injuries = SIDES.flatMap((side) =>
    Object.entries(report.sides[side].fighters)
      .filter(([, { fate }]) => fate === 'out-of-action' || fate === 'seriously-injured')
      .map(([fighter]) => ({ name: 'injury', force: forces[side], fighter })),
  );
  return [
    ...forBoth('experience'),
    ...injuries,
    ...forBoth('capture', 'rescue', 'income', 'fixers', 'last-cycle', 'rewards', 'ransoms', 'actions'),
    ...forBoth('burials', 'recoveries', 'succession', 'advancements', 'showdown'),
  ];
}

function stageOf(campaign: CampaignFile<Gang>): { stage: string; note?: string } {
  const { season, rounds } = campaign;
  const war = season.number > 1 ? `War ${season.number} · ` : '';
  if (season.isOver)
    return { stage: `${war}The war is over`, note: 'Another can follow, after a time of rest and 250 credits each.' };
  if (isFinal(campaign))
    return { stage: `${war}The showdown`, note: 'The two gangs with most Reputation fight for the title.' };
  const last =
    'The last cycle. A loser gives up 1 Turf. The gang with less Reputation keeps the lower of two Bottle dice, and takes 1 Reputation if it wins.';
  return {
    stage: `${war}Cycle ${Math.max(1, roundOfSeason(campaign))} of ${rounds}`,
    note: isLastCycle({ campaign }) ? last : undefined,
  };
}

function dealsOf(turn: Turn, id?: string): Deal[] {
  if (id === undefined) return [...captiveDeals(turn), ...gangTrade(turn)];
  const fighter = fighterOf(turn.force.roster, id);
  if (!fighter || !isLiving(fighter)) return [];
  if (fighter.condition === 'captive') return [ransomDeal(turn, fighter)];
  return [...advancementDeals(turn, fighter), ...fighterTrade(turn, fighter)];
}

function faultIn({ campaign, force }: Turn): string | undefined {
  const gang = force.roster;
  const items = [...gang.stash, ...gang.fighters.flatMap(({ unit }) => kitOf(unit))];
  const gear = new Set(gearIds());
  const item = items.find((each) => !gear.has(each) && !ownedWeapon(gang, each));
  const stray = gang.fighters.find(
    ({ condition, captor }) =>
      condition === 'captive' && !campaign.forces.some(({ id }) => id === captor && id !== force.id),
  );
  const ids = gang.fighters.map(({ unit }) => Number(/^fighter-(\d+)$/.exec(unit.id)?.[1]));
  if (new Set(ids).size < ids.length || !ids.every((id) => id <= gang.enrolled)) return 'its fighters are misnumbered';
  if (gang.weapons.some(({ weapon }, index) => weapon.id !== `weapon-${index + 1}`))
    return 'its weapons are misnumbered';
  return item ? `there is no item "${item}"` : stray && `${stray.unit.name} has no captor`;
}

const { scenarios } = gangs.catalogue;

export const campaigns = campaignsOf<Gang, Force>({
  rules: gangs,
  prospectus: {
    name: 'Turf war',
    summary: 'Gangs earn, grow and bleed over a few cycles. The two with most Reputation then meet in a showdown.',
    forceWord: 'gang',
    roundWord: 'cycle',
    rounds: 5,
    ways: WAYS,
    scenarios: scenarios.map(({ id, name }) => ({ id, label: name })),
  },
  roster: rosterSchema,
  faultIn,
  rosterFor,
  enrol,
  tasks: TASKS,
  afterEntering: ['free-skills', 'succession'],
  afterBattle,
  betweenSeasons: ['downtime'],
  final: { before: ['income', 'actions', 'burials', 'succession'] },
  stageOf,
  *draw(campaign, forces, wanted) {
    const isPlain = campaign.round === 1 || isFinal(campaign);
    return { forces, scenario: wanted ?? (isPlain ? 'turf-fight' : (yield* atRandom(scenarios)).id) };
  },
  unfitness,
  muster: pickCrew,
  forceOf,
  termsOf(campaign, { forces }) {
    const [a = 0, b = 0] = SIDES.map((side) => turnOf(campaign, forces[side]).force.roster.reputation);
    return { size: 'full', ...(isLastCycle({ campaign }) && a !== b && { terms: { underdog: a < b ? 'a' : 'b' } }) };
  },
  reportForm: REPORT_FORM,
  reportOf: (start, facts) => reportOf(start as View, facts),
  dealsOf,
  nextDeal,
  settingsOf(turn, id) {
    const fighter = fighterOf(turn.force.roster, id);
    return fighter ? fighterSettings(turn, fighter) : id === undefined ? gangSettings(turn.force.roster) : [];
  },
  holdingsOf,
  rename(gang, id, name) {
    const unit = fighterOf(gang, id)?.unit;
    if (unit) unit.name = name;
    return unit !== undefined;
  },
  ratingOf: ({ force }) => ratingOf(force.roster),
  meritOf: ({ campaign, force: { roster } }) => [
    Number(roster.titles.includes(campaign.season.number)),
    roster.reputation,
    ratingOf(roster),
  ],
  summaryOf,
  membersOf,
  nameOf: (gang, id) => fighterOf(gang, id)?.unit.name,
});
