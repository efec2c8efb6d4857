import { pathOf } from '../../../battlefield/movement/routes/routes';
import type { Preview } from '../../../display/previews';
import { fallDamage } from '../procedures/movement/travel';
import { is, modelOf } from '../queries/models';
import { after, inchesText, type Plan, type Step } from '../queries/movement/moves';
import type { View } from '../state';
import { injuryTo } from './injuries';
import { hangsOnChecks, stepChances } from './nerves';
import { ghostOf } from './table';

function stepsPreview(view: View, title: string, steps: readonly Step[]): Preview {
  const longest = steps.reduce((a, b) => (b.route.cost > a.route.cost ? b : a));
  const length = `${inchesText(longest.route.cost)} of ${inchesText(longest.allowance.inches)}`;
  const falls = steps
    .filter((step) => fallDamage(view, step) > 0)
    .map((step) => ({
      name: modelOf(view, step.model).name,
      ...injuryTo(after(view, step), step.model, fallDamage(view, step), 'falling'),
    }));
  return {
    title,
    detail: steps.length > 1 ? `${steps.length} models, up to ${length}` : length,
    ghosts: steps.map((step) => ghostOf(view, modelOf(after(view, step), step.model))),
    paths: steps.map((step) => ({ points: pathOf(step.route), tone: fallDamage(view, step) > 0 ? 'bad' : 'good' })),
    labels: [{ at: longest.end.at, text: inchesText(longest.route.cost) }],
    chances: [...stepChances(view, steps), ...falls.flatMap(({ chances }) => chances)],
    uncounted: [
      ...(steps.some((step) => hangsOnChecks(view, step)) ? ['failing an earlier check on the way'] : []),
      ...(steps.some((step) => fallDamage(view, step) > 0 && is(modelOf(view, step.model), 'burning'))
        ? ['damage from Burning']
        : []),
    ],
    warnings: falls.map(({ name, damage }) => `${name} falls, for ${damage}.`),
  };
}

/** A move with nothing at stake is made by one click. */
export function movePreview(view: View, title: string, { steps, beyond }: Plan): Preview | undefined {
  if (steps.length === 0)
    return (
      beyond && {
        title,
        paths: [{ points: pathOf(beyond), tone: 'plain' }],
        labels: [{ at: beyond.to, text: inchesText(beyond.cost) }],
      }
    );
  const shown = stepsPreview(view, title, steps);
  return { ...shown, verb: shown.chances?.length || shown.warnings?.length ? title : undefined };
}

export function chargePreview(view: View, steps: readonly Step[], chargers: number): Preview | undefined {
  if (steps.length === 0) return undefined;
  const shown = stepsPreview(view, 'Charge', steps);
  const left = chargers - steps.length;
  return {
    ...shown,
    verb: 'Charge',
    hits: steps.slice(0, 1).flatMap(({ target }) => target ?? []),
    warnings: [
      ...(shown.warnings ?? []),
      ...(left > 0 ? [`${left} cannot get there, and keep${left === 1 ? 's its' : ' their'} Actions.`] : []),
    ],
  };
}
