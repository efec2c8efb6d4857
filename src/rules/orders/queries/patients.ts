import type { Model, View } from '../state';
import { alliesOf, hasSkill, isNull, unitOf } from './models';

export type Need = (view: View, patient: Model) => boolean;

export const isDying: Need = (view, patient) => isNull(patient) && unitOf(view, patient).w !== undefined;

export const isJammed: Need = (_view, { conditions }) => conditions.some((condition) => condition !== 'targeted');

export const isDamaged: Need = (view, patient) => patient.wounds < (unitOf(view, patient).str ?? 0);

/** The allies whom it could help if it touched them. */
export function patientsOf(view: View, model: Model): Model[] {
  const needs = [
    ...(hasSkill(view, model, 'doctor') ? [isDying] : []),
    ...(hasSkill(view, model, 'engineer') ? [isJammed, isDamaged] : []),
  ];
  return alliesOf(view, model).filter((ally) => needs.some((need) => need(view, ally)));
}
