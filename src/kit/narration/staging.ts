// What the table makes of a fact: who acts it out, what floats up, and who did what to whom.
import type { Point } from '../../battlefield/geometry/grid';
import type { Attack, Callout, Cue, Fate, Gesture, Narration } from '../../display/log';
import type { Tone } from '../../display/text';
import type { Fact } from '../../engine/facts';
import { lookUp } from '../../engine/lists';
import type { LineWriter } from './lines';

/** It floats over the fact's model, unless it says otherwise. */
export type CalloutWords = readonly [text: string, tone: Tone, over?: 'target'];

/** Lists of the names of facts. */
type Facts<Key extends string, Name> = Partial<Record<Key, readonly Name[]>>;

export interface Staging<V, Name extends string = string> {
  /** The chest of a model. */
  placeOf(view: V, id: string): Point | undefined;
  /** For facts that need more than a gesture. */
  cueOf(view: V, fact: Fact): Cue | undefined;
  /** A model with a bad callout and no gesture flinches. */
  gestures: Facts<Gesture, Name>;
  callouts: Partial<Record<Name, CalloutWords>>;
  /** For words that depend on more than the fact's name. */
  calloutOf?(view: V, fact: Fact): CalloutWords | undefined;
  fates: Facts<Fate, Name>;
  attacksOf(fact: Fact): Attack[] | undefined;
  /** Results that say more than the line that began their action, the most telling last. */
  prominent?: readonly Name[];
  replies?: readonly Name[];
}

function listing<Key extends string>(lists: Facts<Key, string>, name: string): Key | undefined {
  return (Object.keys(lists) as Key[]).find((key) => lists[key]?.includes(name));
}

/** How far over a place on the floor its callout floats. */
const RISE = 1;

function placeIn<V>(staging: Staging<V>, view: V, id: string | undefined, at?: Point): Point | undefined {
  return id === undefined ? at && { ...at, z: at.z + RISE } : staging.placeOf(view, id);
}

function calloutOf<V>(staging: Staging<V>, lines: LineWriter<V>, view: V, fact: Fact): Callout | undefined {
  const words = staging.calloutOf?.(view, fact) ?? lookUp(staging.callouts, fact.name);
  if (!words) return undefined;
  const [text, tone, over = 'model'] = words;
  const id = fact[over];
  const [at, named] = [placeIn(staging, view, id, fact.at), lines.named(view, id)];
  return at && { text, tone, at, model: id && named ? { id, name: named.text, side: named.side } : undefined };
}

function gestureOf<V>(staging: Staging<V>, view: V, fact: Fact, callout: Callout | undefined): Cue | undefined {
  const flinches = callout?.tone === 'bad' && callout.model?.id === fact.model;
  const gesture = listing(staging.gestures, fact.name) ?? (callout && (flinches ? 'flinch' : 'none'));
  const at = gesture && placeIn(staging, view, fact.model, fact.at);
  if (!gesture || !at) return undefined;
  const towards = fact.model === undefined ? undefined : placeIn(staging, view, fact.target, fact.at);
  return { kind: 'gesture', gesture, at, towards };
}

export function staged<V>(staging: Staging<V>, lines: LineWriter<V>, view: V, fact: Fact): Partial<Narration> {
  const callout = calloutOf(staging, lines, view, fact);
  const cue = staging.cueOf(view, fact) ?? gestureOf(staging, view, fact, callout);
  return {
    cue: cue && { actor: fact.model, target: fact.target, ...cue },
    callout,
    fate: listing(staging.fates, fact.name),
    attacks: staging.attacksOf(fact),
    prominence: (staging.prominent?.indexOf(fact.name) ?? -1) + 1 || undefined,
    isReply: staging.replies?.includes(fact.name) || undefined,
  };
}
