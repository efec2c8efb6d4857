// F9 and F10: the attacks and moves that follow a Fight.
import type { Procedure } from '../../../../engine/procedure';
import { exemption } from '../../abilities';
import { stepChances } from '../../display/nerves';
import { exchangeNote } from '../../display/previews/exchange';
import { aimsOf, type Bout } from '../../queries/combat/melee';
import { isEngaged, isWithin, nearestFirst } from '../../queries/contact';
import { enemiesOf, is, isOnTable, modelOf } from '../../queries/models';
import { movOf } from '../../queries/movement/allowance';
import { chargeAt, chargeRefusal } from '../../queries/movement/charges';
import { after, type Step } from '../../queries/movement/moves';
import { bound } from '../../queries/notes';
import type { Aim, View } from '../../state';
import { record } from '../../state/record';
import { freeStep } from '../movement/free-steps';
import { travel } from '../movement/travel';
import { chooseAmong, chooseModel } from '../questions';
import { exchange } from './fight';

const RAMPAGE_INCHES = 2;

function boutOf(id: string, aim: Aim): Bout {
  return { kind: 'rampage', orders: [{ model: id, aims: [aim], stances: [] }], passing: [id] };
}

function aimsOpen(view: View, id: string): Aim[] {
  return aimsOf(view, modelOf(view, id))
    .map((aim) => ({
      ...aim,
      targets: aim.targets.filter((target) => !exemption(view, modelOf(view, target), 'rampage')),
    }))
    .filter(({ reach, targets }) => !reach && targets.length > 0);
}

function aimOn(view: View, id: string, target: string): Aim | undefined {
  return aimsOpen(view, id).find(({ targets }) => targets.includes(target));
}

function noteOn(view: View, id: string, aim: Aim | undefined, uncounted?: string[]): string {
  return aim ? exchangeNote(view, boutOf(id, aim), uncounted) : 'No attack';
}

/** Moves a rampager into contact, if its player wants. Returns the enemy that it went for. */
function* closeIn(game: View, id: string): Procedure<string | undefined> {
  const model = modelOf(game, id);
  const near = enemiesOf(game, model).filter(
    (enemy) =>
      enemy.layer === model.layer &&
      isWithin(game, model, enemy, RAMPAGE_INCHES) &&
      !chargeRefusal(game, model, enemy) &&
      !exemption(game, enemy, 'rampage'),
  );
  const stepTo = (target: string): ReturnType<typeof chargeAt> =>
    chargeAt(game, modelOf(game, id), modelOf(game, target), { inches: RAMPAGE_INCHES, stop: 'contact' });
  const open = is(model, 'held') ? [] : nearestFirst(game, model, near).filter((enemy) => stepTo(enemy.id));
  const target = yield* chooseModel({ side: model.side, topic: 'rampage', model: id }, open, 'Stop', (enemy) => {
    const step = stepTo(enemy.id) as Step;
    const then = after(game, step);
    const checks = stepChances(game, [step]).length > 0 ? ['the checks for making contact'] : [];
    return noteOn(then, id, aimOn(then, id, enemy.id), checks);
  });
  const step = target && stepTo(target.id);
  if (step) yield* travel(game, { rule: 'rampage', ids: [id], plan: (_, ids) => (ids.length > 0 ? [step] : []) });
  return target?.id;
}

function* pickAim(game: View, id: string): Procedure<Aim | undefined> {
  const closedOn = isEngaged(game, modelOf(game, id)) ? undefined : yield* closeIn(game, id);
  const model = modelOf(game, id);
  if (!isOnTable(model) || bound(game, id, 'no-fight').length > 0) return undefined;
  if (closedOn) return aimOn(game, id, closedOn);
  const aims = aimsOpen(game, id);
  const offers = aims.map((aim) => ({
    id: aim.id,
    label: aim.label,
    note: noteOn(game, id, aim),
    ...(aim.targets.length === 1 && { model: aim.id }),
  }));
  const picked = yield* chooseAmong({ side: model.side, topic: 'rampage', model: id }, offers, 'Stop');
  return aims.find((aim) => aim.id === picked);
}

export function* rampage(game: View, id: string): Procedure {
  const aim = yield* pickAim(game, id);
  if (!aim) return;
  yield* record({ name: 'rampages', rule: 'rampage', model: id, target: aim.targets[0] });
  yield* exchange(game, boutOf(id, aim));
}

export function slipAway(game: View, id: string, enemy: string): Procedure {
  const inches = movOf(game, modelOf(game, id));
  return freeStep(game, 'withdraw', { model: id, rule: 'swift-attack', inches, enemy, clearance: inches / 2 });
}
