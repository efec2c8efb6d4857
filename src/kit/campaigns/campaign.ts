// The one door to a campaign, for the screens, the command line and the tests.
import type { Seed } from '../../dice/generator';
import type { History } from '../../engine/history';
import type { AnyForce, RuleSet, Setup } from '../../engine/rule-set';
import type { SideId } from '../../engine/sides';
import type { Battle, CampaignFile, Entry, Report } from './format';
import type { FighterPage, ForcePage, Overview, Prospectus, Question, ReportForm, Value } from './pages';

export interface Entrant {
  /** A shipped force, or a player's own. */
  force: AnyForce;
  /** In place of the force's. */
  name?: string;
  isComputer?: boolean;
  /** One of the prospectus's `ways`. */
  way?: string;
}

export interface Founding {
  id: string;
  name: string;
  /** `newDiceKey()` for people, a number for a run that is meant to be repeated. */
  seed: Seed;
  entrants: Entrant[];
  rounds?: number;
  /** People type in the dice that they roll between battles. */
  hasRealDice?: boolean;
}

export type Input =
  /** Option ids: one, or for a question of kind `several` any number. */
  | { kind: 'answer'; question: string; picks: string[] }
  /** Without `faces`, the campaign rolls. */
  | { kind: 'dice'; question: string; faces?: number[] }
  /** Takes the suggestion for this question and every one that follows it. */
  | { kind: 'answer-all'; question: string }
  /** `revision` is the file's when the offer was shown, so that a double click buys one. */
  | { kind: 'take'; force: string; fighter?: string; offer: string; revision?: number }
  /** Spends a force's money and experience as the computer would. */
  | { kind: 'spend'; force: string }
  | { kind: 'rename'; force: string; fighter?: string; name: string }
  /** One more battle in this round. */
  | { kind: 'arrange'; forces: Record<SideId, string>; scenario?: string; battlefield?: string }
  /** Drops a battle that has no result. */
  | { kind: 'cancel'; battle: string }
  /** Picks the crews, which may raise questions. After them the fixture `hasBegun`, and has a set-up. */
  | { kind: 'begin'; battle: string }
  /** Notes the saved game in which a battle is being fought. */
  | { kind: 'link'; battle: string; game: string }
  /** A battle takes one report. Any later one is refused. The next round is drawn after the round's last. */
  | { kind: 'report'; battle: string; report: Report; game?: string }
  /** Plays on after a season is over. */
  | { kind: 'new-season' }
  | { kind: 'correct'; force: string; fighter?: string; field: string; value: Value; reason?: string }
  /** Changes the standings. What the battle paid is corrected by its own fields. */
  | { kind: 'correct-winner'; battle: string; winner: SideId | null; reason?: string };

/** Either the campaign to go on with, or why nothing has changed. */
export type Outcome = { campaign: Campaign; refusal?: undefined } | { campaign?: undefined; refusal: string };

/** It never changes: `give` returns the next one. */
export interface Campaign {
  readonly rules: RuleSet;
  readonly prospectus: Prospectus;
  /** What to save, after every input. */
  readonly file: CampaignFile;
  /** While there is one, only answers are taken. The computer's forces never ask. */
  readonly question: Question | undefined;
  /** Every roll and change, oldest first, up to the open question. */
  readonly log: readonly Entry[];
  /** The end of the log that leads up to the open question: all since the battle's result, if it follows one. */
  readonly sequence: readonly Entry[];
  /** Those that have a result, oldest first. */
  readonly battles: readonly Battle[];

  give(input: Input): Outcome;

  overview(): Overview;
  forcePage(force: string): ForcePage | undefined;
  fighterPage(force: string, fighter: string): FighterPage | undefined;
  /** The roster as a force file, with every living fighter. */
  forceFile(force: string): AnyForce | undefined;

  /** For a battle that has begun. Its `campaign` key leads a finished game back here. */
  setupOf(battle: string): Setup | undefined;
  /** The seed for that battle's dice, so that starting it again rolls nothing afresh. */
  seedOf(battle: string): Seed;
  /** What a finished game has to report. */
  reportOf(history: History): Report;
  /** For a battle that has begun. */
  reportForm(battle: string): ReportForm | undefined;
}

/** A rule set's campaign, as `Listing.campaigns` loads it. */
export interface Campaigns {
  rules: RuleSet;
  prospectus: Prospectus;
  found(founding: Founding): Outcome;
  /** Takes a file that `readCampaign` has checked, or a campaign's own `file`. */
  open(file: CampaignFile): Campaign;
  /** What is wrong with the rosters and the ids in a file whose outline is sound. */
  faultIn(file: CampaignFile): string | undefined;
}
