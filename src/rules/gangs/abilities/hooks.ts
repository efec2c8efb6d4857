import type { Point } from '../../../battlefield/geometry/grid';
import type { TestDisplay } from '../../../display/previews';
import type { Procedure } from '../../../engine/procedure';
import type { Rule } from '../../../engine/rule-set';
import type { FactName } from '../display/wording';
import type { Injury } from '../procedures/dice';
import type { Check } from '../queries/checks';
import type { Hit, Hits } from '../queries/combat/hits';
import type { Combat, Model, View } from '../state';

/** How a weapon is used and fed. Its traits settle this once, and the rules read it from the weapon. */
export interface Handling {
  /** The range up to which it counts as Short. */
  short: number;
  /** How a ranged attack with it reaches its victims. */
  delivery: 'shot' | 'blast' | 'flame';
  /** The radius of the sphere that it fills where it lands. */
  radius: number;
  /** What happens where it lands, in place of hitting anyone. */
  onLanding?(game: View, at: Point): Procedure;
  /** It is lobbed, and an Ammo check follows each throw in place of the Firepower die. */
  isThrown?: boolean;
  /** The actions that a shot takes. */
  shotActions: 1 | 2;
  /** The rule that the log gives for a Shoot with it, if not the usual one. */
  shotRule?: string;
  /** It may be fired together with another such weapon, each with this modifier to hit. */
  twinModifier?: number;
  /** The most Firepower dice whose hits it scores. */
  firepowerDice: number;
  /** It can be set against a door, for one hit with no roll. */
  setsOnDoors?: boolean;

  /** In close combat it takes its share of the dice and adds its Long accuracy, or takes one die and is fired. */
  closeCombat?: 'strikes' | 'fires';
  /** It makes no shots, whatever its range. */
  meleeOnly?: boolean;
  /** No second weapon is used with it in close combat. */
  usedAlone?: boolean;
  /** Its wielder has one close combat hit rolled again. */
  parries?: boolean;
  /** What it counts as towards the weapons that a fighter may carry. */
  burden: number;

  /** What a Reload needs, if not the usual Ammo check. */
  reload?: 'no-check' | 'cache-only';
  /** Running out costs this profile for the rest of the game. */
  neverReloads?: boolean;
  /** Its ammunition is not shared with the weapon's other profiles. */
  ownMagazine?: boolean;
  /** An Ammo check takes the lowest of this many dice. */
  ammoDice: number;
  /** On the Ammo symbol a D6 must reach this, or the firer goes Out of Action once the attack is over. */
  backfireSave?: number;
}

/**
 * One weapon trait. The odds play these same hooks. They remember what `multiplies`, `extraDamage`, `inflicts` and
 * `injures` do, so those four may depend only on the hit's numbers and on how hurt its target is.
 */
export interface Trait extends Rule {
  /** The number in its brackets, with the values that rosters mostly give. A file writes "blast:3". */
  takes?: { label: string; range: readonly [number, number]; usual: readonly [number, ...number[]] };
  /** Changes how the weapon is used. Traits do so in the order of their ids. */
  handling?(weapon: Handling, value: number): Partial<Handling>;

  /** Whether a weapon with these trait ids can parry it. */
  parriedBy?(ids: readonly string[]): boolean;
  /** What a natural 6 to hit does to the target's Reaction attacks. */
  hampers?: keyof Combat;

  /** Changes a hit before anything is rolled for it. The odds tell natural hit rolls apart only by this. */
  amend?(hit: Hit): Partial<Hit> | undefined;
  /** What the log says when `amend` has changed a hit. */
  tells?: string;
  /** Once for each target, before wound rolls. Gets and returns all of the attack's hits on it. */
  before?(game: View, hits: Hits): Procedure<readonly Hit[]>;
  /** How many wound rolls each of these hits makes. */
  multiplies?(game: View, hits: Hits): Procedure<number[]>;
  /** The Damage that a natural wound roll adds. */
  extraDamage?(woundRoll: number): number;
  /** Takes the place of Damage for each unsaved wound. */
  inflicts?(game: View, hit: Hit): Procedure<Injury | undefined>;
  /** Changes the results of an Injury roll. */
  injures?(game: View, hit: Hit, rolled: readonly Injury[]): Procedure<readonly Injury[]>;
  /** Once for each target that is still on the table when the attack is over. */
  after?(game: View, target: string): Procedure;
  /** Changes any fighter's check, for what the trait has left on that fighter. */
  amendCheck?(view: View, fighter: Model, check: Check): Partial<Check> | undefined;
  /** Once in every End phase, after rallying, whoever carries it. */
  endPhase?(game: View): Procedure;

  /** How a preview lists a roll of its own. */
  test?(hit: Hit): TestDisplay;
  /** The facts of its hooks whose chances a preview gives, each with its label. */
  effects?: Partial<Record<FactName, string>>;
}
