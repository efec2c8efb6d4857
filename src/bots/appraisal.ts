// Turns an outlook into one number, and into the reasons for it. Only + - * / and roots are used, which every browser
// works out alike.
import { pointDistance } from '../battlefield/geometry/distance';
import { CUBE, type Point } from '../battlefield/geometry/grid';
import { entryOf } from '../battlefield/memo';
import type { Screens } from '../battlefield/sight/sightlines';
import { type Terrain, terrainOf } from '../battlefield/terrain/terrain';
import type { RuleSet, View } from '../engine/rule-set';
import type { SideId } from '../engine/sides';
import type { Fighter, Gain, Goal, Outlook, Strategy, Temper } from '../kit/strategy';
import { errandsFor } from './errands';
import { linesBetween } from './line-of-fire';

/** A place is weighed against this many of the nearest enemies. */
const MOST_ENEMIES = 12;
/** Shares of a goal's worth: for standing at its very edge, and less for each move away. */
const [AT_THE_EDGE, EACH_MOVE] = [0.7, 0.2];
/** An attack that is only guessed at must not beat the same attack by its exact odds. */
const DOUBT = 0.85;
/** Harm to a friend weighs a little more than the same harm to an enemy. */
const LOYALTY = 1.15;

/** What a place holds for a fighter. */
interface Prospects {
  /** Nearness to its goal or its quarry. */
  progress: number;
  isThere: boolean;
  /** The worth of its best attack, and on whom. */
  strike: number;
  victim?: Fighter;
  /** The worth that it can expect to lose. */
  danger: number;
  isSeen: boolean;
}

export function totalOf(gains: readonly Gain[]): number {
  return gains.reduce((sum, { worth }) => sum + worth, 0);
}

/** One side's reading of one moment. */
export class Appraisal {
  private readonly strategy: Strategy;
  private readonly fighters: ReadonlyMap<string, Fighter>;
  private readonly enemies: readonly Fighter[];
  private readonly errands: ReadonlyMap<string, Goal>;
  private readonly temper: Temper;
  private readonly terrain: Terrain;
  private readonly screens: Screens;
  private readonly nearest = new Map<string, Fighter[]>();
  private readonly weighed = new Map<string, Prospects>();

  constructor(
    { rules, strategy }: { rules: RuleSet; strategy: Strategy },
    private readonly view: View,
    private readonly side: SideId,
    wariness: number,
  ) {
    const all = strategy.fighters(view);
    const temper = strategy.temper(view, side);
    this.strategy = strategy;
    this.fighters = new Map(all.map((fighter) => [fighter.id, fighter]));
    this.enemies = all.filter((fighter) => fighter.side !== side);
    this.errands = errandsFor(
      all.filter((fighter) => fighter.side === side),
      strategy.goals(view, side),
    );
    this.temper = { ...temper, caution: temper.caution * wariness };
    this.terrain = terrainOf(rules.battlefield?.(view) ?? view.setup.battlefield);
    this.screens = strategy.screens?.(view) ?? {};
  }

  /** Where a fighter is making for: its goal, and the nearest enemy. */
  headings(id: string | undefined): Point[] {
    const fighter = this.fighters.get(id ?? '');
    const places = fighter ? [this.errands.get(fighter.id), this.enemiesNear(fighter)[0]] : [];
    return places.flatMap((place) => (place ? [place.at] : []));
  }

  /** How much hangs on a fighter's acting soon. */
  urgency(id: string | undefined): number {
    const fighter = this.fighters.get(id ?? '');
    if (!fighter) return 0;
    const { strike, danger, isThere } = this.prospects(fighter, fighter.at);
    return strike + danger / 2 + (isThere ? 0 : (this.errands.get(fighter.id)?.worth ?? 0) * EACH_MOVE);
  }

  gainsOf({ harms = [], moves = [], gains = [], attacksLeft = 0 }: Outlook): Gain[] {
    const harmed = harms.flatMap(({ model, share, reason }): Gain[] => {
      const fighter = this.fighters.get(model);
      if (!fighter) return [];
      const worth = share * fighter.worth * (fighter.side === this.side ? -LOYALTY : 1);
      return [{ worth, reason: reason ?? `has good odds against ${fighter.name}` }];
    });
    return [...harmed, ...moves.flatMap((move) => this.gainsOfMove(move, attacksLeft)), ...gains];
  }

  private gainsOfMove({ model, at }: { model: string; at: Point }, attacksLeft: number): Gain[] {
    const fighter = this.fighters.get(model);
    if (!fighter) return [];
    const [here, there] = [this.prospects(fighter, fighter.at), this.prospects(fighter, at)];
    const { caution, keenness } = this.temper;
    const errand = this.errands.get(model);
    const heading = errand?.name ?? this.enemiesNear(fighter)[0]?.name;
    const manner = at.z > fighter.at.z + 1 ? 'takes the high ground for' : 'sets up';
    return [
      {
        worth: there.progress - here.progress,
        reason: `${there.isThere ? 'reaches' : errand ? 'heads for' : 'closes on'} ${heading}`,
      },
      {
        worth: keenness * (there.strike - here.strike) + DOUBT * attacksLeft * there.strike,
        reason: `${manner} an attack on ${there.victim?.name}`,
      },
      {
        worth: caution * (here.danger - there.danger),
        reason: here.isSeen && !there.isSeen ? 'gets out of sight' : 'finds a safer place',
      },
    ];
  }

  private enemiesNear({ id, at }: Fighter): Fighter[] {
    return entryOf(this.nearest, id, () =>
      [...this.enemies].sort((a, b) => pointDistance(at, a.at) - pointDistance(at, b.at)).slice(0, MOST_ENEMIES),
    );
  }

  private prospects(fighter: Fighter, at: Point): Prospects {
    return entryOf(this.weighed, `${fighter.id} ${at.x} ${at.y} ${at.z}`, () => {
      const { strategy, view, terrain, screens } = this;
      const moved = { ...fighter, at };
      const found: Prospects = { ...this.progressOf(moved, fighter), strike: 0, danger: 0, isSeen: false };
      let kept = 1;
      for (const enemy of this.enemiesNear(fighter)) {
        const { out, back } = linesBetween(terrain, moved, enemy, screens);
        const strike = strategy.menace(view, moved, enemy, out) * enemy.worth;
        if (strike > found.strike) [found.strike, found.victim] = [strike, enemy];
        kept *= 1 - Math.min(1, strategy.menace(view, enemy, moved, back));
        found.isSeen ||= back.sight !== 'none';
      }
      found.danger = (1 - kept) * fighter.worth;
      return found;
    });
  }

  private progressOf(moved: Fighter, fighter: Fighter): Pick<Prospects, 'progress' | 'isThere'> {
    const { strategy, view } = this;
    const pace = Math.max(1, fighter.pace);
    const goal = this.errands.get(fighter.id);
    if (goal) {
      const inches = strategy.distance(view, moved, goal.at);
      // The way there is rough, so it only has to show that no wall lies between.
      const isThere = pointDistance(moved.at, goal.at) <= goal.within && inches <= goal.within + CUBE;
      const moves = Math.max(0, inches - goal.within) / pace;
      return { progress: goal.worth * (isThere ? 1 : AT_THE_EDGE - EACH_MOVE * moves), isThere };
    }
    const [quarry] = this.enemiesNear(fighter);
    const inches = quarry ? strategy.distance(view, moved, quarry.at) : 0;
    const toGo = Math.max(0, inches - fighter.reach) + Math.min(inches, fighter.reach) / 4;
    return { progress: (-this.temper.zeal * toGo) / pace, isThere: false };
  }
}
