import { modifier } from '../../../kit/modifiers';
import { markTried } from '../procedures/declaring';
import { reveal } from '../procedures/markers';
import { skillShownBy } from '../queries/abilities';
import { aimsAlong, flightOf, OUT_OF_RANGE, whyUnseen } from '../queries/combat/aiming';
import { type Attempt, amended, chanceOfDie, ifLegal, plainTest } from '../queries/combat/attempts';
import { countOf } from '../queries/combat/dice';
import type { Weapon } from '../queries/combat/weapons';
import { abilitiesOf, enemiesOf, isNull, modelOf } from '../queries/models';
import { markerNumbering } from '../queries/secrets';
import { clearLinesOf, sees } from '../queries/sight/lines';
import { hasTried, SOLE_VARIANT } from '../queries/turns/variants';
import type { Declaration, Model, View } from '../state';
import { record, recordChange } from '../state/record';
import type { Action } from './action';

const BANDS: Weapon['bands'] = [
  [8, 3],
  [32, 0],
  [48, -3],
  [96, -6],
];

function discovery(view: View, declaration: Declaration): Attempt | string {
  const [shooter, target] = [modelOf(view, declaration.model), modelOf(view, declaration.target)];
  if (!target.marker) return 'It is not a marker.';
  const lines = clearLinesOf(view, shooter, target);
  const [aim] = aimsAlong(view, { shooter, target }, lines, BANDS);
  if (!aim) return lines.length > 0 ? OUT_OF_RANGE : whyUnseen(view, shooter, target);
  const modifiers = [
    ...aim.modifiers,
    ...(target.marker === 'impersonation-1' ? modifier(skillShownBy(target).id, -6) : []),
  ];
  const test = plainTest(view, shooter, 'wip', modifiers);
  return amended(view, { declaration, kind: 'task', label: 'Discover', test, flight: flightOf(aim.line) });
}

export const discover: Action = {
  id: 'discover',
  label: 'Discover',
  icon: 'scan-eye',
  hotkey: 6,
  rule: 'discover',
  length: 'movement',
  despite: ['immobilized', 'retreat'],
  direct: ['model'],
  reactsTo: ['sight'],
  answersMarkers: true,
  isEarly: true,
  unpickable: 'It needs an enemy marker in sight.',
  candidates: (view, model) => enemiesOf(view, model).flatMap(({ id, marker }) => (marker ? id : [])),
  variants(view, model, { target }) {
    const isDeclared = view.state.order?.declarations.some(
      (each) => each.action === 'discover' && each.model === model.id && each.target === target,
    );
    if (isDeclared || hasTried(view, 'discover', model, target)) return 'It has tried that marker this turn.';
    const attempt = discovery(view, { action: 'discover', model: model.id, target });
    return typeof attempt === 'string'
      ? attempt
      : [{ declaration: { target }, worth: 0.6 * chanceOfDie(attempt.test) }];
  },
  attempts: (view, declaration) => ifLegal(discovery(view, declaration)),
  *settle(game, declaration, hits) {
    const { model, target = '' } = declaration;
    if (countOf(hits) === 0) yield* markTried(game, declaration, 'discover');
    else if (modelOf(game, target).marker !== 'impersonation-1') yield* reveal(game, target, 'discover', model);
    else
      yield* recordChange(
        target,
        { marker: 'impersonation-2' },
        { name: 'suspected', rule: skillShownBy(modelOf(game, target)).id },
      );
  },
};

function disguiseOf(view: View, model: Model): Model['marker'] | undefined {
  return abilitiesOf(view, model).find(({ actions }) => actions?.includes(hide))?.marker;
}

export const hide: Action = {
  id: 'hide',
  label: 'Hide',
  icon: 'eye-off',
  section: 'situational',
  rule: 'hide',
  length: 'entire',
  suits: (view, model) => disguiseOf(view, model) !== undefined && model.marker !== disguiseOf(view, model),
  variants: (view, model) =>
    enemiesOf(view, model).some(
      (enemy) => !isNull(enemy) && (enemy.marker || enemy.kind === 'trooper') && sees(view, enemy, model),
    )
      ? 'An enemy can see it.'
      : SOLE_VARIANT,
  *settle(game, { model: id }) {
    const model = modelOf(game, id);
    const marker = disguiseOf(game, model);
    if (marker && !isNull(model))
      yield* recordChange(
        id,
        { marker, ...markerNumbering(game, model) },
        { name: 'hid', rule: 'hide', thing: model.name },
      );
    else yield* record({ name: 'thwarted', rule: 'hide', model: id, thing: 'Hide' });
  },
};
