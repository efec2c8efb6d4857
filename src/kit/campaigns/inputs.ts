// What each input does between two questions. It changes a draft or queues tasks, or returns why it is refused.
import { SIDES, type SideId } from '../../engine/sides';
import { LONGEST_FORCE_NAME } from '../../forces/force-file';
import type { Input } from './campaign';
import { CORRECTION, correct, withReason } from './corrections';
import type { CampaignFile, Fixture, Task } from './format';
import { MOST_BATTLES, MOST_FIXTURES } from './limits';
import { completed, formFor } from './reports';
import { titleOf } from './rounds';
import type { CampaignRules } from './rules';
import { isFinal, sideOf } from './standings';
import { note, type Turn, turnOf } from './steps';

type Given<Kind> = Extract<Input, { kind: Kind }>;
type Refusal = string | undefined;

const FULL = `A campaign holds ${MOST_BATTLES} battles, and as many rounds. Export the rosters, and start another with them.`;

export function tasksFor(campaign: CampaignFile, names: readonly string[] = []): Task[] {
  return campaign.forces.flatMap(({ id }) => [...names, 'computer-spends'].map((name) => ({ name, force: id })));
}

/** Why a roster cannot be changed now. */
export function lockOn({ campaign, force }: Turn): Refusal {
  const isFighting = campaign.fixtures.some((fixture) => fixture.crews && sideOf(fixture, force.id));
  return isFighting ? `The roster of ${force.name} is fixed until its battle has a result.` : undefined;
}

export function beginRefusal(game: CampaignRules, campaign: CampaignFile, { forces }: Fixture): Refusal {
  const turns = SIDES.map((side) => turnOf(campaign, forces[side]));
  return turns.map((turn) => lockOn(turn) ?? game.unfitness?.(turn)).find(Boolean);
}

function resultText(campaign: CampaignFile, fixture: Fixture, winner: SideId | null): string {
  return winner ? `a win for ${turnOf(campaign, fixture.forces[winner]).force.name}` : 'a draw';
}

function report(game: CampaignRules, campaign: CampaignFile, fixture: Fixture, input: Given<'report'>): Refusal {
  if (!fixture.crews) return 'That battle has not begun.';
  if (campaign.battles.length >= MOST_BATTLES) return FULL;
  const checked = completed(formFor(game, campaign, fixture), input.report);
  if (typeof checked === 'string') return checked;
  const battle = { ...fixture, ...(input.game && { game: input.game.slice(0, 100) }), report: checked };
  campaign.fixtures = campaign.fixtures.filter((each) => each !== fixture);
  campaign.battles.push(battle);
  const { winner, sides } = checked;
  const result = `${resultText(campaign, battle, winner)}, ${sides.a.score}–${sides.b.score}`;
  note({ campaign, battle }, 'result', `${titleOf(campaign, battle)}: ${result}.`);
  const ids = SIDES.map((side) => battle.forces[side]);
  const tasks = [...game.afterBattle(battle), ...ids.map((force) => ({ name: 'computer-spends', force }))];
  campaign.tasks.push(...tasks.map((task) => ({ ...task, battle: battle.id })), { name: 'next-round' });
  return undefined;
}

function onFixture(
  game: CampaignRules,
  campaign: CampaignFile,
  input: Given<'cancel' | 'begin' | 'link' | 'report'>,
): Refusal {
  const fixture = campaign.fixtures.find(({ id }) => id === input.battle);
  if (campaign.battles.some(({ id }) => id === input.battle)) return 'That battle’s result is already in the campaign.';
  if (!fixture) return 'The campaign has no such battle. It may have been called off.';
  if (input.kind === 'report') return report(game, campaign, fixture, input);
  if (input.kind === 'link') fixture.game = input.game.slice(0, 100);
  if (input.kind === 'begin') {
    campaign.tasks.push({ name: 'muster', battle: fixture.id });
    return fixture.crews ? 'That battle has begun already.' : beginRefusal(game, campaign, fixture);
  }
  if (input.kind === 'cancel') {
    campaign.fixtures = campaign.fixtures.filter((each) => each !== fixture);
    note({ campaign }, 'called-off', `${titleOf(campaign, fixture)} is called off.`);
    campaign.tasks.push({ name: 'next-round' });
  }
  return undefined;
}

