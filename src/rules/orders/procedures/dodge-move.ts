// The short move that a successful Dodge earns a reacting trooper.

import { bearing } from '../../../battlefield/geometry/grid';
import { planMove } from '../../../battlefield/movement/moves';
import { type Move, pathOf } from '../../../battlefield/movement/routes/routes';
import type { Answer, Offer } from '../../../engine/choices';
import { decide, type Procedure } from '../../../engine/procedure';
import { canLieDown, isOnTable, modelOf } from '../queries/models';
import { courseOf } from '../queries/movement/courses';
import { DODGE_INCHES, shelterFrom } from '../queries/movement/shelter';
import { membersIn } from '../queries/turns/intents';
import type { Model, View } from '../state';
import { onModel, record, recordChange } from '../state/record';

function shelterOf(view: View, model: Model): Move | undefined {
  return shelterFrom(view, model, membersIn(view).filter(isOnTable));
}

export function dodgeMoveOffers(view: View, model: Model): Offer[] {
  const step = { picks: 'point', faces: true, icon: 'footprints' } as const;
  return [
    {
      id: 'duck',
      label: 'Take cover',
      icon: 'shield',
      hotkey: 1,
      refusal: shelterOf(view, model) ? undefined : 'There is no better cover within 2″.',
    },
    { ...step, id: 'step', label: 'Move 2″', hotkey: 2, direct: ['floor'] },
    ...(canLieDown(view, model) ? [{ ...step, id: 'dive', label: 'Go Prone', hotkey: 3 }] : []),
    { id: 'stay', label: 'Stay', icon: 'pass', declines: true },
  ];
}

export function dodgeMoveOf(view: View, model: Model, { offer, at, facing }: Answer): Move | string | undefined {
  if (offer === 'duck') return shelterOf(view, model);
  if (offer === 'stay' || !at) return undefined;
  const plan = planMove(courseOf(view, model, 'apart'), at, DODGE_INCHES, { facing });
  return plan.ok ? plan : plan.message;
}

export function* offerDodgeMove(game: View, id: string): Procedure {
  const model = modelOf(game, id);
  const suggested = { actor: id, offer: shelterOf(game, model) ? 'duck' : 'stay' };
  const answer = yield* decide({ side: model.side, topic: 'dodge-move', model: id, actors: [id], suggested });
  const move = dodgeMoveOf(game, model, answer);
  if (typeof move !== 'object') return yield* record({ name: 'stayed', rule: 'evasion', model: id });
  const prone = answer.offer === 'duck' ? model.prone : answer.offer === 'dive';
  const patch = onModel(id, { at: move.end.at, facing: answer.facing ?? model.facing, prone });
  yield* record({ name: 'sidestepped', rule: 'evasion', model: id, path: pathOf(move.route), patch });
}

export function* turnToFace(game: View, id: string, enemy: string, rule: string): Procedure {
  const [model, { at }] = [modelOf(game, id), modelOf(game, enemy)];
  const facing = bearing(model.at, at);
  if (facing !== model.facing) yield* recordChange(id, { facing }, { name: 'turned', rule, target: enemy });
}
