// Exact chances, from the same descriptions that the dice are rolled against.
import type { Preview, TestDisplay } from '../../../engine/display';
import type { Procedure } from '../../../engine/procedure';
import { having } from '../abilities';
import type { Attack, Hooks } from '../abilities/hooks';
import { chanceOfNeed, D10, fortuneOf, needOf } from '../checks';
import { blowOf, checkOf } from '../combat/attacks';
import { absorbency, immunityTo, pointsOf } from '../combat/hits';
import { stanceOf } from '../combat/slates';
import { modelOf, tracksLeft, unitOf } from '../models';
import { notesOn } from '../notes';
import type { Model, View } from '../state';
import { type Chance, fatesOf, isSmall } from './fates';

const MOST_TESTS = 3;
const MOST_CHANCES = 5;

const MOST_MARKED = 3;

/** With any of these in play, the damage does not follow from each die alone. */
const OF_ATTACKER: readonly (keyof Hooks)[] = ['reroll', 'carries', 'mauls', 'strikesEarly'];
const OF_TARGET: readonly (keyof Hooks)[] = ['evade', 'soften', 'strikesEarly', 'drain'];

/** Attacks that are rolled alike are shown once. */
function testsOf(view: View, attacks: readonly Attack[]): TestDisplay[] {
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
function damageOdds(view: View, attacks: readonly Attack[]): number[] {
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

/** The chance that a model's own roll keeps it on the table, if that is the same whatever blow fells it. */
function reprieveOf(view: View, target: Model, attacks: readonly Attack[]): number | undefined {
  const [save] = having(view, target, 'save');
  if (!save) return 0;
  const mayChange = (by: Model, kind: Attack['kind']): boolean =>
    having(view, by, 'denies', kind).length + having(view, by, 'onHit', kind).length > 0;
  if (attacks.some(({ by, kind }) => mayChange(modelOf(view, by), kind))) return undefined;
  return chanceOfNeed(needOf([{ rule: save.ability.id, value: save.n }, ...fortuneOf(view, target)]));
}

/** One line for a target: its chance of being destroyed where each die tells alone, and otherwise of a first-roll hit. */
function chanceOn(view: View, target: Model, attacks: readonly Attack[]): Chance {
  if (notesOn(view, target.id).some(({ rule }) => stanceOf(rule)?.fatal))
    return { label: `${target.name} destroyed`, chance: 1 };
  const lacks = (model: Model, hooks: readonly (keyof Hooks)[], kind?: Attack['kind']): boolean =>
    hooks.every((hook) => having(view, model, hook, kind).length === 0);
  const isPlain = attacks.every(
    ({ by, kind }) => lacks(modelOf(view, by), OF_ATTACKER, kind) && lacks(target, OF_TARGET, kind),
  );
  const reprieve = isPlain ? reprieveOf(view, target, attacks) : undefined;
  const needed = tracksLeft(view, target) + (absorbency(view, target.id)?.value ?? 0);
  const lethal =
    reprieve === undefined
      ? 0
      : damageOdds(view, attacks)
          .slice(needed)
          .reduce((sum, chance) => sum + chance, 0);
  if (lethal > 0) return { label: `${target.name} destroyed`, chance: Math.min(1, lethal) * (1 - (reprieve ?? 0)) };
  const missed = attacks.reduce((all, attack) => all * (1 - chanceOfNeed(checkOf(view, attack).need)), 1);
  return { label: `${target.name} hit`, chance: 1 - missed };
}

/** The whole action that some attacks belong to, and about how many dice it rolls. */
export interface Whole {
  detail: string;
  dice: number;
  play(game: View): Procedure<unknown>;
}

/** A small action is played out on every roll. A large one gives a line for each target, from its own attackers' dice. */
export function forecast(
  view: View,
  declared: readonly Attack[],
  whole?: Whole,
): Pick<Preview, 'detail' | 'tests' | 'chances' | 'hits'> {
  const attacks = declared.map((attack, index) => ({
    ...attack,
    repeat: declared.slice(0, index).some(({ by, on }) => by === attack.by && on === attack.on),
  }));
  const hits = [...new Set(attacks.map(({ on }) => on))];
  // A marker on every model of a packed rank would hide the rank.
  const shown = {
    tests: testsOf(view, attacks),
    hits: attacks[0]?.kind === 'melee' && hits.length > MOST_MARKED ? [] : hits,
  };
  const fates =
    whole && isSmall(view, whole.dice) && attacks.length > 0
      ? fatesOf(view, JSON.stringify(attacks), hits, whole.play)
      : undefined;
  if (whole && fates)
    return { ...shown, detail: [whole.detail, fates.assumes].filter(Boolean).join(' · '), chances: fates.chances };
  const chances = hits.slice(0, MOST_CHANCES).map((id) =>
    chanceOn(
      view,
      modelOf(view, id),
      attacks.filter(({ on }) => on === id),
    ),
  );
  return { ...shown, chances, detail: whole && `${whole.detail} · odds of the first rolls, before any reply` };
}
