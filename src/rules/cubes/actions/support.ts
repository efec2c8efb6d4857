// The actions that neither move nor attack.
import { cubeDistance } from '../../../battlefield/grid';
import { pickRow } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { opponentOf, type SideId } from '../../../engine/sides';
import { shiftAggression } from '../aggression';
import { canPlay, holds, playCard } from '../cards';
import { commandOf, commandsLeft, commandTotal } from '../command';
import { displayOf, doubles, rollTest, type Test, umpireDice } from '../dice';
import { putOutFire, putOutPreview } from '../fire';
import { askFreeAction, takeFreeAction } from '../free-actions';
import { spendItem } from '../items';
import {
  actingAggression,
  enabledBy,
  immunityOf,
  isBurning,
  isLoader,
  isOnTable,
  modelOf,
  modelsIn,
  onTable,
  standsAlone,
  teamOf,
  unitOf,
} from '../models';
import { opposedChance } from '../odds';
import type { Question } from '../questions';
import { onModel, onSide, onWeapon, record } from '../record';
import type { Model } from '../state';
import { type Arm, rangedArms } from '../weapons';
import type { Acting, Action } from './action';

const COMMAND_RANGE = 4;

function* getMean({ view: game, model }: Acting): Procedure {
  const lowest = actingAggression(game, model);
  yield* record({ name: 'gets-mean', rule: 'get-mean', model: model.id });
  for (const member of teamOf(game, model))
    if (member.aggression === lowest) yield* shiftAggression(game, member.id, 1, 'get-mean');
}

function furyRefusal({ view, model }: Acting): string | undefined {
  return actingAggression(view, model) === 'enraged' ? 'It is already Enraged.' : undefined;
}

export const GET_MEAN: Action = {
  id: 'get-mean',
  label: 'Get Mean',
  icon: 'angry',
  counts: 'get-mean',
  length: 'short',
  refusal: furyRefusal,
  perform: getMean,
};

export const NERVE: Action = {
  ...GET_MEAN,
  id: 'nerve',
  label: 'Nerve',
  icon: 'card',
  secret: true,
  length: 'free',
  suits: ({ view, model }) => holds(view, model.side, 'nerve'),
  refusal: (acting) =>
    canPlay(acting.view, acting.model, 'nerve') ? furyRefusal(acting) : 'It has had its card for this activation.',
  *perform(acting) {
    yield* playCard(acting.view, 'nerve', acting.model);
    yield* getMean(acting);
  },
};

export const OVERWATCH: Action = {
  id: 'overwatch',
  label: 'Overwatch',
  icon: 'eye',
  counts: 'overwatch',
  length: 'long',
  refusal: ({ view, model }) => (unitOf(view, model).overwatch.length > 0 ? undefined : 'Its card allows no reaction.'),
  perform: ({ model }) =>
    record({ name: 'watches', rule: 'overwatch', model: model.id, patch: onModel(model.id, { overwatch: true }) }),
};

export const PUT_OUT_FIRE: Action = {
  id: 'put-out-fire',
  label: 'Put Out Fire',
  icon: 'flame',
  counts: 'put-out-fire',
  length: 'long',
  suits: ({ view, model }) => isBurning(view, model),
  preview: ({ view, model }) => putOutPreview(view, teamOf(view, model).find(({ burning }) => burning) ?? model),
  *perform({ view: game, model }) {
    yield* record({ name: 'fights-fire', rule: 'put-out-fire', model: model.id });
    for (const { id, burning } of teamOf(game, model))
      if (burning && isOnTable(modelOf(game, id))) yield* putOutFire(game, id);
  },
};

function emptyArms({ view, model }: Acting): Arm[] {
  return rangedArms(view, model).filter((arm) => model.weapons[arm.id]?.reloadCounter);
}

export const RELOAD: Action = {
  id: 'reload',
  label: 'Reload',
  icon: 'reload',
  counts: 'reload',
  length: 'long',
  suits: ({ view, model }) => rangedArms(view, model).some((arm) => arm.traits.some((trait) => trait.unready)),
  refusal(acting) {
    if (isLoader(acting.model) || acting.model.crew?.weaponIn) return 'The weapon is in another cube.';
    return emptyArms(acting).length > 0 ? undefined : 'It is already loaded.';
  },
  rows: (acting, answer) => [
    pickRow(answer, {
      id: 'weapon',
      label: 'Weapon',
      options: emptyArms(acting).map(({ id, name }) => ({ id, label: name })),
    }),
  ],
  perform: ({ model }, { rows }) =>
    record({
      name: 'reloads',
      rule: 'reload',
      model: model.id,
      patch: onWeapon(model.id, rows?.weapon ?? '', { reloadCounter: false }),
    }),
};

function patientsOf({ view, model }: Acting): Model[] {
  return modelsIn(view, model.cube).filter((other) => other.injuries > 0 && !immunityOf(view, other, 'healing'));
}

export const HEAL: Action = {
  id: 'heal',
  label: 'Heal',
  icon: 'heal',
  counts: 'heal',
  length: 'long',
  suits: ({ view, model }) => enabledBy(view, model, 'heal') !== undefined || model.item === 'medi-pack',
  refusal: (acting) => (patientsOf(acting).length > 0 ? undefined : 'Nobody in its cube can be Healed.'),
  rows: (acting, answer) => [
    pickRow(answer, {
      id: 'patient',
      label: 'Patient',
      options: patientsOf(acting).map(({ id, name }) => ({ id, label: name })),
    }),
  ],
  *perform({ view, model }, { rows }) {
    const skill = enabledBy(view, model, 'heal');
    const target = modelOf(view, rows?.patient).id;
    yield* record({ name: 'heals', rule: skill?.id ?? 'medi-pack', model: model.id, target });
    if (!skill) yield* spendItem(model.id, 'medi-pack');
    yield* record({ name: 'is-healed', rule: 'heal', model: target, patch: onModel(target, { injuries: 0 }) });
  },
};

function subordinatesOf({ view, model }: Acting): Model[] {
  return onTable(view, model.side).filter(
    (other) =>
      other.id !== model.id && standsAlone(view, other) && cubeDistance(other.cube, model.cube) <= COMMAND_RANGE,
  );
}

function commandTests({ view, model }: Acting): [Test, Test] {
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
  counts: 'command',
  length: 'short',
  suits: ({ view, model }) => enabledBy(view, model, 'command') !== undefined,
  refusal(acting) {
    if (commandsLeft(acting.view, acting.model.side) === 0) return 'This Round’s Commands are used up.';
    return subordinatesOf(acting).length > 0 ? undefined : `No friend is within ${COMMAND_RANGE} cubes.`;
  },
  preview(acting) {
    const tests = commandTests(acting);
    const chances = [
      { label: 'Free Move or Get Mean', chance: opposedChance(...tests, (own, theirs) => own > theirs) },
      { label: 'Or a free shot', chance: opposedChance(...tests, doubles) },
    ];
    return {
      title: 'Command',
      detail: `For a friend within ${COMMAND_RANGE} cubes`,
      verb: 'Roll',
      tests: tests.map(displayOf),
      chances,
    };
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
