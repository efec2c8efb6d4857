// Fighting, getting away and finishing off.
import { bearing } from '../../../battlefield/geometry/grid';
import type { Answer } from '../../../engine/choices';
import { targetAt } from '../../../engine/choices';
import { assaultPreview } from '../display/blows';
import { breakOff, fight, finishOff, helplessNear, retreatCheck } from '../procedures/combat';
import { atLeast, chanceOf, displayOf, FACES, rollD6 } from '../procedures/dice';
import { firstStep, takeStep } from '../procedures/steps';
import { assaultOf, assaultRefusal, assaultRows } from '../queries/assaults';
import type { Occasion } from '../queries/blows';
import { bodyOf, checkOf, engagedWith, modelOf } from '../queries/models';
import { isInArc } from '../queries/sight';
import type { Model } from '../state';
import { record } from '../state/record';
import { type Acting, type Action, blindRefusal, type Form, ifAnyOpen, mayTurn } from './action';

/** The form of close combat attacks, on the enemy that was picked or else the one that the question names. */
export function striking(occasion: Occasion): Pick<Form, 'rows' | 'refusalOf' | 'preview'> {
  const aimed = ({ choice }: Acting, answer: Answer): Answer => ({ ...answer, target: choice.target ?? answer.target });
  return {
    rows: (acting, answer) => assaultRows(acting.view, acting.fighter, aimed(acting, answer), occasion),
    refusalOf: (acting, answer) => assaultRefusal(acting.view, acting.fighter, aimed(acting, answer), occasion),
    preview: (acting, answer) =>
      assaultPreview(acting.view, assaultOf(acting.view, acting.fighter, aimed(acting, answer), occasion)),
  };
}

export const fightAction: Action = {
  id: 'fight',
  label: 'Fight',
  icon: 'swords',
  length: 'basic',
  stances: ['engaged'],
  picks: 'model',
  direct: ['model'],
  offer: (acting) => ({
    targets: engagedWith(acting.view, acting.fighter).map((enemy) => targetAt(enemy)),
    unpickable: 'It is not Engaged with that fighter.',
    refusal: blindRefusal(acting),
  }),
  ...striking('fight'),
  perform: (game, { view, fighter }, answer) => fight(game, assaultOf(view, fighter, answer, 'fight')),
};

export const retreat: Action = {
  id: 'retreat',
  label: 'Retreat',
  icon: 'escape',
  length: 'basic',
  stances: ['engaged'],
  preview({ view, fighter }) {
    const check = retreatCheck(view, fighter);
    const enemies = engagedWith(view, fighter).filter(({ burning }) => !burning);
    const allSlow = enemies.reduce(
      (chance, enemy) =>
        chance * (1 - chanceOf(checkOf(view, enemy, 'i', { label: 'Catch the retreat', rule: 'retreat' }))),
      1,
    );
    const least = FACES.find((count) => firstStep(view, fighter, { topic: 'retreat', count }));
    const chances = [
      { label: 'Gets away', chance: chanceOf(check) * atLeast(least ?? 7) },
      { label: 'Is attacked', chance: (1 - chanceOf(check)) * (1 - allSlow) },
    ];
    const threats = enemies.map(({ id }) => id);
    return {
      title: `${fighter.name} retreats`,
      detail: 'Up to D6"',
      verb: 'Retreat',
      tests: [displayOf(check)],
      chances,
      uncounted: ['the harm of those attacks'],
      threats,
    };
  },
  *perform(game, { fighter: { id } }) {
    yield* record({ name: 'retreats', rule: 'retreat', model: id });
    if (!(yield* breakOff(game, id))) return;
    const inches = yield* rollD6(game, { label: 'Retreat distance', rule: 'retreat', model: id });
    if (!(yield* takeStep(game, id, 'retreat', inches)))
      yield* record({ name: 'is-cornered', rule: 'one-inch-rule', model: id });
  },
};

export const coupDeGrace: Action = {
  id: 'coup-de-grace',
  label: 'Coup de Grace',
  icon: 'skull',
  length: 'simple',
  stances: ['active'],
  picks: 'model',
  direct: ['model'],
  offer(acting) {
    const { view, fighter } = acting;
    const refusalFor = (victim: Model): string | undefined =>
      blindRefusal(acting) ??
      (mayTurn(acting) || isInArc(bodyOf(view, fighter), bodyOf(view, victim)) ? undefined : 'Outside the vision arc.');
    const targets = helplessNear(view, fighter).map((victim) => targetAt(victim, refusalFor(victim)));
    return {
      ...ifAnyOpen(targets, 'No Seriously Injured enemy is within 1".'),
      unpickable: 'Only a Seriously Injured enemy within 1" can be finished off.',
    };
  },
  preview: ({ view, fighter }, { target }) => ({
    title: `${fighter.name} finishes off ${modelOf(view, target).name}`,
    verb: 'Finish',
    chances: [{ label: 'Out of Action', chance: 1 }],
    hits: target === undefined ? [] : [target],
  }),
  perform(game, acting, answer) {
    const { view, fighter } = acting;
    const victim = modelOf(view, answer.target);
    return finishOff(game, fighter.id, victim.id, mayTurn(acting) ? bearing(fighter.at, victim.at) : fighter.facing);
  },
};
