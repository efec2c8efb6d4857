import { floorCentre } from '../../../battlefield/geometry/grid';
import type { Answer, Choice } from '../../../engine/choices';
import type { Outlook, Strategy } from '../../../kit/strategy';
import { withGains } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { actingIn } from '../actions/offers';
import { modelOf } from '../queries/models';
import type { Gait } from '../queries/routes';
import { SMOKE, smokeId } from '../queries/sight';
import { isKeepingCards } from '../referee';
import type { RangedAttack, State, View } from '../state';
import type { Force } from '../state/force';
import { attackHarms, extrasOf, shotIdeas, shotOutlook } from './attacks';
import { type Soldier, soldiersOf } from './fighters';
import { goalsOf, inchesTo, temperOf } from './goals';
import { menaceOf } from './menace';
import { moveGlance, moveIdeas, moveOutlook } from './moves';
import { keeping, questionOutlook } from './questions';
import { afterShot, supportOutlook } from './support';

const GAITS: Partial<Record<string, Gait>> = {
  move: 'move',
  dash: 'move',
  sprint: 'sprint',
  climb: 'climb',
  'break-away': 'break-away',
};
const SHOTS: readonly RangedAttack[] = ['shoot', 'blaze-away', 'throw-grenade', 'indirect'];
/** Its ideas settle the other rows. */
const WEIGHED_ROWS = ['card', 'ammo', 'ap-ammo', 'patient'];

function shotIn({ offer }: Answer): RangedAttack | undefined {
  return SHOTS.find((kind) => kind === offer);
}

function fightOutlook(acting: Acting, answer: Answer): Outlook {
  const { view, model } = acting;
  const clash = { attacker: model, defender: modelOf(view, answer.target), charges: false, answer };
  return { harms: attackHarms(view, clash), gains: extrasOf(acting, answer) };
}

function outlook(view: View, choice: Choice, answer: Answer): Outlook | undefined {
  if (answer.actor === undefined) return questionOutlook(view, choice, answer);
  const acting = actingIn(view, choice, answer.actor);
  const [gait, kind] = [GAITS[answer.offer], shotIn(answer)];
  if (gait) return moveOutlook(acting, gait, answer);
  if (!kind) return answer.offer === 'fight' ? fightOutlook(acting, answer) : supportOutlook(acting, answer);
  const shot = shotOutlook(acting, kind, answer);
  return shot && withGains(shot, ...afterShot(acting, answer));
}

export const strategy: Strategy<Force, State, Soldier> = {
  fighters: soldiersOf,
  goals: goalsOf,
  temper: temperOf,
  menace: (_, attacker, target, line) => menaceOf(attacker, target, line),
  screens: ({ state }) => ({
    obstacles: state.smoke.map((cube) => ({
      id: smokeId(cube),
      body: { shape: SMOKE, at: floorCentre(cube), facing: 0 },
    })),
  }),
  distance: inchesTo,
  // The table's own deployment already spreads a side out and hides its best models.
  actings: ({ choice }) => (choice.topic === 'deploy' ? [] : undefined),
  ideas(decision, bare, usual) {
    const { view, choice } = decision;
    if (isKeepingCards(choice)) return [keeping(view, choice.side, bare)];
    const offer = decision.offerOf(bare);
    if (!offer || bare.actor === undefined) return usual();
    const acting = actingIn(view, choice, bare.actor);
    const kind = shotIn(bare);
    if (kind) return shotIdeas(acting, kind, usual());
    return GAITS[bare.offer] ? moveIdeas(acting, offer, bare) : usual();
  },
  glance: (view, choice, answer) =>
    answer.actor && GAITS[answer.offer]
      ? moveGlance(actingIn(view, choice, answer.actor), answer)
      : outlook(view, choice, answer),
  outlook,
  weighs: ({ id }) => WEIGHED_ROWS.includes(id),
};
