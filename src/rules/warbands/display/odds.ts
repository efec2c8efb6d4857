// Exact chances, from the same descriptions that the dice are rolled against.
import type { Preview, TestDisplay } from '../../../engine/display';
import { having } from '../abilities';
import type { Attack, Hooks } from '../abilities/hooks';
import { chanceOfNeed, D10 } from '../checks';
import { blowOf, checkOf } from '../combat/attacks';
import { absorbency, immunityTo, pointsOf } from '../combat/hits';
import { modelOf, tracksLeft, unitOf } from '../models';
import type { View } from '../state';

const MOST_TESTS = 3;
const MOST_CHANCES = 5;

/** With any of these in play, the damage does not follow from each die alone. */
const OF_ATTACKER: readonly (keyof Hooks)[] = ['reroll', 'carries', 'mauls', 'strikesEarly'];
const OF_TARGET: readonly (keyof Hooks)[] = ['evade', 'soften', 'strikesEarly'];

/** Attacks that are rolled alike are shown once. */
export function testsOf(view: View, attacks: readonly Attack[]): TestDisplay[] {
  const alike = new Map<string, TestDisplay & { count: number }>();
  for (const attack of attacks) {
    const { stat, base, against, defence, modifiers, need } = checkOf(view, attack);
    const [by, on] = [modelOf(view, attack.by), modelOf(view, attack.on)];
    const title = `${unitOf(view, by).name} on ${unitOf(view, on).name}`;
    const key = JSON.stringify([title, base, defence, modifiers]);
    const count = (alike.get(key)?.count ?? 0) + 1;
    const total = `${count} × ${need > D10 ? 'cannot hit' : `${need}+`} (${against} ${defence})`;
    alike.set(key, { title, side: by.side, base, baseName: stat, modifiers, total, count });
  }
  return [...alike.values()]
    .toSorted((a, b) => b.count - a.count)
    .slice(0, MOST_TESTS)
    .map(({ count: _, ...test }) => test);
}

/** The chance of each total of damage from some attacks, before anything is ignored. */
export function damageOdds(view: View, attacks: readonly Attack[]): number[] {
  return attacks.reduce<number[]>(
    (odds, attack) => {
      const check = checkOf(view, attack);
      const next: number[] = [];
      for (let face = 1; face <= D10; face++) {
        const points = immunityTo(view, attack) ? 0 : pointsOf(view, blowOf(attack, check, face));
        for (const [sum, chance] of odds.entries()) next[sum + points] = (next[sum + points] ?? 0) + chance / D10;
      }
      return Array.from(next, (chance) => chance ?? 0);
    },
    [1],
  );
}

function chanceOn(view: View, id: string, attacks: readonly Attack[]): { label: string; chance: number } {
  const target = modelOf(view, id);
  const isPlain =
    attacks.every(({ by, kind }) =>
      OF_ATTACKER.every((hook) => having(view, modelOf(view, by), hook, kind).length === 0),
    ) && OF_TARGET.every((hook) => having(view, target, hook, attacks[0]?.kind).length === 0);
  const needed = tracksLeft(view, target) + (absorbency(view, id)?.value ?? 0);
  const lethal = isPlain
    ? damageOdds(view, attacks)
        .slice(needed)
        .reduce((sum, chance) => sum + chance, 0)
    : 0;
  if (lethal > 0)
    return {
      label: `${having(view, target, 'save').length > 0 ? 'Fell' : 'Destroy'} ${target.name}`,
      chance: Math.min(1, lethal),
    };
  const missed = attacks.reduce((all, attack) => all * (1 - chanceOfNeed(checkOf(view, attack).need)), 1);
  return { label: `Hit ${target.name}`, chance: 1 - missed };
}

/** For each target, the chance of lethal damage where that is simple to know, and otherwise of a hit on the first rolls. */
export function forecast(view: View, declared: readonly Attack[]): Pick<Preview, 'tests' | 'chances' | 'hits'> {
  const attacks = declared.map((attack, index) => ({
    ...attack,
    repeat: declared.slice(0, index).some(({ by, on }) => by === attack.by && on === attack.on),
  }));
  const hits = [...new Set(attacks.map(({ on }) => on))];
  const chances = hits.slice(0, MOST_CHANCES).map((id) =>
    chanceOn(
      view,
      id,
      attacks.filter(({ on }) => on === id),
    ),
  );
  return { tests: testsOf(view, attacks), chances, hits };
}
