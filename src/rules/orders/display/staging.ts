// What the table acts out for each fact, and who is to blame for what.
import * as z from 'zod';
import type { Point } from '../../../battlefield/geometry/grid';
import { middleOf } from '../../../battlefield/sight/silhouettes';
import type { Attack, Cue } from '../../../display/log';
import type { Fact } from '../../../engine/facts';
import { pointSchema } from '../../../engine/schemas';
import type { CalloutWords, Staging } from '../../../kit/narration/staging';
import { bodyOf, findModel } from '../queries/models';
import { ruleName } from '../queries/rules';
import type { View } from '../state';
import { rollsIn, winnerOf } from './rolls';
import type { FactName } from './wording';

const CALLOUTS: Partial<Record<FactName, CalloutWords>> = {
  wounded: ['Wounded', 'bad'],
  fell: ['Unconscious', 'bad'],
  died: ['Dead', 'bad'],
  revealed: ['Revealed', 'plain'],
  'was-decoy': ['Decoy', 'plain'],
  healed: ['Healed', 'good'],
  claimed: ['Claimed', 'good'],
  tripped: ['Mine!', 'bad'],
  recovered: ['Recovered', 'good'],
  suppressing: ['Suppressive Fire', 'plain'],
  strayed: ['Stray shot!', 'bad', 'target'],
  plunged: ['Falls', 'bad'],
  landed: ['Lands', 'good'],
  scattered: ['Scatters', 'bad'],
  'blown-off': ['Scatters', 'bad'],
  'formed-fireteam': ['Fireteam', 'good'],
  'left-fireteam': ['Leaves the team', 'bad'],
  laid: ['Mine laid', 'plain'],
  'opened-door': ['Opens the door', 'plain'],
  'shut-door': ['Shuts the door', 'plain'],
};

function calloutOf(_: View, { name, rule, count, model, detail }: Fact): CalloutWords | undefined {
  if (name === 'afflicted') return [ruleName(rule), 'bad'];
  if (name === 'saved' && count === 0) return ['Saved', 'plain'];
  if (name === 'attacked' && count === 0) return ['Miss', 'plain', 'target'];
  if (name === 'engulfed' && count === 0) return ['Dodged', 'plain', 'target'];
  return name === 'faced' && winnerOf(rollsIn(detail).rolls) !== model ? ['No hit', 'plain', 'target'] : undefined;
}

function placeOf(view: View, id: string | undefined): Point | undefined {
  const model = findModel(view, id);
  return model && middleOf(bodyOf(model));
}

const size = z.number().min(0).max(100);
const templateSchema = z.union([
  z.object({ kind: z.literal('sphere'), centre: pointSchema, radius: size }),
  z.object({ kind: z.literal('teardrop'), tip: pointSchema, towards: pointSchema, length: size, width: size }),
]);

/** The target of a Face to Face Roll may have shot or struck back, or only dodged. */
function isReturned({ name, detail }: Fact): boolean {
  return name === 'faced' && ['BS', 'CC'].includes(rollsIn(detail).rolls[1]?.attribute ?? '');
}

function rollCue(view: View, fact: Fact): Cue | undefined {
  const { name, roll, path = [], count, thing } = fact;
  const { isMelee, isLobbed } = rollsIn(fact.detail);
  const [from = placeOf(view, fact.model), to = placeOf(view, fact.target)] = path;
  if (!from) return undefined;
  if (thing === 'Discover') return { kind: 'gesture', gesture: 'aim', at: from, towards: to };
  if (name === 'rolled' && path.length === 0)
    return count ? { kind: 'gesture', gesture: thing === 'Dodge' ? 'duck' : 'work', at: from } : undefined;
  if (!to) return undefined;
  const flight = { from, to, misses: count === 0, isReturned: isReturned(fact) };
  if (isMelee) return { kind: 'clash', ...flight };
  if (isLobbed) return { kind: 'lob', ...flight, bursts: name !== 'rolled' };
  return { kind: (roll?.faces.length ?? 0) > 1 ? 'volley' : 'shot', ...flight };
}

function cueOf(view: View, fact: Fact): Cue | undefined {
  const { name, path, paths, at } = fact;
  const template = name === 'placed-template' ? templateSchema.safeParse(fact.detail).data : undefined;
  // A round one waits for the shot that sets it off.
  if (template) return { kind: 'template', template, filling: template.kind === 'teardrop' ? 'fire' : undefined };
  if (['faced', 'attacked', 'rolled'].includes(name)) return rollCue(view, fact);
  if (path && name !== 'engulfed') return { kind: 'move', path, paths };
  if (name === 'smoked' && at) return { kind: 'smoke', at };
  return name === 'wrecked' && at ? { kind: 'burst', at } : undefined;
}

function attacksOf({ name, rule, model, target, detail }: Fact): Attack[] | undefined {
  const isWonByTarget = name === 'faced' && winnerOf(rollsIn(detail).rolls) === target;
  if (isWonByTarget) return [{ by: target, on: model }];
  const isAttack = ['faced', 'attacked', 'engulfed', 'strayed'].includes(name);
  return isAttack || (name === 'declared' && rule === 'coup-de-grace') ? [{ by: model, on: target }] : undefined;
}

export const staging: Staging<View, FactName> = {
  placeOf,
  cueOf,
  callouts: CALLOUTS,
  calloutOf,
  attacksOf,
  prominent: ['moved', 'declared'],
  gestures: {
    none: ['turned', 'appeared', 'dropped', 'hid', 'engulfed'],
    aim: ['suppressing'],
    work: ['laid', 'looted', 'claimed', 'opened-door', 'shut-door'],
    duck: ['flinched', 'gave-ground', 'only-evaded', 'tripped'],
    flinch: ['saved'],
    fall: ['fell', 'died', 'mine-gone'],
    leave: ['was-decoy'],
  },
  fates: { hurt: ['wounded'], down: ['fell'], out: ['died'], recovered: ['healed'] },
};
