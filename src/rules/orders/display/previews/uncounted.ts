// What the chances of an Order leave out.

import { modelOf } from '../../../../kit/models';
import type { Pair } from '../../queries/efforts';
import { membersIn } from '../../queries/intents';
import { isSecret, modelName } from '../../queries/models';
import { silentAttackBy } from '../../queries/notice';
import { ruleName } from '../../queries/rules';
import { protectionOf, savesAgainst } from '../../queries/saves';
import { hidesDeployment } from '../../queries/secrets';
import type { Model, View } from '../../state';

function aboutPair(
  view: View,
  { attack, victim: id, reply }: Pair,
  pairs: readonly Pair[],
): (string | false | undefined)[] {
  const [victim, { harm, bystanders = [] }] = [modelOf(view, id), attack];
  if (isSecret(view, victim)) return [`the saves of ${modelName(view, victim)}`];
  const saves = harm ? savesAgainst(harm, protectionOf(view, victim, attack), 'ordinary') : [];
  const states = new Set(saves.flatMap(({ inflicts }) => inflicts ?? []));
  const isShared = !!reply && pairs.filter((other) => other.victim === id && other.reply === reply).length > 1;
  return [
    isShared && `the total of the attacks on ${modelName(view, victim)}`,
    bystanders.length > 0 && 'the saves after a hit by mistake',
    saves.some(({ burns }) => burns) && 'Burnt',
    saves.some(({ alsoInflicts }) => alsoInflicts) && 'the other states of E/M',
    harm?.state && [...states].some((state) => state !== harm.state) && ruleName(harm.state),
  ];
}

export function uncountedIn(view: View, pairs: readonly Pair[]): string[] {
  const isSilent = membersIn(view).some((member) => silentAttackBy(view, member));
  const all = [
    ...pairs.flatMap((pair) => aboutPair(view, pair, pairs)),
    isSilent && 'late reactions to a Silent attack',
  ];
  return [...new Set(all.flatMap((each) => each || []))];
}

/** The enemies whose reactions cannot be foreseen. */
export function unforeseenAmong(view: View, reactors: readonly Model[]): string[] {
  return [
    ...(reactors.some((model) => isSecret(view, model)) ? ['any reaction or mine among the markers'] : []),
    ...(hidesDeployment(view) ? ['any hidden trooper'] : []),
  ];
}
