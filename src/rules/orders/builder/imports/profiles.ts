// A list names its troopers and gives none of their stats, so the player is asked, starting from an ordinary one's.

import { readField } from '../../../../forces/field-text';
import type { Guesswork } from '../../../../forces/guesswork';
import { type Entry, keyOf, statIn } from '../../../../forces/roster';
import type { Value } from '../../../../forces/sheets';
import type { Unit } from '../../state/force';
import { UNIT } from '../forms';
import { termFor } from './terms';

const STATS = ['mov', 'cc', 'bs', 'ph', 'wip', 'arm', 'bts', 'w', 'silhouette'];
const ORDINARY: Record<Unit['type'], Value[]> = {
  infantry: ['4-4', 13, 11, 10, 13, 1, 0, 1, 2],
  'heavy-infantry': ['4-4', 15, 13, 13, 13, 4, 3, 2, 2],
  remote: ['6-4', 8, 11, 10, 13, 0, 3, 1, 3],
  walker: ['6-4', 18, 14, 16, 13, 7, 6, 3, 7],
  vehicle: ['6-4', 10, 12, 12, 12, 3, 0, 2, 4],
};
const WALKER_COST = 65;

function likelyType({ name, cost }: Entry): Unit['type'] {
  if (/bot\b|remote|drone|zond/i.test(name)) return 'remote';
  return cost >= WALKER_COST ? 'walker' : 'infantry';
}

/** The values of the builder's form for a unit of this name. `fielded` is how many of it the list has. */
export function profileOf(entry: Entry, fielded: number, guesswork: Guesswork): Record<string, Value> {
  const terms = entry.gear.flatMap(({ name }) => termFor(name) ?? []);
  const settled = (key: string, stated: Value | undefined, otherwise: Value): Value => {
    const field = UNIT.fields.find((each) => each.key === key);
    if (stated !== undefined || !field || field.kind === 'notes' || field.kind === 'miniature')
      return stated ?? otherwise;
    return guesswork.missing.ask(entry.name, field, otherwise);
  };
  const typed = (key: string): Value | undefined => {
    const field = UNIT.fields.find((each) => each.key === key);
    if (field?.kind !== 'number' && field?.kind !== 'text') return undefined;
    const text = statIn(entry.stats, ...[field.label, ...(field.aliases ?? [])].map(keyOf));
    const { value, fault } = text === undefined ? { value: undefined, fault: undefined } : readField(field, text);
    if (fault) guesswork.warn(`${entry.name} has "${text}", but ${fault}`);
    return value;
  };
  const type = settled('type', terms.find((term) => term.type)?.type, likelyType(entry)) as Unit['type'];
  const isMachine = type === 'remote' || type === 'walker' || type === 'vehicle';
  return {
    type,
    training: settled('training', terms.find((term) => term.training)?.training, 'regular'),
    hasStructure: isMachine || statIn(entry.stats, 'str') !== undefined,
    ...Object.fromEntries(STATS.map((key, at) => [key, settled(key, typed(key), ORDINARY[type][at] ?? null)])),
    // The builder prints only the skills that set one option apart, and never who may link.
    skills: settled('skills', undefined, fielded > 1 && !isMachine ? ['fireteam'] : []),
  };
}
