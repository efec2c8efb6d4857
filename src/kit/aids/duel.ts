// The odds calculator's game: one model before another on an empty range, so that its odds are those of a real attack.
import { uniqBy } from 'es-toolkit';
import * as z from 'zod';
import { baseRadius } from '../../battlefield/geometry/body';
import { CUBE, roundInches } from '../../battlefield/geometry/grid';
import { recordOf } from '../../battlefield/terrain/bounded-lists';
import { type Battlefield, battlefieldSchema } from '../../battlefield/terrain/format';
import type { Seed } from '../../dice/generator';
import type { Piece } from '../../display/pieces';
import type { Answer } from '../../engine/choices';
import { type Decision, targetOf } from '../../engine/decision';
import { Game } from '../../engine/game';
import type { RuleSet, Setup, View } from '../../engine/rule-set';
import type { SideId } from '../../engine/sides';
import { setupFrom } from '../set-up/setups';

export const LONGEST_SHOT = 60;
const [COLS, ROWS, TARGET_ROW] = [15, 34, 28];
const MIDDLE = Math.ceil(COLS / 2);
/** Far more than any game asks before its models are all on the table. */
const MOST_OPENING_ANSWERS = 20;

const duellist = z.strictObject({ force: z.string().max(80), model: z.string().max(80) });

export const duelSchema = z.strictObject({
  attacker: duellist,
  target: duellist,
  inches: z.number().min(0).max(LONGEST_SHOT),
  cover: z.boolean().default(false),
  attack: z.string().max(80).optional(),
  options: recordOf(z.string(), z.string(), 100, 'options').optional(),
});

/** Forces go by id and models by name. `inches` is from base to base, and `cover` a low wall that the target hugs. */
export type DuelQuestion = z.output<typeof duelSchema>;

interface DuelAttack {
  label: string;
  answer: Answer;
  refusal?: string;
}

export interface Duel {
  decision: Decision;
  /** The refused ones too. */
  attacks: DuelAttack[];
}

function range(barriers: Battlefield['barriers']): Battlefield {
  const zones = ['S', 'N'].map((edge) => ({ edge, depth: 4 }));
  const objectives = [2, MIDDLE - 4, COLS - 1].map((col) => [col, ROWS / 2]);
  const file = { format: 'parapet-battlefield', version: 1, id: 'range', name: 'The range', size: [COLS, ROWS, 1] };
  return battlefieldSchema.parse({ ...file, zones, objectives, barriers });
}

const RANGES = { open: range([]), walled: range([{ at: [MIDDLE, TARGET_ROW, 1], edge: 'S', kind: 'low-wall' }]) };

const musters = new WeakMap<RuleSet, Map<string, View>>();

/** Both forces at their largest, deployed. That is most of a question's work, so it is done once for each pairing. */
export function musterOnRange(
  rules: RuleSet,
  forces: Record<SideId, string>,
  ground: keyof typeof RANGES = 'open',
): View {
  const known = musters.get(rules) ?? new Map<string, View>();
  const key = [forces.a, forces.b, ground].join();
  const view = known.get(key) ?? deployOnRange(rules, forces, RANGES[ground]);
  musters.set(rules, known.set(key, view));
  return view;
}

function deployOnRange(rules: RuleSet, forces: Record<SideId, string>, battlefield: Battlefield): View {
  const picks = { size: rules.catalogue.sizes.at(-1)?.id, players: { a: { force: forces.a }, b: { force: forces.b } } };
  return deployedView(rules, { ...setupFrom(rules, picks), battlefield }, 1);
}

/** The first round, with every question on the way to it answered as suggested. */
export function deployedView(rules: RuleSet, setup: Setup, seed: Seed): View {
  const game = Game.begin(rules, { ...setup, deployment: 'automatic', hasRealDice: false }, seed);
  for (let given = 0; given < MOST_OPENING_ANSWERS && rules.status(game).round < 1; given++) {
    const answer = game.decision?.choice.suggested;
    if (answer) game.give({ answer });
  }
  return { setup: game.setup, state: game.state };
}

/** One of each name. */
export function duellistsOf(rules: RuleSet, view: View, side: SideId): Piece[] {
  const own = rules.pieces(view).filter((piece) => piece.side === side && piece.selects === piece.id);
  return uniqBy(own, ({ name }) => name);
}

function named<T extends { name: string; id: string }>(all: readonly T[], typed: string, what: string): T {
  const wanted = typed.normalize('NFKC').trim().toLowerCase();
  const found = all.find(({ id, name }) => name.toLowerCase() === wanted || id === wanted);
  if (!found) throw new Error(`There is no ${what} "${typed}". Try ${all.map(({ name }) => name).join(', ')}.`);
  return found;
}

function halfDepth({ body: { shape } }: Piece): number {
  return shape.kind === 'box' ? shape.length / 2 : baseRadius(shape);
}

/** Throws if a name is unknown. */
export function stageDuel(rules: RuleSet, question: DuelQuestion): Duel {
  const forceOf = ({ force }: { force: string }): string => named(rules.catalogue.forces, force, 'force').id;
  const mustered = musterOnRange(
    rules,
    { a: forceOf(question.attacker), b: forceOf(question.target) },
    question.cover && question.inches > 0.3 ? 'walled' : 'open',
  );
  const attacker = named(duellistsOf(rules, mustered, 'a'), question.attacker.model, 'model');
  const target = named(duellistsOf(rules, mustered, 'b'), question.target.model, 'model');
  // Just behind where the wall stands; or, for a fight, far enough in for both to share the cube.
  const front = (TARGET_ROW - 1) * CUBE + (question.inches > 0.3 ? 0.14 : CUBE / 2);
  const standing = (id: string, y: number): { id: string; at: { x: number; y: number; z: number } } => ({
    id,
    at: { x: (MIDDLE - 0.5) * CUBE, y: roundInches(y), z: 0 },
  });
  const duellists = [
    standing(attacker.id, front - question.inches - halfDepth(attacker) - (question.inches === 0 ? 0.01 : 0)),
    standing(target.id, front + halfDepth(target)),
  ] as const;
  const start = rules.aids?.duel(mustered, duellists);
  const decision = start && Game.begin(rules, mustered.setup, 1, start).decision;
  if (!decision) throw new Error('This game has no odds calculator.');
  const cube = rules.pieces(decision.view).find(({ id }) => id === target.id)?.cube;
  const actor = decision.actors.includes(attacker.id) ? attacker.id : undefined;
  const attacks = decision.offers(actor).flatMap((offer): DuelAttack[] => {
    const answer = { offer: offer.id, actor, ...(offer.picks && { target: target.id, cube }) };
    const aimed = targetOf(offer, answer);
    const refusal = decision.pickRefusal(answer);
    const isAttack = refusal
      ? aimed && offer.direct?.includes('model')
      : rules.preview(decision.view, decision.choice, answer)?.chances?.length && (aimed || offer.isAttack);
    return isAttack ? [{ label: aimed?.label ?? offer.label, answer, refusal }] : [];
  });
  return { decision, attacks };
}
