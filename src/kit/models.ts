// Finding a state's models. Rules ask who is on the table thousands of times between two changes to any model.
import { latelyDerivedFrom } from '../battlefield/memo';
import { opponentOf, type SideId } from '../engine/sides';

interface AnyModel {
  id: string;
  side: SideId;
  status: string;
}

type ById<Model> = Readonly<Record<string, Model>>;
type BySide<Model> = Record<SideId | 'both', readonly Model[]>;

interface WithModels<Model> {
  readonly state: { models: ById<Model> };
}

export function isOnTable({ status }: AnyModel): boolean {
  return status === 'on-table';
}

function bySide<Model extends AnyModel>(both: readonly Model[]): BySide<Model> {
  return { a: both.filter(({ side }) => side === 'a'), b: both.filter(({ side }) => side === 'b'), both };
}

const listed = latelyDerivedFrom((models: ById<AnyModel>) => {
  const all = Object.values(models);
  return { all: bySide(all), onTable: bySide(all.filter(isOnTable)) };
});

/** For a state that keeps its models under another key than `models`. */
export const listsOf = listed as <Model extends AnyModel>(
  models: ById<Model>,
) => Record<'all' | 'onTable', BySide<Model>>;

/** One side's models or both sides', wherever they are. */
export function allModels<Model extends AnyModel>({ state }: WithModels<Model>, side?: SideId): readonly Model[] {
  return listsOf(state.models).all[side ?? 'both'];
}

/** Those of them that are on the table. */
export function onTable<Model extends AnyModel>({ state }: WithModels<Model>, side?: SideId): readonly Model[] {
  return listsOf(state.models).onTable[side ?? 'both'];
}

export function enemiesOf<Model extends AnyModel>(view: WithModels<Model>, { side }: AnyModel): readonly Model[] {
  return onTable(view, opponentOf(side));
}

export function findModel<Model extends AnyModel>(
  { state }: WithModels<Model>,
  id: string | null | undefined,
): Model | undefined {
  const model = id ? state.models[id] : undefined;
  // An id from a file may be any text, and every object answers to "constructor".
  return model?.id === id ? model : undefined;
}

export function modelOf<Model extends AnyModel>(view: WithModels<Model>, id: string | undefined): Model {
  const model = findModel(view, id);
  if (!model) throw new Error(`There is no model "${id}".`);
  return model;
}