function rename(game: CampaignRules, turn: Turn, { fighter, name: typed }: Given<'rename'>): Refusal {
  const { campaign, force } = turn;
  const name = typed.replace(/\s+/g, ' ').trim();
  if (name === '' || name.length > LONGEST_FORCE_NAME) return `A name has 1 to ${LONGEST_FORCE_NAME} characters.`;
  const before = fighter === undefined ? force.name : game.nameOf(force.roster, fighter);
  const taken = fighter === undefined ? campaign.forces : game.membersOf(turn);
  if (taken.some((each) => each.name === name)) return `There is a ${name} already.`;
  if (fighter === undefined) force.name = name;
  else if (!game.rename(force.roster, fighter, name)) return 'The roster has no such fighter.';
  note(turn, 'rename', `${before} is now called ${name}.`, { fighter });
  return undefined;
}

function onForce(
  game: CampaignRules,
  campaign: CampaignFile,
  input: Given<'take' | 'spend' | 'rename' | 'correct'>,
): Refusal {
  const force = campaign.forces.find(({ id }) => id === input.force);
  if (!force) return 'The campaign has no such force.';
  const turn = { campaign, force };
  if (input.kind === 'rename') return rename(game, turn, input);
  if (input.kind === 'correct') return correct(game, turn, input);
  if (input.kind === 'spend') {
    campaign.tasks.push({ name: 'spend', force: force.id });
    return lockOn(turn) ?? (game.nextDeal(turn) ? undefined : 'There is nothing that the computer would buy.');
  }
  const { fighter, offer, revision = campaign.revision } = input;
  if (revision !== campaign.revision) return 'The campaign has changed since that was offered.';
  const deal = game.dealsOf(turn, fighter).find(({ id }) => id === offer);
  campaign.tasks.push({ name: 'take', force: force.id, fighter, offer });
  return lockOn(turn) ?? (deal ? deal.refusal : 'That is not on offer.');
}

function arrange(
  game: CampaignRules,
  campaign: CampaignFile,
  { forces, scenario, battlefield }: Given<'arrange'>,
): Refusal {
  const isAmong = (list: readonly { id: string }[], id?: string): boolean =>
    id === undefined || list.some((each) => each.id === id);
  if (campaign.season.isOver || isFinal(campaign)) return 'No more battles can be arranged in this season.';
  if (forces.a === forces.b || !SIDES.every((side) => isAmong(campaign.forces, forces[side] ?? '')))
    return 'A battle needs two of the campaign’s forces.';
  if (!isAmong(game.prospectus.scenarios, scenario)) return 'That scenario is not played in this campaign.';
  if (!isAmong(game.rules.catalogue.battlefields, battlefield)) return 'There is no such battlefield.';
  if (campaign.fixtures.length >= MOST_FIXTURES) return `At most ${MOST_FIXTURES} battles can wait for a result.`;
  campaign.tasks.push({ name: 'arrange', wanted: { forces, scenario, battlefield } });
  return undefined;
}

function newSeason(game: CampaignRules, campaign: CampaignFile): Refusal {
  const { season, round, rounds, battles } = campaign;
  if (!season.isOver) return 'This season is not over.';
  if (Math.max(round + rounds + 1, battles.length + 1) > MOST_BATTLES) return FULL;
  campaign.season = { number: season.number + 1, firstRound: round + 1, isOver: false };
  campaign.tasks.push(...tasksFor(campaign, game.betweenSeasons), { name: 'next-round' });
  return undefined;
}

function correctWinner(campaign: CampaignFile, { battle: id, winner, reason }: Given<'correct-winner'>): Refusal {
  const battle = campaign.battles.find((each) => each.id === id);
  if (!battle) return 'That battle has no result.';
  if (battle.report.winner === winner) return 'That is what it is already.';
  campaign.battles[campaign.battles.indexOf(battle)] = { ...battle, report: { ...battle.report, winner } };
  const text = `The arbitrator corrects ${titleOf(campaign, battle)}: ${resultText(campaign, battle, winner)}.`;
  note({ campaign, battle }, CORRECTION, withReason(text, reason));
  return undefined;
}

export function apply(game: CampaignRules, campaign: CampaignFile, input: Input): Refusal {
  switch (input.kind) {
    case 'answer':
    case 'answer-all':
    case 'dice':
      return 'That question has been answered.';
    case 'take':
    case 'spend':
    case 'rename':
    case 'correct':
      return onForce(game, campaign, input);
    case 'arrange':
      return arrange(game, campaign, input);
    case 'new-season':
      return newSeason(game, campaign);
    case 'correct-winner':
      return correctWinner(campaign, input);
    default:
      return onFixture(game, campaign, input);
  }
}
