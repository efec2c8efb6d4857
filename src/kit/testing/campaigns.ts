// Drives a campaign through its public door, with typed dice.

export const [A, B] = ['force-1', 'force-2'];

/**
 * A script is a list of `[title, reply]`: the first unused line whose words are in a question's title answers it. Every
 * line must be used. Any other die shows 2, and any other question takes its suggestion.
 */
export class CampaignDriver {
  /** The questions that the last input raised. */
  asked = [];

  constructor(campaigns, entrants, founding = {}) {
    const { campaign, refusal } = campaigns.found({
      id: 'test',
      name: 'Test',
      seed: 1,
      hasRealDice: true,
      entrants,
      ...founding,
    });
    if (!campaign) throw new Error(refusal);
    this.campaign = campaign;
    this.settle([]);
  }

  step(input) {
    const { campaign, refusal } = this.campaign.give(input);
    if (!campaign) throw new Error(refusal);
    this.campaign = campaign;
    return this;
  }

  give(input, ...script) {
    return this.step(input).settle(script);
  }

  settle(script) {
    const left = [...script];
    this.asked = [];
    for (let question = this.campaign.question; question; question = this.campaign.question) {
      const { id, kind, title, count, suggested } = question;
      const index = left.findIndex(([words]) => title.includes(words));
      const [, reply] = index < 0 ? [] : left.splice(index, 1)[0];
      this.asked.push(question);
      if (kind === 'dice') this.step({ kind, question: id, faces: [reply ?? Array(count).fill(2)].flat() });
      else this.step({ kind: 'answer', question: id, picks: [reply ?? suggested].flat() });
    }
    if (left.length > 0) throw new Error(`Never asked: ${left[0][0]}. Asked: ${this.asked.map(({ title }) => title)}`);
    return this;
  }

  question(words) {
    return this.asked.find(({ title }) => title.includes(words));
  }

  /** Begins the first battle that waits, or else the given one, and returns its id. */
  begin(battle = this.campaign.file.fixtures[0].id, ...script) {
    this.give({ kind: 'begin', battle }, ...script);
    return battle;
  }

  /** Reports a battle from A's side and B's, whichever ends of the table they have. `winner` is a force. */
  report(battle, { winner = null, [A]: first = {}, [B]: second = {} }, ...script) {
    const { forces } = this.campaign.file.fixtures.find(({ id }) => id === battle);
    const sideOf = (force) => (forces.a === force ? 'a' : 'b');
    const side = (given) => ({ score: 0, fighters: {}, ...given });
    const report = { winner: winner && sideOf(winner), sides: { [sideOf(A)]: side(first), [sideOf(B)]: side(second) } };
    return this.give({ kind: 'report', battle, report }, ...script);
  }

  /** With a `scenario` or a `battlefield`, it is an extra battle with A as its first side. */
  fight({ scenario, battlefield, ...report } = {}, ...script) {
    const isExtra = scenario ?? battlefield;
    if (isExtra) this.give({ kind: 'arrange', forces: { a: A, b: B }, scenario, battlefield });
    return this.report(this.begin(this.campaign.file.fixtures.at(isExtra ? -1 : 0).id), report, ...script);
  }

  set(force, fighter, values) {
    for (const [field, value] of Object.entries(values)) this.give({ kind: 'correct', force, fighter, field, value });
    return this;
  }

  take(force, fighter, offer, ...script) {
    return this.give({ kind: 'take', force, fighter, offer }, ...script);
  }

  offer(force, fighter, id) {
    const page = fighter ? this.campaign.fighterPage(force, fighter) : this.campaign.forcePage(force);
    return page.offers.find((offer) => offer.id === id);
  }

  roster(force = A) {
    return this.campaign.file.forces.find(({ id }) => id === force).roster;
  }

  /** What a rule has given a force of something, all told. */
  gained(force, what, rule) {
    const changes = this.campaign.log.flatMap((entry) => (entry.rule === rule ? (entry.changes ?? []) : []));
    return changes.reduce(
      (total, change) => total + (change.force === force && change.what === what ? change.by : 0),
      0,
    );
  }
}

export { madeUpReport } from './made-up-reports';
