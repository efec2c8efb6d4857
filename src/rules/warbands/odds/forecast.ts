// An action's tests and chances, as the strip shows them.

import { maxBy, partition, sumBy, uniq } from 'es-toolkit';
import { entryOf, latelyDerivedFrom } from '../../../battlefield/memo';
import { chanceThat, type Odds } from '../../../dice/odds';
import type { Chance, Preview, TestDisplay } from '../../../display/previews';
import type { SideId } from '../../../engine/sides';
import type { Calculation } from '../../../kit/odds/calculation';
import type { Attack } from '../abilities/hooks';
import type { Topic } from '../display/wording';
import type { ActionsSpent } from '../queries/actions';
import { D10 } from '../queries/checks';
import { checkOf, hitChance } from '../queries/combat/attacks';
import { activationOf, modelOf, unitOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import type { State, View } from '../state';
import { calculate, type Endings, resultsOf, worstResultOf } from './results';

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
  return uniq(Object.entries(words).flatMap(([topic, said]) => (topics.includes(topic) ? said : [])));
}

/** A model has a line only for the worst that befalls it, which hides any state that comes with it. */
function hiddenStates(view: View, endings: Endings): string[] {
  const hidden = [...endings].flatMap(([id, games]) =>
    games.flatMap(({ value: game }) => {
      const [before, after] = [modelOf(view, id), modelOf(game, id)];
      const gained = after.states.filter((state) => !before.states.includes(state));
      return gained.map((state) => ruleName(`state-${state}`)).filter((name) => name !== worstResultOf(before, game));
    }),
  );
  return hidden.length > 0 ? [`being ${uniq(hidden).join(' or ')} as well`] : [];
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
export interface ActionOdds {
  detail?: string;
  /** Who decides, if not the side that makes the attacks. */
  side?: SideId;
  spending?: ActionsSpent;
  /** The choices that lie ahead, which are named however the odds are worked out. */
  assumes?: Topic[];
  /** What else the odds leave out. */
  uncounted?: string[];
  /** Ways to work it out, the fullest first. Each after that says what it leaves out. */
  methods: { endings(calculation: Calculation<View>): Endings; leavesOut?: string }[];
}

interface StripOdds extends Pick<Preview, 'headline' | 'toll'> {
  chances: Chance[];
  assumed: string[];
  uncounted: string[];
}

const TANGLED = '(too many cases to count)';
const ORDER = ['destroyed', 'hurt'];

/** Where several models have lines, "unhurt" is left unsaid if it is only the rest of one other. */
function briefly(results: Odds<string>): Odds<string> {
  return results.length > 2 ? results : results.filter(({ value }) => value !== 'unhurt');
}

function linesOf(view: View, id: string, results: Odds<string>, decider: SideId | undefined): Chance[] {
  const { name, side } = modelOf(view, id);
  const rank = (result: string): number =>
    result === 'unhurt' ? 3 : ORDER.includes(result) ? ORDER.indexOf(result) : 2;
  return results
    .toSorted((a, b) => rank(a.value) - rank(b.value))
    .map(({ value, chance }) => ({
      label: `${name} ${value}`,
      chance: Math.min(1, chance),
      tone: value === 'unhurt' ? 'plain' : side === decider ? 'bad' : undefined,
    }));
}

type ModelResults = [id: string, results: Odds<string>];

function harmChance([, results]: ModelResults): number {
  return Math.min(
    1,
    chanceThat(results, (result) => result !== 'unhurt'),
  );
}

/** Any harm to the enemy that is likeliest to come to some. */
function headlineAmong(view: View, enemies: readonly ModelResults[]): Chance | undefined {
  const likeliest = maxBy(enemies, harmChance);
  if (!likeliest) return undefined;
  const harms = likeliest[1].map(({ value }) => value).filter((result) => result !== 'unhurt');
  const words = harms.toSorted((a, b) => Number(a === 'destroyed') - Number(b === 'destroyed'));
  return {
    label: `${modelOf(view, likeliest[0]).name} ${words.join(' or ') || 'hurt'}`,
    chance: harmChance(likeliest),
  };
}

function tollOf(enemies: readonly ModelResults[], own: readonly ModelResults[]): string | undefined {
  if (enemies.length < 2 && own.length < 2) return undefined;
  const lost = (models: readonly ModelResults[]): string =>
    sumBy(models, ([, results]) => chanceThat(results, (result) => result === 'destroyed')).toFixed(1);
  return `Destroyed on average: ${lost(enemies)} of theirs${own.length > 0 ? `, ${lost(own)} of yours` : ''}`;
}

function forecastOf(
  view: View,
  attacks: readonly Attack[],
  { methods, spending, assumes = [], side }: ActionOdds,
): StripOdds {
  const targets = uniq(attacks.map(({ on }) => on));
  for (const { endings, leavesOut } of methods) {
    const known = calculate(WORK, (calculation) => {
      const ends = endings(calculation);
      const results = [...resultsOf(calculation, view, ends, spending)];
      const topics = [...assumes, ...calculation.topics];
      const [friends, enemies] = partition(results, ([id]) => modelOf(view, id).side === side);
      const likeliestFirst = enemies.toSorted((a, b) => harmChance(b) - harmChance(a));
      return {
        headline: headlineAmong(view, enemies),
        toll: tollOf(enemies, friends),
        chances: [...likeliestFirst, ...friends].flatMap(([id, own]) =>
          linesOf(view, id, `${targets}` === id ? own : briefly(own), side),
        ),
        assumed: wordsFor(topics, ASSUMED),
        uncounted: [
          ...wordsFor(topics, DECLINED),
          ...(leavesOut ? [`${leavesOut} ${TANGLED}`] : []),
          ...hiddenStates(view, ends),
        ],
      };
    });
    if (known) return known;
  }
  const missed = (id: string): number =>
    attacks.reduce((all, attack) => (attack.on === id ? all * (1 - hitChance(view, attack)) : all), 1);
  return {
    chances: targets.map((id) => ({
      label: `${modelOf(view, id).name} hit`,
      chance: 1 - missed(id),
      tone: modelOf(view, id).side === side ? 'bad' : undefined,
    })),
    assumed: [],
    uncounted: [
      ...wordsFor(assumes, { ...DECLINED, counterspell: 'a Counterspell' }),
      `all but the first rolls to hit ${TANGLED}`,
    ],
  };
}

/** What may befall some models when no attack is made. */
export function chancesOf(
  view: View,
  endings: (calculation: Calculation<View>) => Endings,
  spending?: ActionsSpent,
): Chance[] {
  const results = calculate(WORK, (calculation) => [...resultsOf(calculation, view, endings(calculation), spending)]);
  return (results ?? []).flatMap(([id, own]) =>
    linesOf(
      view,
      id,
      own.filter(({ value }) => value !== 'unhurt'),
      activationOf(view).side,
    ),
  );
}

/** Stances make a new state for each preview, so answers are kept by its models, which those leave alone. */
const forecasts = latelyDerivedFrom((_: State['models']) => new Map<string, StripOdds>());

/** The attacks' tests, and what becomes of every model that the action concerns. */
export function forecast(
  view: View,
  declared: readonly Attack[],
  action: ActionOdds,
): Pick<Preview, 'detail' | 'tests' | 'headline' | 'toll' | 'chances' | 'uncounted' | 'hits'> {
  const attacks = declared.map((attack, index) => ({
    ...attack,
    repeat: declared.slice(0, index).some(({ by, on }) => by === attack.by && on === attack.on),
  }));
  const hits = uniq(attacks.map(({ on }) => on));
  const { models, activation, sides, openDoors } = view.state;
  const side = action.side ?? (attacks[0] && modelOf(view, attacks[0].by).side);
  const key = JSON.stringify([attacks, side, action.spending, activation, sides, openDoors]);
  const known = entryOf(forecasts(models), key, () => forecastOf(view, attacks, { ...action, side }));
  return {
    detail:
      [action.detail, known.assumed.length > 0 && `odds assume ${known.assumed.join(', ')}`]
        .filter(Boolean)
        .join(' · ') || undefined,
    tests: testsOf(view, attacks),
    headline: known.headline,
    toll: known.toll,
    chances: known.chances,
    uncounted: [...known.uncounted, ...(action.uncounted ?? [])],
    // A marker on every model of a packed rank would hide the rank.
    hits: attacks[0]?.kind === 'melee' && hits.length > MOST_MARKED ? [] : hits,
  };
}
