// What a player makes in the workshop: a force or a battlefield.

import type { Battlefield } from '../battlefield/terrain/format';
import { LONGEST_TABLE_NAME } from '../battlefield/terrain/format';
import type { AnyForce, RuleSet } from '../engine/rule-set';
import { LONGEST_FORCE_NAME } from '../forces/force-file';

export interface ForceWork {
  kind: 'force';
  rules: RuleSet;
  force: AnyForce;
}

export interface TableWork {
  kind: 'battlefield';
  battlefield: Battlefield;
}

export type Work = ForceWork | TableWork;

/** The longest that each file format allows. */
export const LONGEST_NAMES: Record<Work['kind'], number> = {
  force: LONGEST_FORCE_NAME,
  battlefield: LONGEST_TABLE_NAME,
};

export function contentOf(work: Work): AnyForce | Battlefield {
  return work.kind === 'force' ? work.force : work.battlefield;
}

export function relabelled<T extends Work>(work: T, label: Partial<AnyForce>): T {
  return work.kind === 'force'
    ? { ...work, force: { ...work.force, ...label } }
    : { ...work, battlefield: { ...work.battlefield, ...label } };
}

export function writeWork(work: Work): string {
  return JSON.stringify(contentOf(work));
}

/** What whoever opens a link should know. Empty if nothing is missing. */
export function lackNote({ picture, lacksPicture }: Battlefield): string {
  return lacksPicture && !picture
    ? 'Links leave a map’s picture out, so the ground is plain. Ask for the file to see it.'
    : '';
}
