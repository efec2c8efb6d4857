// The part of a force that each player has picked to field in Custom battle.
import crc from 'crc-32';
import * as z from 'zod';
import type { AnyForce, CrewEntry, RuleSet, Setup } from '../../engine/rule-set';
import { MOST_MODELS } from '../../engine/schemas';
import type { SideId } from '../../engine/sides';
import type { ScenarioSide } from '../../kit/scenarios/format';
import { hasLimit, usualCrew } from '../../kit/set-up/crews';
import { storedPreference } from '../remembering';

/** `picks` index a pool, so they hold only for the pool and limit that have this checksum. An empty crew is not kept. */
const crewSchema = z
  .object({ checksum: z.number(), picks: z.array(z.int().min(0)).min(1).max(MOST_MODELS) })
  .optional()
  .catch(undefined);
const crewsSchema = z.object({ a: crewSchema, b: crewSchema }).catch({});

export type PickedCrews = z.output<typeof crewsSchema>;

export const usePickedCrews = storedPreference<PickedCrews>('parapet.crews', crewsSchema);

export interface CrewChoice {
  pool: CrewEntry[];
  limit: ScenarioSide;
  checksum: number;
  /** What is fielded unless the player picks. */
  usual: number[];
  picked?: number[];
}

/** `setup` is the one in which nobody has picked a crew, and `force` is the side's whole force. */
export function crewChoiceOf(
  { id, catalogue }: RuleSet,
  force: AnyForce,
  { size, scenario }: Setup,
  { side, picked }: { side: SideId; picked: PickedCrews[SideId] },
): CrewChoice {
  const pool = catalogue.crews.poolOf(force, size);
  const limit = scenario.sides?.[side] ?? {};
  const checksum = crc.str(JSON.stringify([id, force.id, pool, size, limit.points, limit.crew]));
  // The pool begins with the list itself.
  const listed = { crew: catalogue.muster(force, size, side).models.length };
  const usual = usualCrew(pool, hasLimit(limit) ? limit : listed, 0);
  return { pool, limit, checksum, usual, picked: picked?.checksum === checksum ? picked.picks : undefined };
}

/** With no picks, the side goes back to its usual crew. */
export function pickCrew(side: SideId, { checksum }: CrewChoice, picks: number[] | undefined): void {
  usePickedCrews.setState({ [side]: picks && { checksum, picks } });
}
