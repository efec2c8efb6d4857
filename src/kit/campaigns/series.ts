// A series of linked scenarios, for a game whose forces do not change between battles.
import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import { stateAfter } from '../../engine/facts';
import type { AnyForce, RuleSet } from '../../engine/rule-set';
import { forBothSides, SIDES } from '../../engine/sides';
import { totalOf } from '../scenarios/standings';
import { campaignsOf } from '.';
import type { Campaigns } from './campaign';
import { numberSetting } from './corrections';
import type { Battle, CampaignFile } from './format';
import type { CampaignRules } from './rules';
import { battlesOf, roundOfSeason } from './standings';
import { atOnce, choose, note, partIn, type Turn, turnOf } from './steps';

export interface Chapter {
  scenario: string;
  /** How it follows from the one before. */
  story: string;
}

interface Series {
  name: string;
  forceWord: string;
  /** In order. The last is always a season's last. */
  chapters: readonly [Chapter, ...Chapter[]];
}

interface Roster {
  force: AnyForce;
  size: 'quick' | 'full';
  /** The arbitrator's. */
  adjustment: number;
}

const POINTS = { won: 3, drawn: 1, lost: 0 };

function thisSeason(turn: Turn): Battle[] {
  return battlesOf(turn).filter(({ round }) => round >= turn.campaign.season.firstRound);
}

/** The last round counts double, so that a series stays open. */
function pointsFor(turn: Turn, battle: Battle): number {
  const { season, rounds } = turn.campaign;
  return POINTS[partIn({ ...turn, battle }).outcome] * (battle.round === season.firstRound + rounds - 1 ? 2 : 1);
}

function pointsOf(turn: Turn<Roster>): number {
  return turn.force.roster.adjustment + sumBy(thisSeason(turn), (battle) => pointsFor(turn, battle));
}

function marginOf(turn: Turn): number {
  return sumBy(thisSeason(turn), (battle) => {
    const { own, theirs } = partIn({ ...turn, battle });
    return own.score - theirs.score;
  });
}

/** How its last battle went. A force that has not fought counts as having drawn. */
function formOf(campaign: CampaignFile, id: string): number {
  const turn = turnOf(campaign, id);
  const battle = thisSeason(turn).at(-1);
  return POINTS[battle ? partIn({ ...turn, battle }).outcome : 'drawn'];
}

function chapterOf({ chapters }: Series, campaign: CampaignFile): Chapter {
  const round = Math.max(1, roundOfSeason(campaign));
  return chapters.at(round >= campaign.rounds ? -1 : (round - 1) % (chapters.length - 1)) ?? chapters[0];
}

export function seriesOf(rules: RuleSet, series: Series): Campaigns {
  const { scenarios, battlefields, sizes } = rules.catalogue;
  const game: CampaignRules<Roster> = {
    rules,
    prospectus: {
      name: series.name,
      summary: `${series.chapters.length} linked scenarios. Whoever won last attacks, and the other picks the ground. A win is 3 points and a draw 1, doubled in the last round.`,
      forceWord: series.forceWord,
      roundWord: 'round',
      rounds: series.chapters.length,
      ways: sizes.map(({ id, label }) => ({ id, label, detail: 'A battle is full size if both sides entered so.' })),
      scenarios: scenarios.map(({ id, name }) => ({ id, label: name })),
    },
    roster: z.object({
      force: rules.formats.force,
      size: z.enum(['quick', 'full']),
      adjustment: z.int().min(-999).max(999),
    }),
    rosterFor(force, way) {
      const size = way === 'full' ? 'full' : 'quick';
      const empty = ['quick', size].find((each) => rules.catalogue.muster(force, each, 'a').models.length === 0);
      return empty ? `Its ${empty} list is empty.` : { force, size, adjustment: 0 };
    },
    tasks: {
      points: (turn) =>
        atOnce(() => {
          const points = pointsFor(turn, partIn(turn).battle);
          note(turn, 'series-points', `${turn.force.name} gains ${points}, and has ${pointsOf(turn)} in the series.`);
        }),
      'clean-slate': ({ force }) => atOnce(() => Object.assign(force.roster, { adjustment: 0 })),
    },
    afterBattle: ({ forces }) => SIDES.map((side) => ({ name: 'points', force: forces[side] })),
    betweenSeasons: ['clean-slate'],
    stageOf: (campaign) =>
      campaign.season.isOver
        ? { stage: 'The series is over' }
        : { stage: `Round ${roundOfSeason(campaign)} of ${campaign.rounds}`, note: chapterOf(series, campaign).story },
    *draw(campaign, { a, b }, scenario = chapterOf(series, campaign).scenario) {
      yield* [];
      return { scenario, forces: formOf(campaign, b) > formOf(campaign, a) ? { a: b, b: a } : { a, b } };
    },
    *muster(turn, fixture) {
      const { campaign, force } = turn;
      const { a, b } = fixture.forces;
      if (force.id !== b || formOf(campaign, b) >= formOf(campaign, a)) return [];
      const asking = { title: `${force.name} picks the ground`, text: 'Its last battle went worse than the enemy’s.' };
      const options = battlefields.map(({ id, name }) => ({ id, label: name }));
      const ground = yield* choose(turn, { ...asking, suggested: fixture.battlefield }, options);
      fixture.battlefield = ground.id;
      note(turn, 'picks-ground', `${force.name} makes its stand at ${ground.label}.`);
      return [];
    },
    forceOf: ({ force }) => ({ ...force.roster.force, name: force.name }),
    termsOf: (campaign, { forces }) => ({
      size: SIDES.every((side) => turnOf(campaign, forces[side]).force.roster.size === 'full') ? 'full' : 'quick',
    }),
    reportForm: { sideCounts: [], fighterCounts: [], fates: [] },
    reportOf({ setup, state: start }, facts) {
      const end = { setup, state: stateAfter(start, facts) };
      const sides = forBothSides((side) => ({ score: Math.max(0, totalOf(rules.scenarios, end, side)), fighters: {} }));
      return { winner: end.state.result?.winner ?? null, sides };
    },
    dealsOf: () => [],
    nextDeal: () => undefined,
    settingsOf: ({ force: { roster } }, fighter) =>
      fighter === undefined
        ? [
            numberSetting(
              { id: 'adjustment', label: 'Points added', value: roster.adjustment, least: -999, most: 999 },
              (adjustment) => Object.assign(roster, { adjustment }),
            ),
          ]
        : [],
    holdingsOf: () => [],
    rename: () => false,
    ratingOf: pointsOf,
    meritOf: (turn) => [pointsOf(turn), marginOf(turn)],
    summaryOf: (turn) => ({
      figures: [{ label: 'VP difference', value: String(marginOf(turn)) }],
      holdings: [],
      stash: [],
      notes: ['Its rating is its points in this series. It fields the same list in every battle.'],
    }),
    membersOf: () => [],
    nameOf: () => undefined,
  };
  return campaignsOf(game);
}
