// What the table acts out for each fact, and who is to blame for what.
import type { Point } from '../../../battlefield/geometry/grid';
import { middleOf } from '../../../battlefield/sight/silhouettes';
import type { Attack, Cue, Filling } from '../../../display/log';
import type { Fact } from '../../../engine/facts';
import { lookUp } from '../../../engine/lists';
import { pointSchema } from '../../../engine/schemas';
import { fieldOf } from '../../../kit/narration/facts';
import type { CalloutWords, Staging } from '../../../kit/narration/staging';
import { flameOf } from '../queries/combat/templates';
import { bodyOf } from '../queries/models';
import { eyeOfFighter } from '../queries/sight';
import { raisedBy } from '../queries/table';
import type { View } from '../state';
import type { FactName } from './wording';

const CALLOUTS: Partial<Record<FactName, CalloutWords>> = {
  'is-missed': ['Miss', 'plain'],
  'takes-stray': ['Stray shot!', 'bad'],
  'resists-harm': ['Resists', 'plain'],
  'is-pinned': ['Pinned', 'bad'],
  'is-unhurt': ['Unhurt', 'plain'],
  'loses-wounds': ['Wounded', 'bad'],
  'takes-flesh-wound': ['Flesh Wound', 'bad'],
  'takes-flesh-wounds': ['Flesh Wounds', 'bad'],
  'is-seriously-injured': ['Seriously Injured', 'bad'],
  'goes-out': ['Out of Action', 'bad'],
  'runs-out': ['Out of Ammo', 'bad'],
  'uses-last': ['None left', 'bad'],
  jams: ['Jammed', 'bad'],
  'is-reloaded': ['Reloaded', 'good'],
  'stays-empty': ['Still empty', 'bad'],
  'is-dud': ['Dud', 'plain'],
  misfires: ['Misfire!', 'bad'],
  parries: ['Parry', 'good'],
  'is-blinded': ['Blinded', 'bad'],
  'catches-fire': ['On fire', 'bad'],
  'stops-burning': ['Fire out', 'good'],
  'is-held': ['Held', 'bad'],
  breaks: ['Broken', 'bad'],
  rallies: ['Rallies', 'good'],
  flees: ['Flees', 'bad'],
  recovers: ['Recovers', 'good'],
  'door-holds': ['Holds', 'plain'],
  'finds-ammo': ['Ammo cache', 'good'],
  'finds-nothing': ['Empty', 'plain'],
  'finds-trap': ['Trap!', 'bad'],
  'dodges-stray': ['Miss', 'plain'],
  'is-disarmed': ['Disarmed', 'bad'],
  'is-entangled': ['Entangled', 'bad'],
  'is-concussed': ['Concussed', 'bad'],
  'is-webbed': ['Webbed', 'bad'],
  'is-crushed': ['Crushed', 'bad'],
  burns: ['Burning', 'bad'],
  stumbles: ['Stumbles', 'bad'],
  'door-opens': ['Door opens', 'plain'],
  'door-shuts': ['Door closes', 'plain'],
  'door-sticks': ['Stuck', 'plain'],
  'cuts-in': ['Overwatch!', 'good'],
  balks: ['Afraid', 'bad'],
  'takes-stimm': ['Stimmed', 'good'],
};

const BLOWS = ['fights', 'strikes-back', 'finishes-off', 'attacks-door', 'smashes-casket', 'headbutts', 'seizes'];
const SHOTS = ['shoots', 'fires-blind', 'shoots-through', 'shoots-at-spot', 'shoots-door', 'opens-fire'];
const TUMBLES = ['falls', 'falls-in', 'is-knocked-back', 'is-thrown'];

function placeOf(view: View, id: string | undefined): Point | undefined {
  const fighter = lookUp(view.state.fighters, id);
  return fighter && middleOf(bodyOf(view, fighter));
}

const fillingOf = ({ detail }: Fact): Filling => (fieldOf(detail, 'isGas') ? 'gas' : 'fire');

function placeCue(fact: Fact, at: Point): Cue | undefined {
  const { name, detail } = fact;
  const radius = Number(fieldOf(detail, 'radius') ?? 0);
  const from = pointSchema.safeParse(fieldOf(detail, 'from')).data;
  if (from) return { kind: 'scatter', from, to: at, radius };
  if (name === 'explodes')
    return { kind: 'template', template: { kind: 'sphere', centre: at, radius }, filling: fillingOf(fact) };
  if (name === 'smokes') return { kind: 'smoke', at };
  return name === 'door-breaks' || name === 'finds-trap' ? { kind: 'burst', at: raisedBy(at, 1) } : undefined;
}

function cueOf(view: View, fact: Fact): Cue | undefined {
  const { name, path, at } = fact;
  const actor = lookUp(view.state.fighters, fact.model);
  if (path) return { kind: 'move', path, isThrown: TUMBLES.includes(name) };
  if (!actor) return at && placeCue(fact, at);
  const from = eyeOfFighter(view, actor);
  const to = placeOf(view, fact.target) ?? (at && raisedBy(at, 0.3));
  const flight = fieldOf(fact.detail, 'flight');
  if (to && (flight === 'shot' || flight === 'volley' || flight === 'lob')) return { kind: flight, from, to };
  if (name === 'engulfs' && at)
    return { kind: 'template', template: flameOf(view, { shooter: actor, at }), filling: fillingOf(fact) };
  return to && BLOWS.includes(name) ? { kind: 'clash', from, to } : undefined;
}

function attacksOf({ name, model, target }: Fact): Attack[] | undefined {
  if (SHOTS.includes(name) || BLOWS.includes(name)) return [{ by: model }];
  return name === 'lands-on' ? [{ by: model, on: target }] : undefined;
}

export const staging: Staging<View, FactName> = {
  placeOf,
  cueOf,
  callouts: CALLOUTS,
  attacksOf,
  replies: ['strikes-back'],
  gestures: {
    none: ['turns', 'stands-up', 'is-forced-up', 'runs-out', 'uses-last', 'jams', 'stays-empty'],
    aim: ['aims', 'picks-out', 'shoots', 'shoots-at-spot', 'fires-blind', 'shoots-through', 'shoots-door'],
    work: [
      'reloads',
      'works-door',
      'tries-terminal',
      'heaves-door',
      'picks-lock',
      'tends',
      'fights-fire',
      'attacks-door',
      'smashes-casket',
    ],
    rally: ['leads', 'gives-order', 'rallies', 'parries'],
    duck: ['is-missed', 'dodges-stray', 'dodges-door', 'breaks'],
    flinch: ['takes-hit', 'takes-hits', 'is-slammed'],
    fall: ['goes-out'],
    leave: ['flees'],
  },
  fates: {
    hurt: ['loses-wounds', 'loses-last-wound', 'takes-flesh-wound', 'takes-flesh-wounds'],
    afflicted: ['catches-fire'],
    down: ['is-seriously-injured'],
    out: ['goes-out'],
    fled: ['flees'],
    recovered: ['recovers'],
  },
};
