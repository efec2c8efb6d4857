// What a rule set tells the shared scenario rules. Everything here is particular to one game.

import type { Body } from '../../battlefield/geometry/body';
import type { Point } from '../../battlefield/geometry/grid';
import type { TableArea } from '../../battlefield/placement/areas';
import type { Obstacle } from '../../battlefield/sight/sight';
import type { View } from '../../engine/rule-set';
import type { SideId } from '../../engine/sides';
import type { Objective, ObjectiveOf } from './format';

export interface ScenarioModel {
  id: string;
  side: SideId;
  name: string;
  at: Point;
  /** Scenarios add "reserve" and "escaped" to a rule set's own. */
  status: string;
}

/** Something to work, carry or destroy, as it stands. */
export interface Thing {
  id: string;
  objective: ObjectiveOf<'work' | 'carry' | 'destroy'>;
  at: Point;
  holder: SideId | null;
  claimedBy?: string;
  carrier: string | null;
  hits: number;
  isGone: boolean;
  /** The rule set keeps it, and has its own actions and token for it. */
  isNative?: boolean;
}

export interface ScenarioHooks<V extends View = View, Model extends ScenarioModel = ScenarioModel> {
  /** What `bounties` and `only` may name, with the words for each. */
  tags: Readonly<Record<string, string>>;
  /** What `with` may name. */
  means?: Readonly<Record<string, string>>;
  /** Whether a loss scores as it happens, is added when the battle ends, or is counted afresh whenever it is asked. */
  kills: 'at-once' | 'at-end' | 'running';
  /** Models stand in cubes, so an area is whole cubes, and a thing is reached from its own cube. */
  isGridded?: boolean;
  /** It has loot caskets, which are what a `carry` objective with `opened` puts on the table. */
  opensCaskets?: boolean;
  /** How far a quick model gets in a round, for warning of what is out of reach. */
  inchesARound: number;
  /** The name of its scoring fact. */
  scoreFact: string;
  /** The log also tells of a round or an ending in which an objective scored nothing. */
  logsNothing?: boolean;
  /** Those that count for a scenario, wherever they are: no mines or decoys. */
  modelsOf(view: V, side: SideId): readonly Model[];
  /** The models that could come as reinforcements, in list order, each group together. */
  squadsOf(view: V, side: SideId): Model[][];
  /** The models that count as one with it, itself included. The first stands for them all. */
  teamOf?(view: V, model: Model): readonly Model[];
  bodyOf(view: V, model: Model): Body;
  /** As far as the view knows it. */
  costOf(view: V, model: Model): number;
  tagsOf(view: V, model: Model): readonly string[];
  /** `isFinal` once the battle is being judged, when some that never came count too. */
  isLost(view: V, model: Model, isFinal: boolean): boolean;
  /** Whether one that is on the table can keep hold of a thing. */
  canCarry(view: V, model: Model): boolean;
  /** What one that is on the table does at a place: holds it, only denies it to the enemy, or nothing. */
  presenceOf(view: V, model: Model): 'holds' | 'denies' | undefined;
  /** The shut doors, which no thing is reached through. */
  doorsOf?(view: V): readonly Obstacle[];
  roundOf(view: V): number;
  /** Where a side deploys. */
  zoneOf(view: V, side: SideId): TableArea;
  /** What has been added to its score in the open. */
  scoreOf(view: V, side: SideId): number;
  /** The patch that adds to that. */
  scoring(view: V, side: SideId, points: number): object;
  /** An objective's things, if the rule set has its own kind for them. */
  thingsOf?(view: V, objective: Objective): Pick<Thing, 'id' | 'at' | 'holder' | 'claimedBy'>[] | undefined;
  /** Who is marked, if the rule set asks that itself. */
  markedOf?(view: V, side: SideId): string | null;
}
