// What the table acts out for each fact, and who is to blame for what.
import type { Point } from '../../../battlefield/geometry/grid';
import type { Template } from '../../../battlefield/sight/templates';
import type { Attack, Cue } from '../../../display/log';
import type { Fact } from '../../../engine/facts';
import { lookUp } from '../../../engine/lists';
import { fieldOf } from '../../../kit/narration/facts';
import type { CalloutWords, Staging } from '../../../kit/narration/staging';
import { isSpell } from '../queries/abilities';
import { ruleName } from '../queries/rules';
import type { View } from '../state';
import { chestOf } from './table';
import type { FactName, RemarkName } from './wording';

const CALLOUTS: Partial<Record<FactName, CalloutWords>> = {
  'is-destroyed': ['Destroyed', 'bad'],
  'holds-on': ['Tough!', 'good'],
  heals: ['Healed', 'good'],
  evades: ['Displaced', 'good'],
  absorbs: ['Shrugged off', 'good'],
  'is-caught': ['Caught', 'bad'],
  balks: ['Balks', 'bad'],
  retches: ['Sickened', 'bad'],
  reels: ['Shocked', 'bad'],
  'is-dominated': ['Dominated', 'bad'],
  mirrors: ['Changes shape', 'plain'],
  misses: ['Miss', 'plain', 'target'],
  focuses: ['Focus', 'plain'],
  'opens-door': ['Opens the door', 'plain'],
  'shuts-door': ['Closes the door', 'plain'],
};

function calloutOf(_: View, { name, thing = '', count, roll }: Fact): CalloutWords | undefined {
  if (name === 'gains-state' || name === 'is-charmed')
    return [ruleName(thing), name === 'is-charmed' || thing === 'state-blessed' ? 'good' : 'bad'];
  if (name === 'fails' && roll && isSpell(roll.label)) return ['Spell fails', 'plain'];
  return name === 'takes-damage' ? [`${count} damage`, 'bad'] : undefined;
}

function placeOf(view: View, id: string | undefined): Point | undefined {
  const model = lookUp(view.state.models, id);
  return model && chestOf(view, model);
}

function cueOf(view: View, { name, rule, model, target, paths, detail }: Fact): Cue | undefined {
  const [kind, template] = [fieldOf(detail, 'kind'), fieldOf(detail, 'template')];
  if (paths) return { kind: 'move', path: Object.values(paths)[0] ?? [], paths };
  if (template) {
    const filling = name === 'casts' || isSpell(rule) ? 'magic' : 'fire';
    return { kind: 'template', template: template as Template, filling };
  }
  const [from, to] = [placeOf(view, model), placeOf(view, target)];
  if (!from || !to || model === target) return undefined;
  const flight = { from, to, misses: name === 'misses' };
  if (kind === 'melee' || name === 'feeds') return { kind: 'clash', ...flight };
  if (kind === 'ranged') return { kind: 'shot', ...flight, isArrow: true };
  return name === 'casts' || name === 'counters' ? { kind: 'spell', ...flight } : undefined;
}

function attacksOf({ name, model, target }: Fact): Attack[] | undefined {
  if (name === 'hits' || name === 'casts') return [{ by: model, on: target }];
  return ['covers', 'tramples', 'uses'].includes(name) ? [{ by: model }] : undefined;
}

export const staging: Staging<View, FactName | RemarkName> = {
  placeOf,
  cueOf,
  callouts: CALLOUTS,
  calloutOf,
  attacksOf,
  gestures: {
    none: ['takes-off', 'lands', 'burrows', 'surfaces', 'is-grounded', 'reverts'],
    aim: ['focuses'],
    work: ['opens-door', 'shuts-door'],
    cast: ['casts', 'summons', 'heals'],
    rally: ['inspires', 'regroups', 'uses', 'provokes', 'rampages', 'holds-on'],
    duck: ['evades', 'balks'],
    fall: ['is-destroyed'],
  },
  fates: { hurt: ['takes-damage'], afflicted: ['gains-state'], out: ['is-destroyed'] },
};
