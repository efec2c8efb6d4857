import type { TestDisplay } from '../../../display/previews';
import type { Procedure } from '../../../engine/procedure';
import type { Rule } from '../../../engine/rule-set';
import type { Injury } from '../procedures/special-dice';
import type { Hit } from '../queries/hits';
import type { Combat, View } from '../state';

/** One weapon trait. A trait with no hooks is a kind of weapon, which the rules ask after by its id. */
export interface Trait extends Rule {
  /** The least and the most that may stand in its brackets. A file writes "blast:3". */
  takes?: readonly [number, number];
  /** The radius of the sphere that it fills where it lands. */
  burst?(value: number | undefined): number;

  /** What a Reload needs, if not the usual Ammo check. */
  reload?: 'no-check' | 'cache-only';
  /** Running out costs this profile for the rest of the game. */
  neverReloads?: boolean;
  /** Its ammunition is not shared with the weapon's other profiles. */
  ownMagazine?: boolean;
  /** An Ammo check takes the lowest of this many dice. */
  ammoDice?: number;
  /** An Ammo check follows every shot, in place of the Firepower die. */
  alwaysChecksAmmo?: boolean;
  /** On the Ammo symbol. Returns whether the firer goes Out of Action once the attack is over. */
  backfires?(game: View, firer: string): Procedure<boolean>;

  /** Whether a weapon with these trait ids can parry it. */
  parriedBy?(ids: readonly string[]): boolean;
  /** What a natural 6 to hit does to the target's Reaction attacks. */
  hampers?: keyof Combat;

  /** Changes a hit before anything is rolled for it. The odds read the result too. */
  amend?(hit: Hit): Partial<Hit> | undefined;
  /** What the log says when `amend` has changed a hit. */
  tells?: string;
  /** Once for each target, before wound rolls. Gets and returns all of the attack's hits on it. */
  before?(game: View, hits: readonly [Hit, ...Hit[]]): Procedure<readonly Hit[]>;
  /** Takes the place of Damage for each unsaved wound. */
  inflicts?: {
    roll(game: View, hit: Hit): Procedure<Injury | undefined>;
    odds(hit: Hit): [Injury, number][];
    shown?(hit: Hit): TestDisplay[];
  };
  /** Once for each target that is still on the table when the attack is over. */
  after?(game: View, hit: Hit): Procedure;
  /** For previews: the chance of what `after` does, given a hit. */
  afterOdds?(view: View, hit: Hit): { label: string; chance: number };
}
