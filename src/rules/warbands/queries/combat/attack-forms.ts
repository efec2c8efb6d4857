// One panel for many models: each has a row for every attack that could go more than one way, and for each stance.
import { type Answer, isOpen, type Option, type Row } from '../../../../engine/choices';
import { applyPatch, type Modifier } from '../../../../engine/facts';
import { sumOf } from '../../../../kit/modifiers';
import type { StanceRule } from '../../abilities/hooks';
import type { Aim, AttackForm, Model, Note, View } from '../../state';
import { ABILITIES, exemption, having } from '../abilities';
import { survivors } from '../models';
import { noted, noting } from '../notes';

export const NONE = 'none';

/** Whether a model makes its own attacks, or strikes or shoots back. */
export type Role = 'attacker' | 'defender';

/** What a player has declared for one model. */
export interface AttackOrder {
  model: string;
  /** One for each attack. */
  aims: Aim[];
  stances: { rule: string; value: number }[];
}

export function aimAt({ id, name }: Model): Aim {
  return { id, label: name, targets: [id] };
}

export function targetsIn(aims: readonly Aim[]): string[] {
  return aims.flatMap(({ targets }) => targets);
}

export function stanceOf(rule: string): StanceRule | undefined {
  return ABILITIES.find(rule)?.stance;
}

export function stancesOpen(
  view: View,
  model: Model,
  when: StanceRule['when'][number],
  count: number,
): AttackForm['stances'] {
  return having(view, model, 'stance', 'melee').flatMap((b) => {
    const { stance, id } = b.ability;
    const isOpenNow = stance.when.includes(when) && !stance.excludes?.some((rule) => noted(view, model.id, rule));
    const most = isOpenNow ? stance.most(b, count) : 0;
    return most > 0 ? { rule: id, least: stance.least?.(b, count) ?? 0, most } : [];
  });
}

/** A form that knows which aims are closed to the attacks that its stances and `modifiers` add. */
export function withImmunities(view: View, form: AttackForm, modifiers: readonly Modifier[] = []): AttackForm {
  const extras = modifiers.filter(({ rule, value }) => value > 0 && ABILITIES.find(rule));
  const stances = form.stances.filter(({ rule }) => stanceOf(rule)?.attacks || stanceOf(rule)?.passing);
  const rules = [...extras, ...stances].map(({ rule }) => rule);
  const aims = form.aims.map((aim) => {
    const immune = rules.filter((rule) => survivors(view, aim.targets).some((each) => exemption(view, each, rule)));
    return immune.length > 0 ? { ...aim, immune } : aim;
  });
  if (!aims.some(({ immune }) => immune)) return form;
  const useful = form.stances.filter(({ rule }) => aims.some(({ immune }) => !immune?.includes(rule)));
  return { ...form, aims, stances: useful, extras };
}

/** The Action that an order spends on an attack in passing, if it makes one. */
export function passingAction({ stances }: Pick<AttackOrder, 'stances'>): string | undefined {
  return stances.map(({ rule }) => stanceOf(rule)?.passing).find(Boolean);
}

function stanceRow(form: AttackForm, { rule, least, most }: AttackForm['stances'][number], answer: Answer): Row {
  const { name = rule, stance } = ABILITIES.find(rule) ?? {};
  const id = `${form.model} ${rule}`;
  const names = stance?.plain ? ['no', 'yes'] : Array.from({ length: most + 1 }, (_, value) => `${value}`);
  const options = names.map((each, value) => ({
    id: each,
    label: stance?.plain ? (value ? 'Yes' : 'No') : `${value ? '+' : ''}${value}`,
    refusal: value < least ? 'It can attack no other way.' : undefined,
  }));
  const value = answer.rows?.[id] ?? names[least] ?? '';
  return {
    id,
    label: form.aims.length > 0 ? `+ ${name}` : `${form.label}: ${name}`,
    options,
    value,
    toggle: stance?.plain,
    model: form.model,
  };
}

function aimRefusal(aim: Aim, taken: readonly Aim[], stances: AttackOrder['stances']): string | undefined {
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
    ? `It is immune to ${ABILITIES.find(barred[0].rule)?.name}.`
    : undefined;
}

function aimRows(form: AttackForm, stances: AttackOrder['stances'], answer: Answer): { rows: Row[]; aims: Aim[] } {
  const isPassing = passingAction({ stances }) !== undefined;
  const raised = stances.reduce(
    (count, { rule, value }) => stanceOf(rule)?.attacks?.(count, value) ?? count,
    form.count,
  );
  const count = isPassing ? 1 : raised;
  const added = [...(form.extras ?? []), ...stances];
  const [rows, aims]: [Row[], Aim[]] = [[], []];
  for (let nth = 1; nth <= count; nth++) {
    const options: Option[] = form.aims.map((aim) => ({
      id: aim.id,
      label: aim.label,
      refusal: aimRefusal(aim, aims, stances) ?? immunityRefusal(aim, aims, count, added),
    }));
    const open = options.filter(isOpen);
    const usual = open.find(({ id }) => id === aims.at(-1)?.id) ?? open[0];
    if (!usual) break;
    const id = nth === 1 ? form.model : `${form.model} ${nth}`;
    const isShown = nth === 1 || form.aims.length > 1;
    const value = (isShown && answer.rows?.[id]) || usual.id;
    if (nth === 1 && form.optional) options.push({ id: NONE, label: 'Hold' });
    if (isShown)
      rows.push({ id, label: nth === 1 ? form.label : `+ attack ${nth}`, options, value, model: form.model });
    const aim = form.aims.find((each) => each.id === value);
    if (!aim) break;
    aims.push(aim);
  }
  const isRepeated = aims.length > 1 && form.aims.length === 1;
  return { rows: rows.map((row) => (isRepeated ? { ...row, label: `${row.label} ×${aims.length}` } : row)), aims };
}

function readForm(form: AttackForm, answer: Answer): { rows: Row[]; order: AttackOrder } {
  const declared = form.stances.map((stance) => ({ rule: stance.rule, row: stanceRow(form, stance, answer) }));
  const stances = declared
    .map(({ rule, row }) => ({ rule, value: row.options.findIndex(({ id }) => id === row.value) }))
    .filter(({ value }) => value > 0);
  const { rows, aims } = aimRows(form, stances, answer);
  const holds = form.aims.length > 0 && aims.length === 0;
  return {
    rows: [...rows, ...declared.map(({ row }) => row)],
    order: { model: form.model, aims, stances: holds ? [] : stances },
  };
}

export function formRows(forms: readonly AttackForm[], answer: Answer): Row[] {
  return forms.flatMap((form) => readForm(form, answer).rows);
}

/** The orders of the models that do something. */
export function ordersIn(forms: readonly AttackForm[], answer: Answer): AttackOrder[] {
  return forms
    .map((form) => readForm(form, answer).order)
    .filter(({ aims, stances }) => aims.length + stances.length > 0);
}

export function stanceNote(rule: string, value: number): Note {
  return { rule, lasts: 'fight', ...stanceOf(rule)?.note?.(value) };
}

/** The game as it will be once the stances have been declared. */
export function withStances({ setup, state }: View, orders: readonly AttackOrder[]): View {
  let now = { setup, state };
  for (const { model, stances } of orders)
    for (const { rule, value } of stances)
      now = { setup, state: applyPatch(now.state, noting(now, model, stanceNote(rule, value))) };
  return now;
}
