// What a battle pays: experience, credits, Reputation and Turf.
import { compact, sumBy } from 'es-toolkit';
import { lookUp } from '../../../engine/lists';
import type { SideId } from '../../../engine/sides';
import type { Report } from '../../../kit/campaigns/format';
import { battlesOf, roundOfSeason, sideOf } from '../../../kit/campaigns/standings';
import { note, partIn, rollTotal, type Steps } from '../../../kit/campaigns/steps';
import { earn, gainXp, shift, transact } from './ledger';
import { type Fighter, fighterOf, hasSkill, isLiving, ofRank, ratingOf, type Turn } from './roster';
import { TERRITORIES, TERRITORY_IDS } from './tables';

type SideReport = Report['sides'][SideId];

const TUNNELS = 'sump-tunnels';
/** A gang that is this far behind in rating is an underdog. */
const UNDERDOG_GAP = 200;

const countOf = ({ counts }: { counts?: Record<string, number> }, id: string): number => counts?.[id] ?? 0;

/** Those who took part, and are still alive. */
function crewOf(turn: Turn): { fighter: Fighter; report: SideReport['fighters'][string] }[] {
  return Object.entries(partIn(turn).own.fighters).flatMap(([id, report]) => {
    const fighter = fighterOf(turn.force.roster, id);
    return fighter && isLiving(fighter) && report.fate !== 'absent' ? { fighter, report } : [];
  });
}

/** The Leader's XP for how the scenario went. */
function leadersDue(turn: Turn): number {
  const { battle, side, own, theirs, outcome } = partIn(turn);
  if (battle.scenario === 'salvage') return Number(side === 'a' && countOf(own, 'caskets') >= 2);
  if (battle.scenario === 'still-smashing') return Number(hasWrecked(own));
  if (battle.scenario !== 'bushwhack') return Number(outcome === 'won');
  return Number(side === 'a' && Object.values(theirs.fighters).every(({ fate }) => fate !== 'escaped'));
}

function hasWrecked({ fighters }: SideReport): boolean {
  return Object.values(fighters).some((report) => countOf(report, 'destroyed') > 0);
}

function* mentor(turn: Turn, pupil: Fighter, lessons: number): Steps {
  const teacher = crewOf(turn).find(({ fighter }) => fighter !== pupil && hasSkill(fighter, 'mentor'))?.fighter;
  for (let lesson = 0; teacher && lesson < lessons; lesson++) {
    const { id, name, stats } = teacher.unit;
    const total = yield* rollTotal(turn, {
      rule: 'mentor',
      title: `${name}: Mentor, ${stats.ld}+`,
      fighter: id,
      count: 2,
    });
    if (total >= stats.ld) gainXp(turn, pupil, 1, `${name} is a Mentor`);
  }
}

function gapOf(turn: Turn): number {
  return ratingOf(partIn(turn).enemy.force.roster) - ratingOf(turn.force.roster);
}

export function* awardExperience(turn: Turn): Steps {
  const { theirs, enemy } = partIn(turn);
  for (const { fighter, report } of crewOf(turn)) {
    const victims = Object.entries(theirs.fighters).flatMap(([id, { by }]) =>
      by === fighter.unit.id ? (fighterOf(enemy.force.roster, id) ?? []) : [],
    );
    const deeds: [xp: number, reason: string][] = [
      [1, 'took part'],
      ...victims.map((victim): [number, string] => [
        1 + ofRank([victim], 'leader', 'champion').length,
        `put ${victim.unit.name} Out of Action`,
      ]),
      [countOf(report, 'rallied'), 'rallied'],
      [countOf(report, 'hits'), 'hit the target'],
      [countOf(report, 'destroyed'), 'destroyed it'],
      [Number(report.fate === 'escaped'), 'got away'],
      [fighter.unit.rank === 'leader' ? leadersDue(turn) : 0, 'led well'],
      [Number(gapOf(turn) >= UNDERDOG_GAP), 'faced a stronger gang'],
    ];
    const reasons = compact(deeds.map(([xp, reason]) => xp > 0 && reason));
    gainXp(
      turn,
      fighter,
      sumBy(deeds, ([xp]) => xp),
      reasons.join(', '),
    );
    yield* mentor(turn, fighter, countOf(report, 'mentored'));
  }
  const aid = 10 * Math.floor(gapOf(turn) / 50);
  if (gapOf(turn) >= UNDERDOG_GAP) earn(turn, 'underdog', Math.min(200, aid), 'from those who back the underdog');
}

function* rollCredits(turn: Turn, dice: { count?: number; sides?: number; times: number }, source: string): Steps {
  const title = `${turn.force.name}: credits ${source}, × ${dice.times}`;
  earn(turn, 'reward', dice.times * (yield* rollTotal(turn, { rule: 'reward', title, ...dice })), source);
}

