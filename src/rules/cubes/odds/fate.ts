// Exact chances of how one model is left, followed through every roll that an attack leads to.
import { HEADINGS, type Heading } from '../../../battlefield/geometry/grid';
import { entryOf } from '../../../battlefield/memo';
import type { Modifier } from '../../../engine/facts';
import { FIRE, fireDamage } from '../procedures/combat/fire';
import { fallTest, flightOf, WALL } from '../procedures/combat/throwing';
import { absorbedBy, CATASTROPHES, enduranceOf, isTrapped } from '../queries/damage';
import { D8, doubles, oddsOf, poolOf, surviveTest, type Test, triples } from '../queries/dice';
import { immunityOf, isVehicle } from '../queries/models';
import { weaponsLeft } from '../queries/weapons';
import type { Fault, Model, View } from '../state';

/** One way that a model may be left. */
interface Plight {
  injuries: number;
  isDead: boolean;
  hasBlownUp: boolean;
  isBurning: boolean;
  isThrown: boolean;
  faults: readonly Fault[];
  weaponsLost: number;
}

type Branch<T> = readonly [outcome: T, chance: number];

/** No card has the Armour, Tough and Hull to outlast this margin. */
const DEADLIEST = 20;
const contests = new Map<string, Branch<[attack: number, defence: number]>[]>();

/** The scores of an opposed test. One pair stands for all that no rule tells apart. */
export function contestOf(first: Test, second: Test): Branch<[attack: number, defence: number]>[] {
  return entryOf(contests, `${poolOf(first)} ${first.need} ${poolOf(second)} ${second.need}`, () => {
    const kinds = new Map<string, [[number, number], number]>();
    for (const [a, attack] of oddsOf(first).entries())
      for (const [d, defence] of oddsOf(second).entries()) {
        const kind = `${Math.min(DEADLIEST, Math.max(-1, a - d))} ${doubles(a, d)} ${triples(a, d)} ${doubles(d, a)}`;
        entryOf(kinds, kind, (): [[number, number], number] => [[a, d], 0])[1] += attack * defence;
      }
    return [...kinds.values()];
  });
}

function keyOf({ injuries, isDead, hasBlownUp, isBurning, isThrown, faults, weaponsLost }: Plight): string {
  return isDead ? `${hasBlownUp}` : `${injuries} ${isBurning} ${isThrown} ${faults} ${weaponsLost}`;
}

/** What all the fates that follow from one start work out only once. */
interface Shared {
  /** By AP. */
  absorbed: Map<number, number>;
  /** By plight: the fate that is sure to be it. */
  certain: Map<string, Fate>;
}

/** Each step mirrors a procedure, and returns the chances after it. The rest of the table is taken to stay as it is. */
export class Fate {
  /** Many branches take the same step, and get the same fate back. */
  private sequels?: Map<string | number, Fate>;

  private constructor(
    readonly view: View,
    readonly victim: Model,
    private readonly plights: readonly Branch<Plight>[],
    private readonly shared: Shared = { absorbed: new Map(), certain: new Map() },
  ) {}

  /** Before anything has happened. */
  static of(view: View, victim: Model): Fate {
    const { injuries, burning: isBurning, faults } = victim;
    const plight = { injuries, isBurning, faults, isDead: false, hasBlownUp: false, isThrown: false, weaponsLost: 0 };
    return new Fate(view, victim, [[plight, 1]]);
  }

  chance(event: (plight: Plight) => boolean): number {
    return this.mean((plight) => Number(event(plight)));
  }

  mean(value: (plight: Plight) => number): number {
    return this.plights.reduce((sum, [plight, chance]) => sum + chance * value(plight), 0);
  }

  get killed(): number {
    return this.chance(({ isDead }) => isDead);
  }

  get injured(): number {
    return this.chance(({ isDead, injuries }) => !isDead && injuries > this.victim.injuries);
  }

  get unhurt(): number {
    return this.chance(({ isDead, injuries }) => !isDead && injuries === this.victim.injuries);
  }

  /** One of several things follows. A branch that gives nothing is left out, and its chance with it. */
  either<T>(branches: readonly Branch<T>[], follow: (outcome: T) => Fate | undefined): Fate {
    // Most branches of a contest change nothing, or lead to the same.
    const fates = new Map<Fate | undefined, number>();
    for (const [outcome, chance] of branches) {
      const fate = follow(outcome);
      fates.set(fate, (fates.get(fate) ?? 0) + chance);
    }
    const merged = new Map<string, [Plight, number]>();
    for (const [fate, weight] of fates)
      for (const [plight, chance] of fate?.plights ?? [])
        entryOf(merged, keyOf(plight), (): [Plight, number] => [plight, 0])[1] += weight * chance;
    return this.becoming([...merged.values()]);
  }

