// A battle's record, model by model.
import { sumBy } from 'es-toolkit';
import { type Casualty, creditOf } from '../../display/credit';
import { forBothSides, type SideId } from '../../engine/sides';
import type { Battle } from './battle';
import { modelsSeenIn } from './seen-models';

export interface ModelRecord {
  id: string;
  name: string;
  side?: SideId;
  points: number;
  tookOut: Casualty[];
  lost?: Casualty;
  /** The model to blame for that. */
  lostTo?: Pick<ModelRecord, 'name' | 'side'>;
}

export interface SideRecord {
  /** Those that did most come first. */
  models: ModelRecord[];
  /** The part of its score that no one model earned. */
  otherPoints: number;
}

export function reportOf(
  battle: Pick<Battle, 'rules' | 'log' | 'start' | 'view' | 'pieces' | 'status'>,
): Record<SideId, SideRecord> {
  const { rules, log, start, view, status } = battle;
  // A marker that was revealed and lost within one turn is known by name only from its callouts.
  const named = log.flatMap(({ narration: { fate, callout } }) => (fate && callout?.model) || []);
  const models = new Map([...modelsSeenIn(battle), ...named].map(({ id, name, side }) => [id, { id, name, side }]));
  const { casualties, points } = creditOf(log, {
    sideOf: (id) => models.get(id)?.side,
    scoresAt(line) {
      const { sides } = rules.status({ setup: view.setup, state: log[line]?.state ?? start });
      return forBothSides((side) => sides[side].score);
    },
  });
  const records = [...models.values()].map((model): ModelRecord => {
    const lost = casualties.find((casualty) => casualty.model.id === model.id);
    const tookOut = casualties.filter(({ by }) => by === model.id);
    return { ...model, points: points.get(model.id) ?? 0, tookOut, lost, lostTo: models.get(lost?.by ?? '') };
  });
  const ranked = records.toSorted(
    (a, b) => b.points - a.points || b.tookOut.length - a.tookOut.length || Number(!a.lost) - Number(!b.lost),
  );
  return forBothSides((side) => {
    const own = ranked.filter((record) => record.side === side);
    return { models: own, otherPoints: status.sides[side].score - sumBy(own, (record) => record.points) };
  });
}
