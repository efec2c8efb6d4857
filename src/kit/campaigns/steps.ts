// What a campaign's rules are written with. A task changes its own copy of the campaign, and is played again from its
// start whenever it is resumed, so it must depend on nothing but that copy, its dice and its answers.
import { sum } from 'es-toolkit';
import { opponentOf, type SideId } from '../../engine/sides';
import type { Battle, CampaignFile, Change, Contender, Entry, Reply } from './format';
import { LONGEST_LINE } from './limits';
import type { Option, Question } from './pages';

/** One force's part in a task, or its place in a campaign that is only being read. */
export interface Turn<Roster = unknown> {
  campaign: CampaignFile<Roster>;
  force: Contender<Roster>;
  /** The battle whose result is being applied. */
  battle?: Battle;
}

type Unnumbered<Kind> = Omit<Extract<Question, { kind: Kind }>, 'id'>;

export type Step =
  | {
      kind: 'ask';
      question: Unnumbered<'one'> | Unnumbered<'several'>;
      refusalOf?(picks: string[]): string | undefined;
    }
  /** Without a question the campaign always rolls it, since it only picks at random. */
  | { kind: 'roll'; count: number; sides: number; question?: Unnumbered<'dice'> };

/** It does nothing unless it is called with `yield*`. */
export type Steps<Result = void> = Generator<Step, Result, Reply>;

export function turnOf<Roster>(campaign: CampaignFile<Roster>, id: string | undefined, battle?: Battle): Turn<Roster> {
  const force = campaign.forces.find((each) => each.id === id);
  if (!force) throw new Error(`The campaign has no force "${id}".`);
  return { campaign, force, battle };
}

/** A force's part in the battle that has just been reported. */
export function partIn<Roster>({ campaign, force, battle }: Turn<Roster>): {
  battle: Battle;
  side: SideId;
  own: Battle['report']['sides']['a'];
  theirs: Battle['report']['sides']['a'];
  enemy: Turn<Roster>;
  outcome: 'won' | 'lost' | 'drawn';
} {
  if (!battle) throw new Error('This task follows no battle.');
  const side = battle.forces.a === force.id ? 'a' : 'b';
  const { winner, sides } = battle.report;
  return {
    battle,
    side,
    own: sides[side],
    theirs: sides[opponentOf(side)],
    enemy: turnOf(campaign, battle.forces[opponentOf(side)], battle),
    outcome: winner === null ? 'drawn' : winner === side ? 'won' : 'lost',
  };
}

export type Note = Pick<Entry, 'fighter' | 'tone' | 'roll'> & { changes?: Omit<Change, 'force'>[] };

export function note(
  { campaign, force, battle }: Pick<Turn, 'campaign'> & Partial<Turn>,
  rule: string,
  text: string,
  { changes = [], ...rest }: Note = {},
): void {
  const made = changes.filter(({ by }) => by !== 0).map((change) => ({ force: force?.id ?? '', ...change }));
  const entry = { round: campaign.round, rule, text: text.slice(0, LONGEST_LINE), ...rest };
  campaign.log.push({
    ...entry,
    ...(force && { force: force.id }),
    ...(battle && { battle: battle.id }),
    ...(made.length > 0 && { changes: made }),
  });
}

interface Roll {
  rule: string;
  /** "Dross: lasting injury, D66". */
  title: string;
  fighter?: string;
  count?: number;
  sides?: number;
}

/** Rolls D6s unless it is told otherwise, and logs them. */
export function* rollFaces(turn: Turn, { rule, title, fighter, count = 1, sides = 6 }: Roll): Steps<number[]> {
  const question = { kind: 'dice', force: turn.force.id, fighter, title, count, sides } as const;
  const reply = yield { kind: 'roll', count, sides, question };
  if (!('faces' in reply)) throw new Error('A roll got an answer.');
  note(turn, rule, title, { fighter, roll: { sides, ...reply } });
  return reply.faces;
}

export function* rollTotal(turn: Turn, dice: Roll): Steps<number> {
  return sum(yield* rollFaces(turn, dice));
}

export function* atRandom<T>(items: readonly T[]): Steps<T> {
  const reply = yield { kind: 'roll', count: 1, sides: items.length };
  const item = items[('faces' in reply ? (reply.faces[0] ?? 0) : 0) - 1];
  if (item === undefined) throw new Error('There is nothing to pick from.');
  return item;
}

interface Asking {
  title: string;
  text?: string;
  fighter?: string;
}

/** The first open option is suggested unless another is. With only one there is nothing to ask. */
export function* choose<T extends Option>(
  { force }: Turn,
  asking: Asking & { suggested?: string },
  choices: readonly T[],
): Steps<T> {
  const open = choices.filter(({ refusal }) => refusal === undefined);
  const usual = open.find(({ id }) => id === asking.suggested) ?? open[0];
  if (!usual) throw new Error(`"${asking.title}" has no answer.`);
  if (choices.length === 1) return usual;
  const options = choices.map(plainOption);
  const reply = yield {
    kind: 'ask',
    question: { ...asking, kind: 'one', force: force.id, options, suggested: usual.id },
  };
  return open.find(({ id }) => 'picks' in reply && reply.picks.includes(id)) ?? usual;
}

interface Several<T> extends Asking {
  suggested: readonly T[];
  least?: number;
  most?: number;
  budget?: { limit: number; unit: string };
  refusalOf?(picked: T[]): string | undefined;
}

export function* chooseSeveral<T extends Option>(
  { force }: Turn,
  { suggested, refusalOf, least = 0, most, ...asking }: Several<T>,
  choices: readonly T[],
): Steps<T[]> {
  if (choices.length === 0) return [];
  const among = (picks: readonly string[]): T[] => choices.filter(({ id }) => picks.includes(id));
  const reply = yield {
    kind: 'ask',
    question: {
      ...asking,
      kind: 'several',
      force: force.id,
      options: choices.map(plainOption),
      suggested: suggested.map(({ id }) => id),
      least,
      most: Math.min(most ?? choices.length, choices.length),
    },
    refusalOf: (picks) => refusalOf?.(among(picks)),
  };
  return among('picks' in reply ? reply.picks : []);
}

function plainOption({ id, label, detail, cost, fighter, refusal }: Option): Option {
  return { id, label, detail, cost, fighter, refusal };
}

/** For a rule that neither rolls nor asks. */
export function* atOnce(plainRule: () => void): Steps {
  plainRule();
  yield* [];
}

export function plainTask<Roster>(rule: (turn: Turn<Roster>) => void): (turn: Turn<Roster>) => Steps {
  return (turn) => atOnce(() => rule(turn));
}
