// Keeping the roster: recovery, a new Leader, the crew, and the time between wars.
import { lookUp } from '../../../engine/lists';
import { isFinal } from '../../../kit/campaigns/standings';
import { choose, chooseSeveral, note, partIn, rollTotal, type Steps } from '../../../kit/campaigns/steps';
import { promote } from './advancements';
import { ransomOf, setFree } from './captives';
import { recruit, shapeFault } from './founding';
import { die } from './injuries';
import { earn } from './ledger';
import { captivesOf, type Fighter, living, ofRank, ready, type Turn } from './roster';
import { DOWNTIME_CREDITS, FEWEST_IN_GANG, MOST_IN_CREW } from './tables';

const JUVE_PROMOTION = 5;

function mend(turn: Turn, fighter: Fighter): void {
  fighter.condition = 'ready';
  note(turn, 'recovery', `${fighter.unit.name} has recovered.`, { fighter: fighter.unit.id, tone: 'good' });
}

/** Those who were in recovery before this battle. */
export function* endRecoveries(turn: Turn): Steps {
  const { battle } = partIn(turn);
  for (const fighter of turn.force.roster.fighters.filter(({ hurtIn }) => hurtIn !== battle.id)) {
    const { id, name } = fighter.unit;
    const cure = { rule: 'spore-cave', title: `${name}: 4+ to shake off the spores`, fighter: id };
    if (fighter.condition === 'recovering' || (fighter.condition === 'sick' && (yield* rollTotal(turn, cure)) >= 4))
      mend(turn, fighter);
  }
}

export function buryUntreated(turn: Turn): void {
  for (const fighter of turn.force.roster.fighters)
    if (fighter.condition === 'critical') die(turn, fighter, 'dies for want of a doctor');
}

function claimOf({ unit, isSpecialist, advancements, condition }: Fighter): number {
  const standing = unit.rank === 'champion' ? 2 : Number(isSpecialist);
  return (condition === 'captive' ? -1e6 : 0) + 1e5 * standing - 1e3 * unit.stats.ld + advancements.length;
}

/** A gang is never so small that it cannot fight, and never without a Leader. */
export function* succession(turn: Turn): Steps {
  const gang = turn.force.roster;
  if (gang.isFounding) return;
  while (living(gang).filter(({ condition }) => condition !== 'captive').length < FEWEST_IN_GANG) {
    const { unit } = recruit(turn, 'juve');
    note(turn, 'volunteers', `${unit.name}, a Juve, joins what is left of the gang.`, { fighter: unit.id });
  }
  if (ofRank(living(gang), 'leader').length > 0) return;
  const best = Math.max(...living(gang).map(claimOf));
  const options = living(gang)
    .filter((fighter) => claimOf(fighter) === best)
    .map((heir) => ({ id: heir.unit.id, label: heir.unit.name, fighter: heir.unit.id, heir }));
  const { heir } = yield* choose(turn, { title: 'Who is the new Leader?', text: 'Their claims are equal.' }, options);
  promote(heir, 'leader');
  note(turn, 'new-leader', `${heir.unit.name} is the new Leader.`, { fighter: heir.unit.id });
}

export function unfitness({ force: { name, roster: gang } }: Turn): string | undefined {
  const ranks = living(gang).map(({ unit }) => unit.rank);
  if (gang.isFounding && ranks.length < FEWEST_IN_GANG) return `${name} must hire at least ${FEWEST_IN_GANG} fighters.`;
  const fault = gang.isFounding && shapeFault(ranks);
  if (fault) return `${name}: ${fault}`;
  return living(gang).every(({ condition }) => condition === 'captive') ? `${name} has nobody to field.` : undefined;
}

export function* pickCrew(turn: Turn): Steps<string[]> {
  const { name, roster: gang } = turn.force;
  const fit = ready(gang);
  const abed = living(gang).filter(({ condition }) => condition !== 'ready' && condition !== 'captive');
  // A gang that is too few has to get its wounded out of bed.
  const able = [...fit, ...abed.slice(0, Math.max(0, FEWEST_IN_GANG - fit.length))];
  const options = able.map(({ unit: { id, name: label, cost } }) => ({
    id,
    label,
    fighter: id,
    detail: `${cost} credits`,
    worth: cost,
  }));
  const suggested = options.toSorted((a, b) => b.worth - a.worth).slice(0, MOST_IN_CREW);
  const asking = { title: `Who fights for ${name}?`, suggested, least: 1, most: MOST_IN_CREW };
  const crew = yield* chooseSeveral(turn, asking, options);
  const ways = gang.territories.filter((each) => each === 'tunnels' || each === 'vents').length;
  const sneaking = {
    title: 'Who Infiltrates, by tunnel or vent?',
    suggested: [],
    most: Math.min(2 * ways, crew.length - 1),
  };
  gang.infiltrators = sneaking.most > 0 ? (yield* chooseSeveral(turn, sneaking, crew)).map(({ id }) => id) : [];
  gang.isFounding = false;
  gang.market = { rarity: 0, discounts: 0, favours: 0 };
  return crew.map(({ id }) => id);
}

/** A drawn showdown goes to the gang that stood higher, which is its first side. */
export function crown(turn: Turn): void {
  const { side, outcome } = partIn(turn);
  if (!isFinal(turn.campaign) || !lookUp({ won: true, drawn: side === 'a' }, outcome)) return;
  turn.force.roster.titles.push(turn.campaign.season.number);
  note(turn, 'showdown', `${turn.force.name}: the showdown is won, and with it the war.`, { tone: 'good' });
}

export function* downtime(turn: Turn): Steps {
  const gang = turn.force.roster;
  for (const fighter of gang.fighters)
    if (fighter.condition === 'recovering' || fighter.condition === 'sick') mend(turn, fighter);
  for (const { owner, captive } of captivesOf(turn)) {
    earn(turn, 'downtime', ransomOf(captive), `for sending ${captive.unit.name} home`);
    setFree(owner, captive, 'comes home');
  }
  for (const juve of ofRank(living(gang), 'juve').filter(({ advancements }) => advancements.length >= JUVE_PROMOTION)) {
    const { id, name } = juve.unit;
    const { id: answer } = yield* choose(turn, { title: `Is ${name} promoted?`, fighter: id }, [
      { id: 'yes', label: 'Make it a Champion' },
      { id: 'no', label: 'It stays a Juve' },
    ]);
    if (answer === 'no') continue;
    promote(juve, 'champion');
    note(turn, 'downtime', `${name} is promoted to Champion.`, { fighter: id, tone: 'good' });
  }
  earn(turn, 'downtime', DOWNTIME_CREDITS, 'to spend before the next war');
}
