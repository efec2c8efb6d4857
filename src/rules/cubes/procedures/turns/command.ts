import { sumBy, uniqBy } from 'es-toolkit';
import type { Procedure } from '../../../../engine/procedure';
import type { SideId } from '../../../../engine/sides';
import { offerOf } from '../../../../kit/questions';
import { abilitiesOf, isLoader, isOnTable, modelOf, onTable, unitOf } from '../../queries/models';
import type { Model, View } from '../../state';
import { onSide, record } from '../../state/record';
import { choose } from '../questions';

type Command = readonly [draw: number, keep: number];

export function commandOf(view: View, side: SideId): Command {
  const { commander } = view.state.sides[side];
  return (commander && unitOf(view, modelOf(view, commander)).command) || [1, 1];
}

export function commandTotal(command: Command | null): number {
  return command ? command[0] + command[1] : 0;
}

function officers(view: View, side: SideId): Model[] {
  return onTable(view, side).filter((model) => !isLoader(model));
}

export function commandsLeft(view: View, side: SideId): number {
  const abilities = officers(view, side).flatMap((model) => abilitiesOf(view, model));
  const pool = sumBy(abilities, ({ commands = 0 }) => commands);
  return Math.max(0, pool - view.state.sides[side].commandsUsed);
}

export function* replaceLostCommander(game: View, side: SideId): Procedure {
  const { commander } = game.state.sides[side];
  if (commander === null || isOnTable(modelOf(game, commander))) return;
  const rank = (model: Model): number => commandTotal(unitOf(game, model).command);
  const best = Math.max(1, ...officers(game, side).map(rank));
  const heirs = officers(game, side).filter((model) => rank(model) === best);
  const patchFor = (heir: string | null): ReturnType<typeof onSide> => onSide(side, { commander: heir });
  if (heirs.length === 0) return yield* record({ name: 'leaderless', rule: 'commander', side, patch: patchFor(null) });
  // Heirs with the same two numbers are the same answer: each succeeds the other in turn.
  const distinct = uniqBy(heirs, (heir) => String(unitOf(game, heir).command));
  const model = yield* choose({ side, topic: 'commander' }, distinct.map(offerOf));
  yield* record({ name: 'takes-command', rule: 'commander', model, patch: patchFor(model) });
}
