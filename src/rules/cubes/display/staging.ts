// What the table acts out for each fact, and who is to blame for what.
import type { Point } from '../../../battlefield/geometry/grid';
import type { Attack, Cue } from '../../../display/log';
import type { Fact } from '../../../engine/facts';
import { lookUp } from '../../../engine/lists';
import { total } from '../../../kit/modifiers';
import type { CalloutWords, Staging } from '../../../kit/narration/staging';
import { aimPoint } from '../actions/ranged';
import { bodyOf } from '../queries/models';
import { eyeOf } from '../queries/sight';
import type { View } from '../state';
import type { FactName } from './wording';

const CALLOUTS: Partial<Record<FactName, CalloutWords>> = {
  'now-suppressed': ['Suppressed', 'bad'],
  'now-pinned': ['Pinned', 'bad'],
  'now-enraged': ['Enraged', 'good'],
  'is-injured': ['Injured', 'bad'],
  'is-killed': ['Killed', 'bad'],
  'loses-gunner': ['Gunner killed', 'bad'],
  'is-destroyed': ['Destroyed', 'bad'],
  'vehicle-injured': ['Damaged', 'bad'],
  suffers: ['Catastrophic Damage', 'bad'],
  'loses-weapon': ['Weapon destroyed', 'bad'],
  survives: ['Not hit', 'plain'],
  'shrugs-off': ['No damage', 'plain'],
  'is-unharmed': ['No damage', 'plain'],
  'rides-out-burst': ['Safe', 'plain'],
  'holds-off': ['Holds', 'plain'],
  stalls: ['Stalls', 'bad'],
  jams: ['Jams', 'bad'],
  burns: ['Burning', 'bad'],
  reacts: ['Reacts!', 'good'],
  'keeps-watch': ['Too slow', 'plain'],
  'loses-watch': ['Overwatch lost', 'bad'],
  'now-alert': ['Alert', 'good'],
  watches: ['Overwatch', 'plain'],
  unmoved: ['Unshaken', 'plain'],
  'is-healed': ['Healed', 'good'],
  'is-distracted': ['Distracted', 'bad'],
  'is-held': ['Held', 'bad'],
  'breaks-free': ['Breaks free', 'good'],
  'catches-fire': ['On fire', 'bad'],
  'fire-out': ['Fire out', 'good'],
  'hits-wall': ['Hits the wall', 'bad'],
  falls: ['Falls', 'bad'],
  flees: ['Flees', 'bad'],
  'blows-up': ['Blown up', 'bad'],
  'is-abandoned': ['Abandoned', 'bad'],
};

function calloutOf(_: View, { name, thing, count = 0, modifiers = [] }: Fact): CalloutWords | undefined {
  if (name === 'is-hit') return [`${total(count, modifiers)} damage`, 'bad'];
  return name === 'takes-item' && thing ? [thing, 'good'] : undefined;
}

function placeOf(view: View, id: string | undefined): Point | undefined {
  const model = lookUp(view.state.models, id);
  return model && eyeOf(bodyOf(view, model));
}

const FLIGHTS: Partial<Record<FactName, 'shot' | 'volley' | 'lob'>> = {
  shoots: 'shot',
  blazes: 'volley',
  lands: 'lob',
  scatters: 'lob',
  bounces: 'lob',
  'scatters-off': 'lob',
};

function cueOf(view: View, { name, model, target, cube, path }: Fact): Cue | undefined {
  if (path) return { kind: 'move', path, isThrown: name === 'is-thrown' };
  if (name === 'explodes' && cube) return { kind: 'burst', at: aimPoint(view, { cube }) };
  if (name === 'smoke-rises' && cube) return { kind: 'smoke', at: aimPoint(view, { cube }) };
  const [from, foe] = [placeOf(view, model), placeOf(view, target)];
  if (!from) return undefined;
  const flight = lookUp(FLIGHTS, name);
  if (flight && cube) return { kind: flight, from, to: aimPoint(view, { cube, target }) };
  if (['is-destroyed', 'blows-up', 'is-abandoned'].includes(name)) return { kind: 'burst', at: from };
  if (foe && (name === 'fights' || name === 'charges')) return { kind: 'clash', from, to: foe };
  if (cube && name === 'lobs') return { kind: 'gesture', gesture: 'aim', at: from, towards: aimPoint(view, { cube }) };
  return undefined;
}

function attacksOf({ name, model, target }: Fact): Attack[] | undefined {
  if (['shoots', 'blazes', 'throws', 'lobs'].includes(name)) return [{ by: model }];
  // Either of the two may come off worse.
  if (['fights', 'charges', 'breaks-away'].includes(name)) return [{ by: model }, { by: target, on: model }];
  // A fire may do its last damage as it goes out.
  return name === 'burns' || name === 'fire-out' ? [{ on: model }] : undefined;
}

export const staging: Staging<View, FactName> = {
  placeOf,
  cueOf,
  callouts: CALLOUTS,
  calloutOf,
  attacksOf,
  gestures: {
    none: ['turns', 'stalls', 'jams', 'loses-watch'],
    aim: ['aims', 'watches', 'reacts'],
    work: ['reloads', 'heals', 'fights-fire', 'takes-item', 'recovers-weapon', 'takes-over'],
    rally: ['gets-mean', 'commands', 'takes-command', 'now-enraged', 'holds-off'],
    duck: ['survives', 'now-pinned', 'now-suppressed', 'rides-out-burst', 'breaks-away'],
    flinch: ['shrugs-off', 'is-unharmed'],
    fall: ['is-killed', 'loses-gunner'],
    leave: ['leaves', 'flees'],
  },
  fates: {
    hurt: ['is-hit', 'is-injured', 'vehicle-injured', 'suffers'],
    afflicted: ['catches-fire'],
    out: ['is-killed', 'loses-gunner', 'is-destroyed', 'blows-up', 'is-abandoned'],
    fled: ['flees'],
  },
};
