// The scenario editor: changing the open scenario, and the brush that paints its areas and places.
import { isEqual, omitBy } from 'es-toolkit';
import { create } from 'zustand';
import type { Cube } from '../../battlefield/geometry/grid';
import { type Scenario, scenarioSchema } from '../../kit/scenarios/format';
import type { Stroke } from '../../kit/scenarios/painting';
import { dismiss, notify } from '../notices';
import { useScenarioTable } from './scenario-table';
import { amend, useWorkshop } from './workshop';

export interface Brush {
  id: string;
  /** What is being painted, such as "Deployment zone". */
  label: string;
  paints: 'area' | 'places';
  apply(stroke: Stroke): void;
}

interface Painting {
  /** With none, a drag turns the table. */
  brush?: Brush;
  pointer?: Cube;
  /** Where the drag in progress began. */
  anchor?: Cube;
}

export const usePainting = create<Painting>(() => ({}));

/** A key that is set to nothing is taken out, as it would be from the file. */
export function patched<T extends object>(before: T, change: Partial<T>): T {
  return omitBy({ ...before, ...change }, (value) => value === undefined) as T;
}

/** Whether one side could play it while the other plays another. */
export function canMix({ sides, missions, battlefield, forces, start }: Scenario): boolean {
  return !(sides || missions || battlefield || forces || start);
}

/** It may come to contradict itself, but never to break its schema: that could be stored, and never opened again. */
export function amendScenario(change: Partial<Scenario>, topic?: string): void {
  const { openWork } = useWorkshop.getState();
  if (openWork?.kind !== 'scenario') return;
  const changed = patched(openWork.scenario, change);
  const scenario = canMix(changed) ? changed : patched(changed, { mixes: undefined });
  const [issue] = scenarioSchema.safeParse(scenario).error?.issues ?? [];
  if (issue) notify({ subject: 'scenario', tone: 'plain', text: `Nothing was changed: ${issue.message}.` });
  else if (!isEqual(scenario, openWork.scenario)) {
    dismiss('scenario');
    amend({ ...openWork, scenario }, topic);
  }
}

export function takeBrush(brush: Brush | undefined): void {
  usePainting.setState({ brush }, true);
}

/** A drag that strays off the table holds its last cube. */
export function pointAtCube(cube: Cube | undefined): void {
  const { anchor, pointer } = usePainting.getState();
  const next = anchor ? (cube ?? pointer) : cube;
  if (!isEqual(next, pointer)) usePainting.setState({ pointer: next });
}

export function beginPainting(): void {
  usePainting.setState(({ brush, pointer }) => ({ anchor: brush && pointer }));
}

export function dropPainting(): void {
  usePainting.setState({ anchor: undefined });
}

export function endPainting(): void {
  const { brush, anchor: from, pointer: to } = usePainting.getState();
  const { openWork } = useWorkshop.getState();
  const battlefield = useScenarioTable.getState().table?.battlefield;
  dropPainting();
  if (from && to && battlefield && openWork?.kind === 'scenario')
    brush?.apply({ battlefield, isOwnTable: openWork.scenario.battlefield !== undefined, from, to });
}
