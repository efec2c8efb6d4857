// The actions that skills and wargear give.
import { stepFrom } from '../../../../battlefield/geometry/arcs';
import { asRisks, type Preview } from '../../../../display/previews';
import type { Answer } from '../../../../engine/choices';
import type { ActionPreview, ActionPreviews } from '../../../../kit/actions/previews';
import { headbuttChance, resistCheck, throwBearing } from '../../abilities/skills/brawn';
import { hidingPlace } from '../../abilities/skills/infiltrate';
import { OVERWATCH_SHOT } from '../../abilities/skills/overwatch';
import { HIP_SHOT, RUN_AND_GUN } from '../../abilities/skills/shooting';
import { landingOf, SWINGS, type Swing } from '../../abilities/wargear/climbing';
import type { Acting } from '../../actions/action';
import { aimed } from '../../actions/close-combat';
import { harmOfAction } from '../../odds/harm';
import { chanceOf, displayOf } from '../../queries/checks';
import { modelOf } from '../../queries/models';
import { movedTo } from '../../queries/movement/routes';
import { briefChances, harmChances, hurtChance, uncountedFor } from './chances';
import { ghostOf, walkPreview } from './moves';
import { firing } from './shots';

function assault(acting: Acting, answer: Answer, does: string): Preview & Required<Pick<Preview, 'chances'>> {
  const { view, fighter } = acting;
  const target = modelOf(view, answer.target);
  const harm = harmOfAction(acting, answer, target);
  return {
    title: `${fighter.name} ${does} ${target.name}`,
    headline: hurtChance(target, harm),
    chances: harmChances(harm),
    uncounted: uncountedFor(view, [target]),
    hits: [target.id],
  };
}

function swinging(swing: Swing, title: string, radius: number): ActionPreview<Acting> {
  return {
    preview(acting, answer) {
      const { view, fighter } = acting;
      const [end, rings] = [landingOf(acting, answer), [{ centre: fighter.at, radius }]];
      if (!end) return { title, rings };
      const ghosts = [ghostOf(view, movedTo(view, fighter, end.at, answer.facing))];
      return { title, rings, ghosts, paths: [{ points: swing.pathOf(fighter.at, end.at), tone: 'plain' }] };
    },
  };
}

export const ABILITY_PREVIEWS: ActionPreviews<Acting> = {
  headbutt: {
    preview(acting, answer) {
      const { view, fighter } = acting;
      const shown = assault(acting, answer, 'headbutts');
      const lands = { label: 'Hit', chance: headbuttChance(view, modelOf(view, answer.target)) };
      const own = asRisks(briefChances(harmOfAction(acting, answer, fighter), `: ${fighter.name}`));
      return { ...shown, verb: 'Headbutt', detail: 'Nobody strikes back', chances: [lands, ...shown.chances, ...own] };
    },
  },
  hurl: {
    preview(acting, answer) {
      const { view, fighter } = acting;
      const [shown, target] = [assault(acting, answer, 'throws'), modelOf(view, answer.target)];
      const check = resistCheck(view, target);
      return {
        ...shown,
        verb: 'Hurl',
        detail: 'D3", to land Pinned',
        headline: { label: `${target.name} is thrown`, chance: check ? 1 - chanceOf(check) : 1 },
        tests: check ? [displayOf(check)] : [],
        uncounted: ['damage to anyone in the way'],
        paths: [{ points: [target.at, stepFrom(target.at, throwBearing(fighter, target, answer), 3)], tone: 'plain' }],
      };
    },
  },
  order: {
    preview: ({ view, fighter }, { target }) => ({
      title: `${fighter.name} gives ${modelOf(view, target).name} an order`,
      detail: 'It takes two actions now, and keeps any Ready marker',
      verb: 'Give order',
      hits: [modelOf(view, target).id],
    }),
  },
  'take-stimm': {
    preview: ({ fighter }) => ({
      title: `${fighter.name} takes a stimm`,
      detail: 'Free, once in a game. It sheds a Flesh Wound, and has +2 Movement, Strength and Toughness this round',
      verb: 'Take it',
      chances: asRisks([{ label: 'An Injury die in the End phase', chance: 1 / 3 }]),
    }),
  },
  infiltrate: {
    preview({ view, fighter }, answer) {
      const place = hidingPlace(view, fighter, answer);
      return (
        place && {
          title: `${fighter.name} infiltrates`,
          ghosts: [ghostOf(view, movedTo(view, fighter, place.at, answer.facing))],
        }
      );
    },
  },
  overwatch: { preview: (acting, answer) => firing(OVERWATCH_SHOT, 'Shoot').preview?.(acting, aimed(acting, answer)) },
  'run-and-gun': walkPreview(RUN_AND_GUN),
  'hip-shot': firing(HIP_SHOT, 'Shoot'),
  grapnel: swinging(SWINGS.grapnel, 'Grapnel', 12),
  descend: swinging(SWINGS.descend, 'Descend', 3),
};
