// Turns an evaluation into gains, each with its reason. Only + - * / and roots are used, which every browser works
// out alike.

import { pointDistance } from '../battlefield/geometry/distance';
import { CUBE, type Point } from '../battlefield/geometry/grid';
import { entryOf } from '../battlefield/memo';
import type { Screens } from '../battlefield/sight/sightlines';
import { type Terrain, terrainOf } from '../battlefield/terrain/terrain';
import type { RuleSet, View } from '../engine/rule-set';
import type { SideId } from '../engine/sides';
import {
  type AnyCombatant,
  assignGoals,
  type Evaluation,
  type Gain,
  type Goal,
  type Strategy,
  type Weights,
} from '../kit/strategy';
import { linesBetween } from './line-of-fire';

/** A place is weighed against this many of the nearest enemies. */
const MOST_ENEMIES = 12;
/** Shares of a goal's worth: for standing at its very edge, and less for each move away. */
const [AT_THE_EDGE, EACH_MOVE] = [0.7, 0.2];
/** An attack that is only estimated must not beat the same attack by its exact odds. */
const ESTIMATE_DISCOUNT = 0.85;
/** Harm to a friend weighs a little more than the same harm to an enemy. */
const OWN_LOSS = 1.15;

/** What a place holds for a combatant. */
interface PlaceScore {
  /** Nearness to its goal or the nearest enemy. */
  progress: number;
  isThere: boolean;
  /** The worth of its best attack, and on whom. */
  bestAttack: number;
  victim?: AnyCombatant;
  /** The worth that it can expect to lose. */
  danger: number;
  isSeen: boolean;
}

/** One side's reading of one moment. */
export class Scorer {
  private readonly strategy: Strategy;
  private readonly combatants: ReadonlyMap<string, AnyCombatant>;
  private readonly enemies: readonly AnyCombatant[];
  private readonly assigned: ReadonlyMap<string, Goal>;
  private readonly weights: Weights;
  private readonly terrain: Terrain;
  private readonly screens: Screens;
  private readonly nearest = new Map<string, AnyCombatant[]>();
  private readonly placeScores = new Map<string, PlaceScore>();

  constructor(
    { rules, strategy }: { rules: RuleSet; strategy: Strategy },
    private readonly view: View,
    private readonly side: SideId,
    caution: number,
  ) {
    const all = strategy.combatants(view);
    const weights = strategy.weights(view, side);
    this.strategy = strategy;
    this.combatants = new Map(all.map((combatant) => [combatant.id, combatant]));
    this.enemies = all.filter((combatant) => combatant.side !== side);
    this.assigned = assignGoals(
      all.filter((combatant) => combatant.side === side),
      strategy.goals(view, side),
    );
    this.weights = { ...weights, danger: weights.danger * caution };
    this.terrain = terrainOf(rules.battlefield?.(view) ?? view.setup.battlefield);
    this.screens = strategy.screens?.(view) ?? {};
  }

  /** Where a combatant is making for: its goal, and the nearest enemy. */
  headings(id: string | undefined): Point[] {
    const combatant = this.combatants.get(id ?? '');
    const places = combatant ? [this.assigned.get(combatant.id), this.enemiesNear(combatant)[0]] : [];
    return places.flatMap((place) => (place ? [place.at] : []));
  }

  /** How much hangs on a combatant's acting soon. */
  urgency(id: string | undefined): number {
    const combatant = this.combatants.get(id ?? '');
    if (!combatant) return 0;
    const { bestAttack, danger, isThere } = this.placeScore(combatant, combatant.at);
    return bestAttack + danger / 2 + (isThere ? 0 : (this.assigned.get(combatant.id)?.worth ?? 0) * EACH_MOVE);
  }

