// Rally, Summon and the Specialty Actions.

import { uniq } from 'es-toolkit';
import { areaToStand } from '../../../../battlefield/placement/deployment';
import type { Preview } from '../../../../display/previews';
import type { ActionPreview, ActionPreviews } from '../../../../kit/actions/previews';
import { DEEDS } from '../../../../kit/scenarios/deeds';
import { ABILITIES } from '../../abilities';
import type { Specialty } from '../../abilities/hooks';
import { CALL_RANGE, planSummoning, summonerOf } from '../../abilities/summoned';
import { ACTIONS } from '../../actions';
import type { Acting } from '../../actions/action';
import { doersOf } from '../../actions/objectives';
import { specialtyChances, specialtyOf } from '../../actions/specialties';
import { ralliedBy } from '../../actions/support';
import { disciplineChance } from '../../queries/checks';
import { modelOf, survivors } from '../../queries/models';
import { courseOf } from '../../queries/movement/courses';
import type { Model, View } from '../../state';
import { ghostOf } from '../table';
import { injuryText } from './moves';

/** A model stays Shaken only if everyone who could steady it fails. */
function rallyChances(view: View, models: readonly Model[]): Preview['chances'] {
  return uniq(models.flatMap((model) => ralliedBy(view, model))).map((shaken) => {
    const tries = models.filter((model) => ralliedBy(view, model).includes(shaken));
    const failed = tries.reduce((all, model) => all * (1 - disciplineChance(view, model)), 1);
    return { label: `${shaken.name} rallies`, chance: 1 - failed };
  });
}

/** An Action with nothing to pick, whose checks are shown before it is confirmed. */
function withChecks(chancesOf: (view: View, models: readonly Model[]) => Preview['chances']): ActionPreview<Acting> {
  return {
    preview(intent) {
      const { view, answer } = intent;
      const { label, spending } = ACTIONS.get(answer.offer);
      return { title: label, verb: label, chances: chancesOf(view, survivors(view, Object.keys(spending(intent)))) };
    },
  };
}

function specialtyPreview(id: string, { label, affects, costs }: Specialty): ActionPreview<Acting> {
  if (affects) return withChecks((view, models) => specialtyChances(view, models, id));
  return {
    preview({ view, models, answer: { target } }) {
      if (!costs || !target) return undefined;
      const victim = modelOf(view, target);
      const users = models.filter((model) => specialtyOf(view, model, id).length > 0);
      const chances = specialtyChances(view, users.slice(0, 1), id, target);
      const damage = Number.isFinite(costs) ? injuryText(view, victim, costs) : 'lethal damage';
      return { title: label, verb: label, hits: [target], chances, warnings: [`${victim.name} takes ${damage}.`] };
    },
  };
}

export const SUPPORT_PREVIEWS: ActionPreviews<Acting> = {
  ...Object.fromEntries(
    ABILITIES.all().flatMap(({ id, specialty }) => (specialty ? [[id, specialtyPreview(id, specialty)]] : [])),
  ),
  rally: withChecks(rallyChances),
  [DEEDS.work.id]: withChecks((view, models) =>
    models
      .flatMap((actor) => doersOf({ view, actor, models: [...models] }, 'work'))
      .slice(0, 1)
      .map(({ model }) => ({ label: 'It works', chance: disciplineChance(view, model) })),
  ),
  summon: {
    areas(intent) {
      const { summoner = intent.actor } = summonerOf(intent);
      const circle = { centre: summoner.at, radius: CALL_RANGE + 1 };
      return [{ zone: 'near', region: areaToStand(courseOf(intent.view, summoner, 'ground'), circle) }];
    },
    preview: (intent) => ({
      title: 'Summon',
      detail: 'Each model that joins spends one Action',
      verb: 'Summon',
      ghosts: planSummoning(intent).called.map((model) => ghostOf(intent.view, model)),
    }),
  },
};
