import { SIDES } from '../../../../engine/sides';
import { modifier } from '../../../../kit/modifiers';
import { withModifiers } from '../../queries/combat/dice';
import { isActive, modelOf } from '../../queries/models';
import { sees } from '../../queries/sight/lines';
import { declaredAttempts } from '../../queries/turns/actions';
import { reactionOfTeam, teamOf } from '../../queries/turns/fireteams';
import { membersIn } from '../../queries/turns/intents';
import type { Declaration, Model, View } from '../../state';
import type { Skill } from '../hooks';
import { anchorFor, FORM_FIRETEAM, formAtDeployment, keepTeams } from './forming';

const BONUSES = 'fireteam-bonuses';
/** The members that each bonus takes. */
const [FOR_BURST, FOR_SENSE, FOR_AIM] = [3, 4, 5];
/** For a reaction that would part a trooper from its team, when there is still something to be said for it. */
const OUT_OF_STEP = 0.25;

/** So that the suggested reactions keep a team together, unless a member must look after itself. */
function worthInTeam(view: View, model: Model, { action }: Declaration, worth: number): number | undefined {
  const team = teamOf(view, model);
  if (team.length === 0 || isActive(view, model)) return undefined;
  const seenBy = (viewer: Model): Model[] => membersIn(view).filter((member) => sees(view, viewer, member));
  const seen = team.flatMap((id) => seenBy(modelOf(view, id)));
  const agreed = reactionOfTeam(view, team) ?? (seen.some(({ marker }) => !marker) ? 'shoot' : undefined);
  const isAttacked = declaredAttempts(view).some(({ victims }) => victims?.includes(model.id));
  if (action === agreed || isAttacked || (!agreed && seen.length === 0)) return undefined;
  if (seenBy(model).length === 0) return 0;
  return agreed ? worth * OUT_OF_STEP : undefined;
}

export const FIRETEAM: Skill = {
  id: 'fireteam',
  name: 'Fireteam',
  text: 'Two to five figures of one Combat Group that have this skill may link up, free as deployment ends or later for a Command Token. A member leaves if it acts apart, ends an Order more than 8″ from the Team Leader, or is down, Isolated, a marker or laying Suppressive Fire. The team breaks if its leader is down or Isolated, if only one is left, or in a Retreat.',
  command: FORM_FIRETEAM,
  deploysWith: anchorFor,
  fires: (view, shooter, firing) =>
    teamOf(view, shooter).length >= FOR_BURST && !firing.weapon.uses ? { ...firing, dice: firing.dice + 1 } : firing,
  senses: (view, model) => (teamOf(view, model).length >= FOR_SENSE ? Number.POSITIVE_INFINITY : 0),
  amend(view, attempt, model) {
    const { length } = teamOf(view, model);
    if (length === 0) return attempt;
    const isShot = attempt.kind === 'shot' && ['shoot', 'shoot-at-spot'].includes(attempt.declaration.action);
    const isAimed = isShot || attempt.declaration.action === 'discover';
    return {
      ...attempt,
      test: withModifiers(attempt.test, modifier(BONUSES, isAimed && length >= FOR_AIM && 3)),
      rules: [
        ...(attempt.rules ?? []),
        isShot && length >= FOR_BURST && BONUSES,
        !isActive(view, model) && 'fireteam-reaction',
      ],
    };
  },
  prefers: worthInTeam,
  marks(view, model) {
    const team = teamOf(view, model);
    if (team.length === 0) return [];
    const isLeader = team[0] === model.id;
    const label = `${isLeader ? 'Leads a' : 'In a'} Fireteam of ${team.length}`;
    return [{ rule: BONUSES, label, icon: isLeader ? 'crown' : 'link', tone: 'good' }];
  },
  on: {
    deployed: formAtDeployment,
    *turnBegun(game, side) {
      if (game.state.turn.isRetreating) yield* keepTeams(game, side, () => []);
    },
    *orderEnds(game) {
      for (const side of SIDES) yield* keepTeams(game, side);
    },
  },
};
