import type { Rule } from '../../../engine/rule-set';
import { AMMUNITION } from './ammunition';
import { SKILLS } from './skills';
import { TRAITS } from './traits';

function finder<Record extends Rule>(records: readonly Record[]): (id: string) => Record {
  const byId = new Map(records.map((record) => [record.id, record]));
  return (id) => {
    const record = byId.get(id);
    if (!record) throw new Error(`There is no rule "${id}".`);
    return record;
  };
}

export const skillOf = finder(SKILLS);
export const traitOf = finder(TRAITS);
export const ammoOf = finder(AMMUNITION);
