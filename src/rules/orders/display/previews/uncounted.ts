// What the chances of an Order leave out.

import { modelOf } from '../../../../kit/models';
import type { Matchup } from '../../queries/combat/attempts';
import { protectionOf, savesAgainst } from '../../queries/combat/saves';
import { isSecret, modelName } from '../../queries/models';
import { ruleName } from '../../queries/rules';
import { hidesDeployment } from '../../queries/secrets';
import { membersIn } from '../../queries/turns/intents';
import { silentAttackBy } from '../../queries/turns/notice';
import type { Model, View } from '../../state';

function aboutMatchup(
  view: View,
  { attack, victim: id, reply }: Matchup,
  matchups: readonly Matchup[],
): (string | false | undefined)[] {
  const [victim, { harm, bystanders = [] }] = [modelOf(view, id), attack];
  if (isSecret(view, victim)) return [`the saves of ${modelName(view, victim)}`];
  const saves = harm ? savesAgainst(harm, protectionOf(view, victim, attack), 'ordinary') : [];
  const states = new Set(saves.flatMap(({ inflicts }) => inflicts ?? []));
  const isShared = !!reply && matchups.filter((other) => other.victim === id && other.reply === reply).length > 1;
  return [
    isShared && `the total of the attacks on ${modelName(view, victim)}`,
    bystanders.length > 0 && 'the saves after a hit by mistake',
    saves.some(({ burns }) => burns) && 'Burnt',
    saves.some(({ alsoInflicts }) => alsoInflicts) && 'the other states of E/M',
    harm?.state && [...states].some((state) => state !== harm.state) && ruleName(harm.state),
  ];
}

export function uncountedIn(view: View, matchups: readonly Matchup[]): string[] {
  const isSilent = membersIn(view).some((member) => silentAttackBy(view, member));
  const all = [
    ...matchups.flatMap((matchup) => aboutMatchup(view, matchup, matchups)),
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
