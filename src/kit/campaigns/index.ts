// Makes a rule set's campaigns out of its own rules and the shared ones.
import type { Seed } from '../../dice/generator';
import type { History } from '../../engine/history';
import type { AnyForce, RuleSet, Setup } from '../../engine/rule-set';
import type { Campaign, Campaigns, Input, Outcome } from './campaign';
import type { Battle, CampaignFile, Entry, Fixture, Reply, Report } from './format';
import { faultIn, fileFor } from './founding';
import { apply } from './inputs';
import { MOST_ENTRIES } from './limits';
import type { FighterPage, ForcePage, Overview, Prospectus, Question, ReportForm } from './pages';
import { fighterPageOf, forcePageOf, overviewOf, setupOf } from './paging';
import { formFor } from './reports';
import type { CampaignRules } from './rules';
import { draftOf, keyFor, type Position, playOn, refusalOf } from './running';
import type { Turn } from './steps';
import { performerOf } from './tasks';

/** Room for all that one input can log. */
const SPARE_ENTRIES = 2000;

class OpenCampaign implements Campaign {
  readonly rules: RuleSet;
  readonly prospectus: Prospectus;
  readonly file: CampaignFile;
  readonly question: Question | undefined;
  readonly log: readonly Entry[];
  readonly battles: readonly Battle[];
  private readonly position: Position;

  constructor(
    private readonly game: CampaignRules,
    file: CampaignFile,
    spared = 0,
  ) {
    this.position = playOn(performerOf(game), file, spared);
    this.rules = game.rules;
    this.prospectus = game.prospectus;
    this.file = this.position.file;
    this.question = this.position.open?.question;
    this.log = this.position.present.log;
    this.battles = this.position.present.battles;
  }

  get sequence(): readonly Entry[] {
    const battle = this.file.tasks[0]?.battle;
    const result = battle ? this.log.findLastIndex((entry) => entry.rule === 'result' && entry.battle === battle) : -1;
    return this.log.slice(result >= 0 ? result : this.file.log.length);
  }

  give(input: Input): Outcome {
    const { file, game } = this;
    const { open } = this.position;
    const next = (changed: CampaignFile, spared?: number): Outcome => ({
      campaign: new OpenCampaign(game, { ...changed, revision: file.revision + 1 }, spared),
    });
    if (open && 'question' in input && input.question === open.question.id) {
      if (input.kind === 'answer-all') return next(file, Number.POSITIVE_INFINITY);
      if (input.kind === 'dice' && !input.faces && open.step.kind === 'roll') return next(file, 1);
      const reply: Reply =
        input.kind === 'answer' ? { picks: [...input.picks] } : { faces: [...(input.faces ?? [])], isTyped: true };
      const refusal = refusalOf(open.step, reply);
      return refusal === undefined ? next({ ...file, replies: [...file.replies, reply] }) : { refusal };
    }
    if (file.log.length > MOST_ENTRIES - SPARE_ENTRIES) return { refusal: 'The campaign’s log is full.' };
    const draft = draftOf(file);
    // A second report is told that it is one, even while the first is still being applied.
    const isStale = 'question' in input || (input.kind === 'report' && !this.fixture(input.battle));
    const refusal = open && !isStale ? 'Answer the open question first.' : apply(game, draft, input);
    return refusal === undefined ? next(draft) : { refusal };
  }

  overview(): Overview {
    return overviewOf(this.game, this.position.present);
  }

  forcePage(force: string): ForcePage | undefined {
    const turn = this.turn(force);
    return turn && forcePageOf(this.game, turn);
  }

  fighterPage(force: string, fighter: string): FighterPage | undefined {
    const turn = this.turn(force);
    return turn && fighterPageOf(this.game, turn, fighter);
  }

  forceFile(force: string): AnyForce | undefined {
    const turn = this.turn(force);
    return turn && this.game.forceOf(turn);
  }

  setupOf(battle: string): Setup | undefined {
    const fixture = this.fixture(battle);
    return fixture?.crews && setupOf(this.game, this.file, fixture);
  }

  seedOf(battle: string): Seed {
    return keyFor(this.file.seed, 'battle', Number(battle.replace(/\D/g, '')));
  }

  reportOf({ setup, start, facts }: History): Report {
    return this.game.reportOf({ setup, state: start }, facts);
  }

  reportForm(battle: string): ReportForm | undefined {
    const fixture = this.fixture(battle);
    return fixture?.crews && formFor(this.game, this.file, fixture);
  }

  private fixture(id: string): Fixture | undefined {
    return this.file.fixtures.find((each) => each.id === id);
  }

  private turn(id: string): Turn | undefined {
    const campaign = this.position.present;
    const force = campaign.forces.find((each) => each.id === id);
    return force && { campaign, force };
  }
}

export function campaignsOf<Roster, Force extends AnyForce>(rules: CampaignRules<Roster, Force>): Campaigns {
  // Every roster that reaches the rule set has passed its schema.
  const game = rules as unknown as CampaignRules;
  return {
    rules: game.rules,
    prospectus: game.prospectus,
    found(founding) {
      const file = fileFor(game, founding);
      return typeof file === 'string' ? { refusal: file } : { campaign: new OpenCampaign(game, file) };
    },
    open(file) {
      // The schema fills in what a file may leave out.
      const forces = file.forces.map((force) => ({ ...force, roster: game.roster.parse(force.roster) }));
      return new OpenCampaign(game, { ...file, forces });
    },
    faultIn: (file) => faultIn(game, file),
  };
}
