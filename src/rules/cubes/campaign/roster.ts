// A strike force between battles. Campaign files hold it, so a change here needs a migration.
import * as z from 'zod';
import '../abilities';
import { countSchema, idSchema } from '../../../engine/schemas';
import { MOST_UNITS } from '../../../forces/force-file';
import type { Holding } from '../../../kit/campaigns/rules';
import { type Turn as AnyTurn, type Note, note } from '../../../kit/campaigns/steps';
import { KIT, type Unit, unitSchema } from '../state/force';
import { HIGHEST_RANK } from './tables';

export const MOST_LIVING = 40;
export const MOST_ENROLLED = 4000;
export const MOST_STORED = 200;
export const MOST_MARKS = 100;

const marks = z.array(z.string().min(1).max(200)).max(MOST_MARKS);

const soldier = z.object({
  /** As it fights now. */
  unit: unitSchema,
  /** The id of the unit that it was recruited as. */
  kind: idSchema,
  rank: z.int().min(1).max(HIGHEST_RANK),
  xp: countSchema,
  gains: marks,
  injuries: marks,
  /** A `fallen` one dies unless it is brought back after this battle. An `absent` one misses the next. */
  condition: z.enum(['ready', 'absent', 'fallen', 'dead', 'gone']),
});

export const rosterSchema = z.object({
  /** What it has to spend. */
  points: countSchema,
  /** All that it has earned, which places it in the standings. */
  reputation: countSchema,
  /** It has not fought yet, so whatever it gives back is refunded. */
  isFounding: z.boolean(),
  /** Those that are not yet used. */
  clearances: countSchema,
  /** The ids of the units and the kit that they have unlocked. */
  cleared: z.array(z.string().max(60)).max(2 * MOST_UNITS),
  /** What it can recruit. */
  units: z.array(unitSchema).max(MOST_UNITS),
  mercenaries: z.array(unitSchema).max(8),
  enrolled: countSchema,
  soldiers: z.array(soldier).max(MOST_ENROLLED),
  store: z.array(z.enum(KIT)).max(2 * MOST_STORED),
  /** What of the store its present team carries. */
  issued: z.array(z.object({ soldier: idSchema, item: z.enum(KIT) })).max(MOST_LIVING),
});

export type StrikeForce = z.output<typeof rosterSchema>;
export type Soldier = z.output<typeof soldier>;
export type Item = (typeof KIT)[number];
export type Turn = AnyTurn<StrikeForce>;

export function isLiving({ condition }: Soldier): boolean {
  return condition !== 'dead' && condition !== 'gone';
}

export function living(force: StrikeForce): Soldier[] {
  return force.soldiers.filter(isLiving);
}

export function fitUnits({ soldiers }: StrikeForce): Unit[] {
  return soldiers.flatMap(({ condition, unit }) => (condition === 'ready' ? unit : []));
}

export function soldierOf(force: StrikeForce, id: string | undefined): Soldier | undefined {
  return force.soldiers.find(({ unit }) => unit.id === id);
}

export function unitNamed(force: StrikeForce, id: string): Unit | undefined {
  return soldierOf(force, id)?.unit ?? force.mercenaries.find((each) => each.id === id);
}

/** The only way in which points change. `points` is negative for what is paid. */
export function transact(turn: Turn, rule: string, text: string, points: number, rest: Note = {}): void {
  turn.force.roster.points += points;
  note(turn, rule, text, { ...rest, changes: [{ what: 'points', by: points }, ...(rest.changes ?? [])] });
}

export function holdingsOf(force: StrikeForce): Holding[] {
  return [
    ...(['points', 'reputation', 'clearances'] as const).map((what) => ({ what, count: force[what] })),
    ...force.soldiers.map(({ unit, xp }) => ({ what: 'xp', fighter: unit.id, count: xp })),
    ...force.store.map((item) => ({ what: `item:${item}`, count: 1 })),
  ];
}
