import type { Preview } from '../../../../display/previews';
import type { Answer } from '../../../../engine/choices';
import type { SideId } from '../../../../engine/sides';
import { teamPicked } from '../../abilities/fireteam/forming';
import { modelOf } from '../../queries/models';
import { leaversOf, storedTeams, teamAfterOrder } from '../../queries/turns/fireteams';
import type { View } from '../../state';

const BONUSES = ['one Order moves them all', 'one more die to shoot', 'Sixth Sense L2', '+3 to shoot and Discover'];

/** What the Order, as it stands, does to a side's Fireteams. */
export function partingWarnings(view: View, side: SideId): string[] {
  if (storedTeams(view, side).some((team) => teamAfterOrder(view, team).length === 0))
    return ['The Fireteam breaks up'];
  return leaversOf(view, side).map(({ name }) => `${name} leaves its Fireteam`);
}

export function formingPreview(view: View, answer: Answer): Preview {
  const team = teamPicked(view, modelOf(view, answer.actor), answer);
  return {
    title: `Fireteam of ${team.length}`,
    verb: 'Form it',
    detail: ['For a Command Token', ...BONUSES.slice(0, team.length - 1)].join(' · '),
    rings: team.map(({ at }) => ({ centre: at, radius: 1 })),
  };
}
