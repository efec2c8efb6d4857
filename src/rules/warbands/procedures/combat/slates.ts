// One panel for many models: each has a row for every attack that could go more than one way, and for each stance.
import { type Answer, isOpen, type Option, type Row } from '../../../../engine/choices';
import { applyPatch, type Modifier } from '../../../../engine/facts';
import type { Procedure } from '../../../../engine/procedure';
import type { SideId } from '../../../../engine/sides';
import { sumOf } from '../../../../kit/modifiers';
import { abilityNamed, having } from '../../abilities';
import type { Stance } from '../../abilities/hooks';
import type { RemarkName, Topic } from '../../display/wording';
import { noted, noting } from '../../queries/notes';
import type { Aim, Model, Note, Slate, Underway, View } from '../../state';
import { keep, record, remark } from '../../state/record';
import { ask } from '../questions';

export const NONE = 'none';

/** Whether a model makes its own attacks, or strikes or shoots back. */
export type Role = 'attacker' | 'defender';

/** What a player has declared for one model. */
export interface Order {
  model: string;
  /** One for each attack. */
  aims: Aim[];
  stances: { rule: string; value: number }[];
}

export function aimAt({ id, name }: Model): Aim {
  return { id, label: name, targets: [id] };
}

export function stanceOf(rule: string): Stance | undefined {
  return abilityNamed(rule)?.stance;
}

export function stancesOpen(view: View, model: Model, when: Stance['when'][number], count: number): Slate['stances'] {
  return having(view, model, 'stance', 'melee').flatMap((b) => {
    const { stance, id } = b.ability;
    const isOpenNow = stance.when.includes(when) && !stance.excludes?.some((rule) => noted(view, model.id, rule));
    const most = isOpenNow ? stance.most(b, count) : 0;
    return most > 0 ? { rule: id, least: stance.least?.(b, count) ?? 0, most } : [];
  });
}

/** The Action that an order spends on an attack in passing, if it makes one. */
export function passingAction({ stances }: Pick<Order, 'stances'>): string | undefined {
  return stances.map(({ rule }) => stanceOf(rule)?.passing).find(Boolean);
}

function stanceRow(slate: Slate, { rule, least, most }: Slate['stances'][number], answer: Answer): Row {
  const { name = rule, stance } = abilityNamed(rule) ?? {};
  const id = `${slate.model} ${rule}`;
  const names = stance?.plain ? ['no', 'yes'] : Array.from({ length: most + 1 }, (_, value) => `${value}`);
  const options = names.map((each, value) => ({
    id: each,
    label: stance?.plain ? (value ? 'Yes' : 'No') : `${value ? '+' : ''}${value}`,
    refusal: value < least ? 'It can attack no other way.' : undefined,
  }));
  const value = answer.rows?.[id] ?? names[least] ?? '';
  return {
    id,
    label: slate.aims.length > 0 ? `+ ${name}` : `${slate.label}: ${name}`,
    options,
    value,
    toggle: stance?.plain,
    model: slate.model,
  };
}

function aimRefusal(aim: Aim, taken: readonly Aim[], stances: Order['stances']): string | undefined {
  if (aim.reach && passingAction({ stances })) return 'An attack in passing must be on a model that it touches.';
  if (aim.reach && taken.some(({ reach }) => reach)) return 'Only one attack can be made by Reach.';
  return aim.once && taken.includes(aim) ? 'Only one strike can be aimed there.' : undefined;
}

/** `added` is each ability's part of the `count` of attacks. */
function immunityRefusal(
  aim: Aim,
  taken: readonly Aim[],
  count: number,
  added: readonly Modifier[],
): string | undefined {
  const barred = added.filter(({ rule }) => aim.immune?.includes(rule));
  const made = taken.filter(({ targets }) => targets.some((id) => aim.targets.includes(id))).length;
  return barred[0] && made >= count - sumOf(barred)
    ? `It is immune to ${abilityNamed(barred[0].rule)?.name}.`
    : undefined;
}

