// The Command action, which tries to win a friend a free one.
import { cubeDistance } from '../../../battlefield/geometry/grid';
import { opponentOf, type SideId } from '../../../engine/sides';
import { rollTest } from '../procedures/dice';
import type { Question } from '../procedures/questions';
import { commandOf, commandsLeft, commandTotal } from '../procedures/turns/command';
import { askFreeAction, takeFreeAction } from '../procedures/turns/free-actions';
import { doubles, type Test, umpireDice } from '../queries/dice';
import { enabledBy, onTable, standsAlone, unitOf } from '../queries/models';
import type { Model } from '../state';
import { onSide, record } from '../state/record';
import type { Acting, Action } from './action';

export const COMMAND_RANGE = 4;

function subordinatesOf({ view, model }: Acting): Model[] {
  return onTable(view, model.side).filter(
    (other) =>
      other.id !== model.id && standsAlone(view, other) && cubeDistance(other.cube, model.cube) <= COMMAND_RANGE,
  );
}

export function commandTests({ view, model }: Acting): [Test, Test] {
  const enemy = opponentOf(model.side);
  const by = (side: SideId): Omit<Test, 'label' | 'base'> => ({
    rule: 'command',
    side,
    need: 5,
    modifiers: umpireDice(view, side),
  });
  return [
    { ...by(model.side), label: 'Command', model: model.id, base: commandTotal(unitOf(view, model).command) },
    { ...by(enemy), label: 'Counter', base: commandOf(view, enemy)[1] },
  ];
}

export const COMMAND: Action = {
  id: 'command',
  label: 'Command',
  icon: 'megaphone',
  section: 'situational',
  counts: 'command',
  length: 'short',
  suits: ({ view, model }) => enabledBy(view, model, 'command') !== undefined,
  offerRefusal(acting) {
    if (commandsLeft(acting.view, acting.model.side) === 0) return 'This Round’s Commands are used up.';
    return subordinatesOf(acting).length > 0 ? undefined : `No friend is within ${COMMAND_RANGE} cubes.`;
  },
  *perform(acting) {
    const { view: game, model } = acting;
    const { side } = model;
    const patch = onSide(side, { commandsUsed: game.state.sides[side].commandsUsed + 1 });
    yield* record({
      name: 'commands',
      rule: enabledBy(game, model, 'command')?.id ?? 'command',
      model: model.id,
      patch,
    });
    const [own, theirs] = commandTests(acting);
    const order = yield* rollTest(game, own);
    const counter = yield* rollTest(game, theirs);
    if (order <= counter) return yield* record({ name: 'no-effect', rule: 'command' });
    yield* record({ name: 'wins-command', rule: 'command' });
    const only = ['move', 'get-mean', ...(doubles(order, counter) ? ['shoot', 'blaze-away'] : [])];
    const question: Question = {
      side,
      topic: 'commanded',
      model: model.id,
      actors: subordinatesOf(acting).map(({ id }) => id),
      only,
    };
    const answer = yield* askFreeAction(game, question);
    if (answer) yield* takeFreeAction(game, question, answer);
  },
};
