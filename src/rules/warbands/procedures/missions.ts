import { bodyFootprint, distanceTo } from '../../../battlefield/geometry/footprint';
import { CUBE, type Point, runsEastWest } from '../../../battlefield/geometry/grid';
import { scoreline } from '../../../display/wording';
import type { Procedure } from '../../../engine/procedure';
import { forBothSides, leaderBy, opponentOf, SIDES, type SideId } from '../../../engine/sides';
import { allModels, bodyOf, modelOf, onTable, unitOf } from '../queries/models';
import type { View } from '../state';
import { onSide, record, remark } from '../state/record';

export const MISSIONS = ['mission-pitched-battle', 'mission-three-stones', 'mission-headhunt'] as const;
export const LAST_TURN = 5;
const STONE_SPACING = 12;
export const STONE_RANGE = 3;

export function missionOf({ setup }: Pick<View, 'setup'>): string {
  return setup.players.a.mission;
}

/** None in the other missions. */
export function stonesOf({ setup }: Pick<View, 'setup'>): Point[] {
  if (missionOf({ setup }) !== 'mission-three-stones') return [];
  const {
    size: [cols, rows],
    zones: [{ edge }],
  } = setup.battlefield;
  const [east, north] = runsEastWest(edge) ? [STONE_SPACING, 0] : [0, STONE_SPACING];
  return [-1, 0, 1].map((way) => ({ x: (cols * CUBE) / 2 + way * east, y: (rows * CUBE) / 2 + way * north, z: 0 }));
}

/** How many of a side's models count towards holding a stone. */
export function keepersOf(view: View, stone: Point, side: SideId): number {
  return onTable(view, side).filter(
    (model) =>
      model.layer === 'ground' &&
      Math.hypot(Math.max(0, distanceTo(bodyFootprint(bodyOf(view, model)), stone)), model.at.z) <= STONE_RANGE + 1e-6,
  ).length;
}

export function holderOf(view: View, stone: Point): SideId | null {
  return leaderBy(forBothSides((side) => keepersOf(view, stone, side)));
}

/** The cost of the enemies destroyed. Once the game is over, those never summoned count too. */
export function spoilsOf(view: View, side: SideId, when: 'so-far' | 'finally'): number {
  return allModels(view)
    .filter(
      ({ owner, status }) =>
        owner !== side && (status === 'destroyed' || (status === 'held-back' && when === 'finally')),
    )
    .reduce((sum, model) => sum + unitOf(view, model).cost, view.state.sides[side].umpirePoints ?? 0);
}

function conclude(winner: SideId | null, rule: string, reason: string): Procedure {
  return record({
    name: winner ? 'wins' : 'ties',
    rule,
    side: winner ?? undefined,
    patch: { result: { winner, reason } },
  });
}

export function* judgeWipeOut(game: View): Procedure {
  const [gone, also] = SIDES.filter((side) => onTable(game, side).length === 0);
  if (also) yield* conclude(null, 'wipe-out', 'Neither side has a model left on the table.');
  else if (gone)
    yield* conclude(opponentOf(gone), 'wipe-out', `${game.setup.players[gone].name} has no model left on the table.`);
}

function* scoreStones(game: View): Procedure {
  const holders = stonesOf(game).map((stone) => holderOf(game, stone));
  if (holders.length > 0 && !holders.some(Boolean)) yield* remark('nobody-scores', 'mission-three-stones');
  for (const side of SIDES) {
    const count = holders.filter((holder) => holder === side).length;
    const patch = onSide(side, { stones: game.state.sides[side].stones + count });
    if (count > 0) yield* record({ name: 'scores', rule: 'mission-three-stones', side, count, patch });
  }
}

function* judgeHeads(game: View): Procedure {
  const [head, other] = SIDES.flatMap((side) => game.state.sides[side].marked ?? [])
    .map((id) => modelOf(game, id))
    .filter(({ status }) => status === 'destroyed');
  if (head && !other) yield* conclude(opponentOf(head.owner), 'mission-headhunt', `${head.name} was hunted down.`);
}

function* judgeBattle(game: View): Procedure {
  yield* record({ name: 'time-is-up', rule: 'turn-limit' });
  const stones = forBothSides((side) => game.state.sides[side].stones);
  const spoils = forBothSides((side) => spoilsOf(game, side, 'finally'));
  yield* leaderBy(stones)
    ? conclude(leaderBy(stones), 'mission-three-stones', `The stones scored ${scoreline(stones)}.`)
    : conclude(leaderBy(spoils), 'mission-pitched-battle', `Points of enemies destroyed: ${scoreline(spoils)}.`);
}

/** The End Phase's scoring. The match stops at the first result. */
export function* judgeTurn(game: View): Procedure {
  const { turn } = game.state;
  if (turn > 1) yield* scoreStones(game);
  yield* judgeWipeOut(game);
  yield* judgeHeads(game);
  if (turn >= LAST_TURN) yield* judgeBattle(game);
}