function aimRows(slate: Slate, stances: Order['stances'], answer: Answer): { rows: Row[]; aims: Aim[] } {
  const isPassing = passingAction({ stances }) !== undefined;
  const raised = stances.reduce(
    (count, { rule, value }) => stanceOf(rule)?.attacks?.(count, value) ?? count,
    slate.count,
  );
  const count = isPassing ? 1 : raised;
  const added = [...(slate.extras ?? []), ...stances];
  const [rows, aims]: [Row[], Aim[]] = [[], []];
  for (let nth = 1; nth <= count; nth++) {
    const options: Option[] = slate.aims.map((aim) => ({
      id: aim.id,
      label: aim.label,
      refusal: aimRefusal(aim, aims, stances) ?? immunityRefusal(aim, aims, count, added),
    }));
    const open = options.filter(isOpen);
    const usual = open.find(({ id }) => id === aims.at(-1)?.id) ?? open[0];
    if (!usual) break;
    const id = nth === 1 ? slate.model : `${slate.model} ${nth}`;
    const isShown = nth === 1 || slate.aims.length > 1;
    const value = (isShown && answer.rows?.[id]) || usual.id;
    if (nth === 1 && slate.optional) options.push({ id: NONE, label: 'Hold' });
    if (isShown)
      rows.push({ id, label: nth === 1 ? slate.label : `+ attack ${nth}`, options, value, model: slate.model });
    const aim = slate.aims.find((each) => each.id === value);
    if (!aim) break;
    aims.push(aim);
  }
  const isRepeated = aims.length > 1 && slate.aims.length === 1;
  return { rows: rows.map((row) => (isRepeated ? { ...row, label: `${row.label} ×${aims.length}` } : row)), aims };
}

function readSlate(slate: Slate, answer: Answer): { rows: Row[]; order: Order } {
  const declared = slate.stances.map((stance) => ({ rule: stance.rule, row: stanceRow(slate, stance, answer) }));
  const stances = declared
    .map(({ rule, row }) => ({ rule, value: row.options.findIndex(({ id }) => id === row.value) }))
    .filter(({ value }) => value > 0);
  const { rows, aims } = aimRows(slate, stances, answer);
  const holds = slate.aims.length > 0 && aims.length === 0;
  return {
    rows: [...rows, ...declared.map(({ row }) => row)],
    order: { model: slate.model, aims, stances: holds ? [] : stances },
  };
}

export function slateRows(slates: readonly Slate[], answer: Answer): Row[] {
  return slates.flatMap((slate) => readSlate(slate, answer).rows);
}

/** The orders of the models that do something. */
export function ordersIn(slates: readonly Slate[], answer: Answer): Order[] {
  return slates
    .map((slate) => readSlate(slate, answer).order)
    .filter(({ aims, stances }) => aims.length + stances.length > 0);
}

/** How the log tells of a model that its player leaves out of a panel. */
const HELD: Partial<Record<Topic, [name: RemarkName, rule: string]>> = {
  guard: ['declines', 'parry'],
  'strike-early': ['waits-to-strike', 'action-fight'],
  'aim-early': ['waits-to-strike', 'action-fight'],
  'strike-back': ['holds-strikes', 'defensive-strike'],
  'shoot-back': ['holds-fire', 'defensive-shot'],
};

/** Puts a panel to a side in the middle of a Fight or Volley. One with nothing to choose is not shown. */
export function* fillIn(side: SideId, topic: Topic, slates: Slate[], underway?: Underway): Procedure<Order[]> {
  const suggested = { offer: 'confirm' };
  if (!slateRows(slates, suggested).some(({ options }) => options.filter(isOpen).length > 1))
    return ordersIn(slates, suggested);
  yield* keep('two-actions', { activation: { slates, ...(underway && { underway }) } });
  const answer = yield* ask({ side, topic, suggested });
  yield* keep('two-actions', { activation: { slates: [], ...(underway && { underway: null }) } });
  const orders = answer.offer === suggested.offer ? ordersIn(slates, answer) : [];
  const [name, rule] = HELD[topic] ?? [];
  for (const { model } of slates.filter((slate) => !orders.some((order) => order.model === slate.model)))
    if (name && rule) yield* remark(name, rule, { model, thing: rule });
  return orders;
}

function stanceNote(rule: string, value: number): Note {
  return { rule, lasts: 'fight', ...stanceOf(rule)?.note?.(value) };
}

/** The game as it will be once the stances have been declared. */
export function declared({ setup, state }: View, orders: readonly Order[]): View {
  let now = { setup, state };
  for (const { model, stances } of orders)
    for (const { rule, value } of stances)
      now = { setup, state: applyPatch(now.state, noting(now, model, stanceNote(rule, value))) };
  return now;
}

export function* takeStances(game: View, orders: readonly Order[]): Procedure {
  for (const { model, stances } of orders)
    for (const { rule, value } of stances) {
      const name = stanceOf(rule)?.plain ? 'declares' : 'declares-count';
      yield* record({
        name,
        rule,
        model,
        thing: rule,
        count: value,
        patch: noting(game, model, stanceNote(rule, value)),
      });
    }
}