function* gainTerritory(turn: Turn): Steps {
  const { name, roster: gang } = turn.force;
  const title = `${name}: ${Math.max(1, 7 - gang.turf)}+ for a special territory`;
  if ((yield* rollTotal(turn, { rule: 'territory', title })) + gang.turf < 7) return;
  const id = TERRITORY_IDS[(yield* rollTotal(turn, { rule: 'territory', title: 'Which territory', count: 2 })) - 2];
  if (!id) return;
  const territory = TERRITORIES[id];
  if (gang.territories.includes(id)) return note(turn, 'territory', `${territory.name}: the gang has one already.`);
  gang.territories.push(id);
  note(turn, 'territory', `${name}: a new territory, ${territory.name}. ${territory.text}`, { tone: 'good' });
}

/** Each returns the Reputation that it gives and takes. */
type Reward = (turn: Turn) => Steps<[by: number, reason: string][]>;

function bottling(turn: Turn): [number, string] {
  return [-countOf(partIn(turn).own, 'bottled'), 'for bottling out'];
}

const standOff: Reward = function* (turn) {
  const { battle, enemy, outcome } = partIn(turn);
  const isUnderground = battle.battlefield === TUNNELS;
  if (outcome === 'won') yield* rollCredits(turn, { count: isUnderground ? 2 : 1, times: 10 }, 'for winning');
  if (outcome === 'lost') yield* rollCredits(turn, { sides: 3, times: 5 }, 'scraped together');
  if (outcome === 'drawn') yield* rollCredits(turn, { times: isUnderground ? 10 : 5 }, 'for the draw');
  if (outcome === 'won') {
    shift(turn, 'turf', 1, 'for winning');
    yield* gainTerritory(turn);
  }
  const isFirst = battlesOf(turn).filter((each) => sideOf(each, enemy.force.id)).length === 1;
  return [[outcome === 'won' ? 2 : 0, 'for winning'], [Number(isFirst), 'for a first meeting'], bottling(turn)];
};

const looting: Reward = function* (turn) {
  const { side, own, enemy } = partIn(turn);
  const caskets = countOf(own, 'caskets');
  if (side === 'a' && caskets > 0) {
    const title = `${turn.force.name}: the loot, × 10`;
    const worth = 10 * (yield* rollTotal(turn, { rule: 'reward', title, count: caskets, sides: 3 }));
    const taken = Math.min(worth, enemy.force.roster.credits);
    transact(enemy, 'reward', `${enemy.force.name}: ${taken} credits looted from the stash.`, -taken, { tone: 'bad' });
    earn(turn, 'reward', taken, 'in loot');
  }
  return [caskets > 0 ? [caskets, 'for caskets'] : [-2, 'for securing no casket']];
};

const sabotage: Reward = function* (turn) {
  const { battle, side } = partIn(turn);
  const isWrecked = hasWrecked(battle.report.sides.a);
  if (isWrecked === (side === 'a'))
    yield* rollCredits(turn, { times: 10 }, isWrecked ? 'for the sabotage' : 'for guarding the still');
  return [[isWrecked ? (side === 'a' ? 3 : -1) : 0, 'for the wrecked still'], bottling(turn)];
};

const ambush: Reward = function* (turn) {
  const { side, outcome } = partIn(turn);
  yield* [];
  return [[outcome === 'won' ? (side === 'a' ? 1 : 2) : 0, 'for winning'], bottling(turn)];
};

/** Any other scenario is a stand-off. */
const REWARDS: Record<string, Reward> = { salvage: looting, 'still-smashing': sabotage, bushwhack: ambush };

export function* takeRewards(turn: Turn): Steps {
  const changes = yield* (lookUp(REWARDS, partIn(turn).battle.scenario) ?? standOff)(turn);
  for (const [by, reason] of changes.toSorted(([a], [b]) => b - a)) shift(turn, 'reputation', by, reason);
}

export function isLastCycle({ campaign }: Pick<Turn, 'campaign'>): boolean {
  return roundOfSeason(campaign) === campaign.rounds;
}

/** By the Reputation that the gangs came with, so it is settled before the rewards. */
export function settleLastCycle(turn: Turn): void {
  const { enemy, outcome } = partIn(turn);
  if (!isLastCycle(turn) || outcome !== 'won') return;
  shift(enemy, 'turf', -1, 'for losing in the last cycle');
  if (turn.force.roster.reputation >= enemy.force.roster.reputation) return;
  shift(enemy, 'reputation', -1, 'for losing to a lesser gang');
  shift(turn, 'reputation', 1, 'for beating a greater gang');
}