  opposed(first: Test, second: Test, follow: (attack: number, defence: number) => Fate | undefined): Fate {
    return this.either(contestOf(first, second), (scores) => follow(...scores));
  }

  harmed(potential: number, ap: number): Fate {
    const { view, victim } = this;
    const damage =
      potential > 0 ? potential - entryOf(this.shared.absorbed, ap, () => absorbedBy(view, victim, ap)) : 0;
    if (damage <= 0) return this;
    return this.living(damage, (fate, plight) => {
      const injuries = plight.injuries + damage;
      if (injuries >= enduranceOf(view, victim)) return fate.with({ isDead: true });
      return isVehicle(view, victim) ? fate.with({ injuries }).checked(injuries) : fate.with({ injuries });
    });
  }

  /** Without a heading, the scatter die decides. */
  hurled(heading: Heading | undefined, bracing: Modifier[] = []): Fate {
    const { view, victim } = this;
    if (immunityOf(view, victim, 'throwing')) return this;
    return this.living(`hurled ${heading} ${JSON.stringify(bracing)}`, (fate) => {
      const headings = heading ? [heading] : HEADINGS;
      const drops = new Map<number | 'wall' | 'no-room', number>();
      for (const flight of headings.map((each) => flightOf(view, victim, each))) {
        const drop = typeof flight === 'string' ? flight : flight.drop;
        drops.set(drop, (drops.get(drop) ?? 0) + 1 / headings.length);
      }
      return fate.either([...drops], (drop) => {
        if (drop === 'no-room') return fate;
        if (drop === 'wall') return fate.struckBy(WALL, bracing);
        return drop > 0 ? fate.with({ isThrown: true }).struckBy(fallTest(drop)) : fate.with({ isThrown: true });
      });
    });
  }

  /** By a wall or the ground. */
  struckBy(impact: Test, bracing: Modifier[] = []): Fate {
    const survive = surviveTest(this.view, this.victim, impact.rule, bracing);
    return this.opposed(impact, survive, (attack, defence) => this.harmed(attack - defence, 0));
  }

  /** Set on fire, or with its own Survive test, putting one out. */
  scorched(puttingOut?: Test): Fate {
    const survive = puttingOut ?? surviveTest(this.view, this.victim, 'burning', []);
    return this.living(`scorched ${poolOf(survive)} ${survive.need} ${!puttingOut}`, (fate, { isBurning }) => {
      const [alight, out] = [fate.with({ isBurning: true }), fate.with({ isBurning: isBurning && !puttingOut })];
      return fate.opposed(FIRE, survive, (fire, own) =>
        (doubles(fire, own) ? alight : out).harmed(fireDamage(fire, own), 0),
      );
    });
  }

  /** The check for Catastrophic Damage, and its table. */
  private checked(injuries: number): Fate {
    const fails = Math.min(1, injuries / D8);
    const results = CATASTROPHES.map((result) => [result, fails / D8] as const);
    return this.living(`checked ${injuries}`, (fate, { faults, weaponsLost, isBurning }) =>
      fate.either([[undefined, 1 - fails], ...results], (result) => {
        if (!result) return fate;
        if (result === 'breach' || (result === 'panic' && isTrapped(faults)))
          return fate.with({ isDead: true, hasBlownUp: true });
        if (result === 'weapon')
          return fate.with({ weaponsLost: Math.min(weaponsLost + 1, weaponsLeft(this.view, this.victim).length) });
        return fate.with({ faults: [...new Set([...faults, result])], isBurning: isBurning || result === 'fire' });
      }),
    );
  }

  private becoming(plights: readonly Branch<Plight>[]): Fate {
    return new Fate(this.view, this.victim, plights, this.shared);
  }

  private with(changes: Partial<Plight>): Fate {
    const plights = this.plights.map(([plight, chance]): Branch<Plight> => [{ ...plight, ...changes }, chance]);
    return this.becoming(plights);
  }

  /** Follows each plight by itself, once for each `step`. Nothing more happens to the dead. */
  private living(step: string | number, follow: (fate: Fate, plight: Plight) => Fate): Fate {
    this.sequels ??= new Map();
    return entryOf(this.sequels, step, () => {
      const [only, another] = this.plights;
      if (only?.[1] === 1 && !another) return only[0].isDead ? this : follow(this, only[0]);
      return this.either(this.plights, (plight) =>
        entryOf(this.shared.certain, keyOf(plight), () => this.becoming([[plight, 1]])).living(step, follow),
      );
    });
  }
}
