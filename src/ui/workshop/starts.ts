import { laidOut } from '../../battlefield/editing/layout';
import type { Battlefield } from '../../battlefield/terrain/format';
import type { RuleSet } from '../../engine/rule-set';
import { contentOf, LONGEST_NAMES, relabelled, type Work } from '../../files/works';
import { setupFrom } from '../../kit/set-up/setups';
import { listingOf } from '../../rules/registry';
import { messageOf, notify } from '../../store/notices';
import { withFreeName } from '../../store/storage/saved-works';
import { receive } from '../../store/workshop/workshop';

export function begin(work: Work): void {
  receive(withFreeName(work));
}

export function beginCopy(work: Work): void {
  begin(relabelled(work, { name: `My ${contentOf(work).name}`.slice(0, LONGEST_NAMES[work.kind]) }));
}

export async function beginForce(rules: RuleSet): Promise<void> {
  try {
    const builder = await listingOf(rules.id)?.builder();
    if (builder) begin({ kind: 'force', rules, force: builder.blankForce() });
  } catch (error) {
    notify({ subject: 'workshop', tone: 'bad', text: `The force builder could not be loaded: ${messageOf(error)}` });
  }
}

/** The size, zones and ground of the game's usual table, with nothing on it. */
export function bareTable(rules: RuleSet): Battlefield {
  return { ...laidOut(setupFrom(rules, {}).battlefield, {}), name: 'My table', description: '' };
}
