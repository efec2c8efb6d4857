// From a campaign to its pages.
import type { Card } from '../../display/cards';
import { lookUp } from '../../engine/lists';
import type { AnyForce, RuleSet, Setup } from '../../engine/rule-set';
import type { Computers } from '../../engine/seats';
import { forBothSides, SIDES } from '../../engine/sides';
import { type Picks, setupFrom } from '../set-up/setups';
import type { CampaignFile, Fixture } from './format';
import { beginRefusal, lockOn } from './inputs';
import type { FighterPage, FixturePage, ForcePage, Overview, Standing } from './pages';
import type { CampaignRules, Member } from './rules';
import { battlesOf, ranked, recordOf } from './standings';
import { partIn, type Turn, turnOf } from './steps';

function standingOf(game: CampaignRules, turn: Turn, place: number): Standing {
  const { id, name, isComputer, ratings } = turn.force;
  const { figures, holdings } = game.summaryOf(turn);
  const rating = game.ratingOf(turn);
  return {
    ...{ force: id, name, isComputer, place, rating, figures, holdings },
    ...recordOf(battlesOf(turn), id),
    ratings: [...ratings.slice(0, turn.campaign.round), rating],
  };
}

function fixturePage(game: CampaignRules, campaign: CampaignFile, fixture: Fixture): FixturePage {
  const { id, forces, missions, crews } = fixture;
  const { scenarios, battlefields } = game.rules.catalogue;
  const scenarioOf = (wanted: string): { name: string; briefing: string } =>
    scenarios.find((each) => each.id === wanted) ?? { name: wanted, briefing: '' };
  const contenders = forBothSides((side) => turnOf(campaign, forces[side]).force);
  const own = missions && missions.a !== missions.b && forBothSides((side) => scenarioOf(missions[side]));
  const { name, briefing } = own
    ? {
        name: `${own.a.name} v ${own.b.name}`,
        briefing: SIDES.map((side) => `${contenders[side].name}: ${own[side].briefing}`).join(' '),
      }
    : scenarioOf(fixture.scenario);
  return {
    id,
    forces,
    scenario: { id: fixture.scenario, name, briefing },
    battlefield: battlefields.find((each) => each.id === fixture.battlefield)?.name ?? fixture.battlefield,
    isUnattended: contenders.a.isComputer && contenders.b.isComputer,
    hasBegun: crews !== undefined,
    game: fixture.game,
    refusal: crews ? undefined : beginRefusal(game, campaign, fixture),
  };
}

export function overviewOf(game: CampaignRules, campaign: CampaignFile): Overview {
  return {
    ...game.stageOf(campaign),
    isOver: campaign.season.isOver,
    standings: ranked(game, campaign).map(({ force, place }) => standingOf(game, { campaign, force }, place)),
    fixtures: campaign.fixtures.map((fixture) => fixturePage(game, campaign, fixture)),
  };
}

function actionsOf(game: CampaignRules, turn: Turn, fighter?: string): Pick<ForcePage, 'offers' | 'fields'> {
  const lock = lockOn(turn);
  return {
    offers: game.dealsOf(turn, fighter).map(({ take: _, ...offer }) => ({ ...offer, refusal: lock ?? offer.refusal })),
    fields: game.settingsOf(turn, fighter).map(({ set: _, ...field }) => field),
  };
}

function membersWithKills(game: CampaignRules, turn: Turn): Member[] {
  const killers = battlesOf(turn).flatMap((battle) => Object.values(partIn({ ...turn, battle }).theirs.fighters));
  return game
    .membersOf(turn)
    .map((member) => ({ ...member, kills: member.kills + killers.filter(({ by }) => by === member.id).length }));
}

export function forcePageOf(game: CampaignRules, turn: Turn): ForcePage {
  const place = ranked(game, turn.campaign).find(({ force }) => force === turn.force)?.place ?? 1;
  const { stash, notes } = game.summaryOf(turn);
  const fighters = membersWithKills(game, turn);
  return { ...standingOf(game, turn, place), stash, notes, fighters, ...actionsOf(game, turn) };
}

function setupBetween(rules: RuleSet, forces: AnyForce[], picks: Picks, computers?: Computers): Setup {
  // With no force picked, the sides take the catalogue's first two.
  return setupFrom({ ...rules, catalogue: { ...rules.catalogue, forces } }, picks, computers);
}

export function setupOf(game: CampaignRules, campaign: CampaignFile, fixture: Fixture): Setup {
  const { id, forces, crews, missions, scenario, battlefield } = fixture;
  const turns = forBothSides((side) => turnOf(campaign, forces[side]));
  const { size, terms } = game.termsOf(campaign, fixture);
  const setup = setupBetween(
    game.rules,
    SIDES.map((side) => game.forceOf(turns[side], crews?.[side])),
    { size, battlefield, players: forBothSides((side) => ({ mission: missions?.[side] ?? scenario })) },
    forBothSides((side) => (turns[side].force.isComputer ? 'normal' : undefined)),
  );
  return { ...setup, ...(terms && { terms: { ...setup.terms, ...terms } }), campaign: { id: campaign.id, battle: id } };
}

/** The card that the battle itself would show, so that the two never differ. */
function cardOf(game: CampaignRules, turn: Turn, { id, role }: Member): Card {
  const { rules } = game;
  const force = game.forceOf(turn, [id]);
  const setup = setupBetween(rules, [force, force], { size: 'full' });
  const view = { setup, state: rules.begin(setup) };
  return { ...rules.card(view, rules.scenarios.modelsOf(view, 'a')[0]?.id ?? id), subtitle: role };
}

export function fighterPageOf(game: CampaignRules, turn: Turn, id: string): FighterPage | undefined {
  const member = membersWithKills(game, turn).find((each) => each.id === id);
  if (!member) return undefined;
  const battles = battlesOf(turn).flatMap((battle) => {
    const { own, theirs, enemy } = partIn({ ...turn, battle });
    const report = lookUp(own.fighters, id);
    const named = (fighter: string): string => game.nameOf(enemy.force.roster, fighter) ?? fighter;
    if (!report) return [];
    return {
      battle: battle.id,
      against: enemy.force.name,
      fate: game.reportForm.fates.find((fate) => fate.id === report.fate)?.label ?? report.fate,
      victims: Object.entries(theirs.fighters).flatMap(([victim, { by }]) => (by === id ? named(victim) : [])),
      by: report.by && named(report.by),
    };
  });
  return { ...member, force: turn.force.id, card: cardOf(game, turn, member), battles, ...actionsOf(game, turn, id) };
}
