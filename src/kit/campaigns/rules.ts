// What a rule set tells the shared campaign rules. Everything here is particular to one game.
import type { ZodType } from 'zod';
import type { Fact } from '../../engine/facts';
import type { AnyForce, RuleSet, View } from '../../engine/rule-set';
import type { SideId } from '../../engine/sides';
import type { Picks } from '../set-up/setups';
import type { Battle, CampaignFile, Fixture, Report, Task } from './format';
import type { Field, FighterSummary, Figure, Offer, Prospectus, ReportForm, Tag, Value } from './pages';
import type { Steps, Turn } from './steps';

/** An offer with what it does, to the turn that it was made for. */
export interface Deal extends Offer {
  take(): Steps;
}

/** A field with how it is set, likewise. The value has been checked against the field. */
export type Setting = Field & { set(value: Value): void };

/** What a force has of each thing that is counted, under the `what` of its changes. */
export interface Holding {
  what: string;
  fighter?: string;
  count: number;
}

/** A fighter as its rule set describes it. `kills` are only those from before the campaign. */
export type Member = FighterSummary;

export interface CampaignRules<Roster = unknown, Force extends AnyForce = AnyForce> {
  rules: RuleSet;
  prospectus: Prospectus;
  roster: ZodType<Roster>;
  /** What a roster of the right shape names that is not there. */
  faultIn?(turn: Turn<Roster>): string | undefined;

  /** A roster that holds nothing yet, or why this force cannot enter this way. */
  rosterFor(force: Force, way: string): Roster | string;
  /** Fills it, and logs all that it starts with. */
  enrol?(turn: Turn<Roster>, force: Force, way: string): void;

  /** The procedures that its tasks name. */
  tasks: Readonly<Record<string, (turn: Turn<Roster>, task: Task) => Steps>>;
  /** The tasks of a force that has just entered. */
  afterEntering?: readonly string[];
  afterBattle(battle: Battle): Task[];
  /** The tasks of each force as a later season begins. */
  betweenSeasons?: readonly string[];
  /** A last battle between the best two, after the season's rounds, and the tasks of each before it. */
  final?: { before: readonly string[] };

  stageOf(campaign: CampaignFile<Roster>): { stage: string; note?: string };
  /** What two forces fight. They may change sides. `scenario` is one that the players have asked for. */
  draw(
    campaign: CampaignFile<Roster>,
    forces: Record<SideId, string>,
    scenario: string | undefined,
  ): Steps<Pick<Fixture, 'forces' | 'scenario' | 'missions'>>;
  /** Why a force cannot take the field. */
  unfitness?(turn: Turn<Roster>): string | undefined;
  /** Returns the ids of its crew. */
  muster(turn: Turn<Roster>, fixture: Fixture): Steps<string[]>;
  /** The force with these fighters as its list, or without a crew the whole roster. */
  forceOf(turn: Turn<Roster>, crew?: readonly string[]): Force;
  /** What else the set-up needs. */
  termsOf(campaign: CampaignFile<Roster>, fixture: Fixture): Pick<Picks, 'size' | 'terms'>;

  reportForm: Omit<ReportForm, 'fighters'>;
  /** `start` is the game before its facts. */
  reportOf(start: View, facts: readonly Fact[]): Report;

  dealsOf(turn: Turn<Roster>, fighter?: string): Deal[];
  /** What the computer takes next, if anything. */
  nextDeal(turn: Turn<Roster>): Deal | undefined;
  settingsOf(turn: Turn<Roster>, fighter?: string): Setting[];
  holdingsOf(roster: Roster): Holding[];
  /** False if it has no such fighter. */
  rename(roster: Roster, fighter: string, name: string): boolean;

  ratingOf(turn: Turn<Roster>): number;
  /** What places a force in the standings: higher is better, and the first difference decides. */
  meritOf(turn: Turn<Roster>): number[];
  summaryOf(turn: Turn<Roster>): { figures: Figure[]; holdings: Tag[]; stash: Tag[]; notes: string[] };
  membersOf(turn: Turn<Roster>): Member[];
  /** Of anybody in a crew, hirelings too. */
  nameOf(roster: Roster, fighter: string): string | undefined;
}