  gainsOf({ losses = [], moves = [], gains = [], attacksLeft = 0 }: Evaluation): Gain[] {
    const lost = losses.flatMap(({ model, share, reason }): Gain[] => {
      const combatant = this.combatants.get(model);
      if (!combatant) return [];
      const worth = share * combatant.worth * (combatant.side === this.side ? -OWN_LOSS : 1);
      return [{ worth, reason: reason ?? `has good odds against ${combatant.name}` }];
    });
    return [...lost, ...moves.flatMap((move) => this.gainsOfMove(move, attacksLeft)), ...gains];
  }

  private gainsOfMove({ model, at }: { model: string; at: Point }, attacksLeft: number): Gain[] {
    const combatant = this.combatants.get(model);
    if (!combatant) return [];
    const [here, there] = [this.placeScore(combatant, combatant.at), this.placeScore(combatant, at)];
    const { danger, attack } = this.weights;
    const goal = this.assigned.get(model);
    const heading = goal?.name ?? this.enemiesNear(combatant)[0]?.name;
    const manner = at.z > combatant.at.z + 1 ? 'takes the high ground for' : 'sets up';
    return [
      {
        worth: there.progress - here.progress,
        reason: `${there.isThere ? 'reaches' : goal ? 'heads for' : 'closes on'} ${heading}`,
      },
      {
        worth: attack * (there.bestAttack - here.bestAttack) + ESTIMATE_DISCOUNT * attacksLeft * there.bestAttack,
        reason: `${manner} an attack on ${there.victim?.name}`,
      },
      {
        worth: danger * (here.danger - there.danger),
        reason: here.isSeen && !there.isSeen ? 'gets out of sight' : 'finds a safer place',
      },
    ];
  }

  private enemiesNear({ id, at }: AnyCombatant): AnyCombatant[] {
    return entryOf(this.nearest, id, () =>
      [...this.enemies].sort((a, b) => pointDistance(at, a.at) - pointDistance(at, b.at)).slice(0, MOST_ENEMIES),
    );
  }

  private placeScore(combatant: AnyCombatant, at: Point): PlaceScore {
    return entryOf(this.placeScores, `${combatant.id} ${at.x} ${at.y} ${at.z}`, () => {
      const { strategy, view, terrain, screens } = this;
      const moved = { ...combatant, at };
      const found: PlaceScore = { ...this.progressOf(moved, combatant), bestAttack: 0, danger: 0, isSeen: false };
      let kept = 1;
      for (const enemy of this.enemiesNear(combatant)) {
        const { out, back } = linesBetween(terrain, moved, enemy, screens);
        const bestAttack = strategy.threat(view, moved, enemy, out) * enemy.worth;
        if (bestAttack > found.bestAttack) [found.bestAttack, found.victim] = [bestAttack, enemy];
        kept *= 1 - Math.min(1, strategy.threat(view, enemy, moved, back));
        found.isSeen ||= back.sight !== 'none';
      }
      found.danger = (1 - kept) * combatant.worth;
      return found;
    });
  }

  private progressOf(moved: AnyCombatant, combatant: AnyCombatant): Pick<PlaceScore, 'progress' | 'isThere'> {
    const { strategy, view } = this;
    const moveInches = Math.max(1, combatant.moveInches);
    const goal = this.assigned.get(combatant.id);
    if (goal) {
      const inches = strategy.distance(view, moved, goal.at);
      // The way there is rough, so it only has to show that no wall lies between.
      const isThere = pointDistance(moved.at, goal.at) <= goal.radius && inches <= goal.radius + CUBE;
      const moves = Math.max(0, inches - goal.radius) / moveInches;
      return { progress: goal.worth * (isThere ? 1 : AT_THE_EDGE - EACH_MOVE * moves), isThere };
    }
    const [nearestEnemy] = this.enemiesNear(combatant);
    const inches = nearestEnemy ? strategy.distance(view, moved, nearestEnemy.at) : 0;
    const toGo = Math.max(0, inches - combatant.preferredRange) + Math.min(inches, combatant.preferredRange) / 4;
    return { progress: (-this.weights.advance * toGo) / moveInches, isThere: false };
  }
}
