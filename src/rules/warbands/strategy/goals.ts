// What the missions ask for: who goes to which stone, who hunts the enemy's head, and how bold to be.
import { planDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import { opponentOf, type SideId } from '../../../engine/sides';
import { perQuestion } from '../../../kit/memory';
import type { Goal, Temper } from '../../../kit/strategy';
import { keepersOf, LAST_TURN, STONE_RANGE, stonesOf } from '../procedures/missions';
import type { View } from '../state';
import { type Party, partiesOf } from './parties';
import { bestOf, sum } from './tactic';
import { isHead, leadOf } from './worth';

/** Scoring one stone once. */
const STONE = 16;
/** Being at a stone, for its picket and for any other party. */
const [POST, GARRISON] = [24, 18];
const HUNT = 22;
/** A party goes for the enemy's head if that is no more than this much farther than the nearest enemy. */
const DETOUR = 6;
/** Models this near to a stone can be at it by the End Phase. */
const NEARBY = 13;

/** From -1 to 1. A lead of one model may not last. */
function gripOn(view: View, stone: Point, side: SideId): number {
  const lead = keepersOf(view, stone, side) - keepersOf(view, stone, opponentOf(side));
  return lead / (Math.abs(lead) + 0.6);
}

/** What a change of places does to the stones. They score nothing in the first turn. */
export function stonesGain(before: View, then: View, side: SideId): number {
  const worth = before.state.turn > 1 ? STONE : STONE / 4;
  return worth * sum(stonesOf(before), (stone) => gripOn(then, stone, side) - gripOn(before, stone, side));
}

function stoneGoal({ id }: Party, at: Point, worth: number): Goal {
  return { name: 'a stone', at, within: STONE_RANGE - 0.5, worth, room: 1, takers: [id] };
}

/** The largest parties choose first, each the stone where it would do most to tip the count. */
function stoneGoals(view: View, own: readonly Party[], enemies: readonly Party[]): Goal[] {
  const near = (parties: readonly Party[], stone: Point): number =>
    sum(parties, ({ at, models }) => models.length * Math.min(1, Math.max(0, 2 - planDistance(at, stone) / 7)));
  const counts = stonesOf(view).map((at) => ({
    at,
    lead: own.filter(({ post }) => post && planDistance(post, at) === 0).length - near(enemies, at),
  }));
  const grip = (lead: number): number => lead / (Math.abs(lead) + 2);
  const goals = own.flatMap((party) => (party.post ? stoneGoal(party, party.post, POST) : []));
  for (const party of own.filter(({ post }) => !post).sort((a, b) => b.models.length - a.models.length)) {
    if (party.role !== 'line' && view.state.turn < LAST_TURN - 1) continue;
    const best = bestOf(counts, ({ at, lead }) => {
      const tips = grip(lead + party.models.length) - grip(lead);
      return tips / (1 + Math.max(0, planDistance(party.at, at) - STONE_RANGE) / NEARBY);
    });
    if (!best) continue;
    best.lead += party.models.length;
    goals.push(stoneGoal(party, best.at, GARRISON));
  }
  return goals;
}

function huntGoals(view: View, own: readonly Party[], enemies: readonly Party[]): Goal[] {
  const head = enemies.flatMap(({ models }) => models).find((model) => isHead(view, model));
  if (!head) return [];
  const isOpenTo = ({ at, role }: Party): boolean =>
    role === 'line' && enemies.every((enemy) => planDistance(at, head.at) <= planDistance(at, enemy.at) + DETOUR);
  return own
    .filter(isOpenTo)
    .map(({ id, reach }) => ({ name: head.name, at: head.at, within: reach, worth: HUNT, room: 1, takers: [id] }));
}

const goals = perQuestion<Goal[]>();

/** Each goal is one party's. */
export function goalsOf(view: View, side: SideId): Goal[] {
  return goals(view, side, () => {
    const all = partiesOf(view);
    const [own, enemies] = [all.filter((party) => party.side === side), all.filter((party) => party.side !== side)];
    return [...stoneGoals(view, own, enemies), ...huntGoals(view, own, enemies)];
  });
}

/** Where a party is making for: its goal if it has one, and the nearest enemy. */
export function headingsOf(view: View, party: Party): Point[] {
  const goal = goalsOf(view, party.side).find(({ takers }) => takers?.includes(party.id));
  const enemies = partiesOf(view).filter(({ side }) => side !== party.side);
  return [goal, bestOf(enemies, ({ at }) => -planDistance(at, party.at))].flatMap((each) => each?.at ?? []);
}

/** A side that is not winning grows bolder with each turn. In the last, a place is no use for a later attack. */
export function temperOf(view: View, side: SideId): Temper {
  const { turn } = view.state;
  if (turn >= LAST_TURN) return { caution: 0.9, keenness: 0, zeal: 0 };
  const haste = leadOf(view, side) > 0 ? 0 : Math.max(0, turn - 1);
  return { caution: 0.7 - 0.1 * haste, keenness: 0.45, zeal: 3 + haste };
}
