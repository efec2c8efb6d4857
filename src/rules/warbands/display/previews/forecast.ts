// An action's tests and chances, as the strip shows them.

import { entryOf, latelyDerivedFrom } from '../../../../battlefield/memo';
import type { Chance, Preview, TestDisplay } from '../../../../display/previews';
import type { Attack } from '../../abilities/hooks';
import { type Endings, fateOf, fatesOf } from '../../odds/fates';
import type { Odds } from '../../odds/outcomes';
import { Reckoning } from '../../odds/reckoning';
import { D10 } from '../../procedures/checks';
import { checkOf, hitChance } from '../../procedures/combat/attacks';
import type { Spending } from '../../queries/economy';
import { modelOf, unitOf } from '../../queries/models';
import { ruleName } from '../../queries/rules';
import type { State, View } from '../../state';
import type { Topic } from '../wording';

const MOST_MARKED = 3;
/** This much work takes up to a second. Most actions need a twentieth of it. */
const WORK = 8000;

const ASSUMED: Partial<Record<Topic, string>> = {
  'strike-early': 'every early strike',
  'aim-early': 'every early strike',
  'strike-back': 'the suggested strikes back',
  'shoot-back': 'the suggested shots back',
  counterspell: 'the best Counterspell',
  displace: 'Displaced on the worst hit',
  reroll: 'the first miss rolled again',
  drain: 'Life Seize by the model nearest to falling',
};

/** The choices that the odds take to be declined. */
const DECLINED: typeof ASSUMED = { guard: 'a Parry', rampage: 'a Rampage' };

function wordsFor(topics: readonly string[], words: typeof ASSUMED): string[] {
  return [...new Set(Object.entries(words).flatMap(([topic, said]) => (topics.includes(topic) ? said : [])))];
}

/** A model has a line only for the worst that befalls it, which hides any state that comes with it. */
function hiddenStates(view: View, endings: Endings): string[] {
  const hidden = [...endings].flatMap(([id, games]) =>
    games.flatMap(({ value: game }) => {
      const [before, after] = [modelOf(view, id), modelOf(game, id)];
      const gained = after.states.filter((state) => !before.states.includes(state));
      return gained.map((state) => ruleName(`state-${state}`)).filter((name) => name !== fateOf(before, game));
    }),
  );
  return hidden.length > 0 ? [`being ${[...new Set(hidden)].join(' or ')} as well`] : [];
}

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
  return [...alike.values()].toSorted((a, b) => b.count - a.count).map(({ count: _, ...test }) => test);
}

/** The whole action that some attacks belong to. */
export interface Whole {
  detail?: string;
  spending?: Spending;
  /** The choices that lie ahead, which are named however the odds are worked out. */
  assumes?: Topic[];
  /** What else the odds leave out. */
  uncounted?: string[];
  /** Ways to work it out, the fullest first. Each after that says what it leaves out. */
  ways: { endings(reckoning: Reckoning): Endings; leavesOut?: string }[];
}

interface Outlook {
  chances: Chance[];
  assumed: string[];
  uncounted: string[];
}

const TANGLED = '(too tangled to count)';
const ORDER = ['destroyed', 'hurt'];

/** Where several models have lines, "unhurt" is left unsaid if it is only the rest of one other. */
function briefly(fates: Odds<string>): Odds<string> {
  return fates.length > 2 ? fates : fates.filter(({ value }) => value !== 'unhurt');
}

function linesOf(view: View, id: string, fates: Odds<string>): Chance[] {
  const rank = (fate: string): number => (fate === 'unhurt' ? 3 : ORDER.includes(fate) ? ORDER.indexOf(fate) : 2);
  return fates

    .toSorted((a, b) => rank(a.value) - rank(b.value))
    .map(({ value, chance }) => ({ label: `${modelOf(view, id).name} ${value}`, chance: Math.min(1, chance) }));
}

function outlookOf(view: View, attacks: readonly Attack[], { ways, spending, assumes = [] }: Whole): Outlook {
  const targets = [...new Set(attacks.map(({ on }) => on))];
  for (const { endings, leavesOut } of ways) {
    const outlook = Reckoning.within(WORK, (reckoning) => {
      const ends = endings(reckoning);
      const fates = [...fatesOf(reckoning, view, ends, spending)];
      const topics = [...assumes, ...reckoning.topics];
      return {
        chances: fates.flatMap(([id, own]) => linesOf(view, id, `${targets}` === id ? own : briefly(own))),
        assumed: wordsFor(topics, ASSUMED),
        uncounted: [
          ...wordsFor(topics, DECLINED),
          ...(leavesOut ? [`${leavesOut} ${TANGLED}`] : []),
          ...hiddenStates(view, ends),
        ],
      };
    });
    if (outlook) return outlook;
  }
  const missed = (id: string): number =>
    attacks.reduce((all, attack) => (attack.on === id ? all * (1 - hitChance(view, attack)) : all), 1);
  return {
    chances: targets.map((id) => ({ label: `${modelOf(view, id).name} hit`, chance: 1 - missed(id) })),
    assumed: [],
    uncounted: [
      ...wordsFor(assumes, { ...DECLINED, counterspell: 'a Counterspell' }),
      `all but the first rolls to hit ${TANGLED}`,
    ],
  };
}

/** What becomes of one model, when no attack is made. */
export function chancesOf(view: View, id: string, endings: (reckoning: Reckoning) => Endings): Chance[] {
  const fates = Reckoning.within(WORK, (reckoning) => fatesOf(reckoning, view, endings(reckoning)).get(id));
  return linesOf(view, id, fates ?? []);
}

/** Stances make a new state for each preview, so answers are kept by its models, which those leave alone. */
const outlooks = latelyDerivedFrom((_: State['models']) => new Map<string, Outlook>());

/** The attacks' tests, and what becomes of every model that the action concerns. */
export function forecast(
  view: View,
  declared: readonly Attack[],
  whole: Whole,
): Pick<Preview, 'detail' | 'tests' | 'chances' | 'uncounted' | 'hits'> {
  const attacks = declared.map((attack, index) => ({
    ...attack,
    repeat: declared.slice(0, index).some(({ by, on }) => by === attack.by && on === attack.on),
  }));
  const hits = [...new Set(attacks.map(({ on }) => on))];
  const { models, activation, sides, openDoors } = view.state;
  const key = JSON.stringify([attacks, whole.spending, activation, sides, openDoors]);
  const outlook = entryOf(outlooks(models), key, () => outlookOf(view, attacks, whole));
  return {
    detail:
      [whole.detail, outlook.assumed.length > 0 && `odds assume ${outlook.assumed.join(', ')}`]
        .filter(Boolean)
        .join(' · ') || undefined,
    tests: testsOf(view, attacks),
    chances: outlook.chances,
    uncounted: [...outlook.uncounted, ...(whole.uncounted ?? [])],
    // A marker on every model of a packed rank would hide the rank.
    hits: attacks[0]?.kind === 'melee' && hits.length > MOST_MARKED ? [] : hits,
  };
}
