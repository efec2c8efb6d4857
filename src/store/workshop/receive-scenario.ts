// A scenario that comes from a link, a file or the practice board. Fetched when one does.
import type { RuleSet, View } from '../../engine/rule-set';
import { faultsInDraft } from '../../files/read-scenario';
import { contentOf, type ScenarioWork, type Work } from '../../files/works';
import { LONGEST_SCENARIO_NAME } from '../../kit/scenarios/limits';
import { scenarioFromPosition } from '../../kit/scenarios/starts';
import { useBattle } from '../battle/battle';
import { leaveBattle } from '../battle/starting';
import { propose } from '../lobby/custom-battle';
import { useLobby } from '../lobby/lobby';
import { notify } from '../notices';
import { addWork, withFreeName } from '../storage/saved-works';
import { openWorkshop } from './workshop';

/** The battle on the table stays until the player takes up the offer. */
function offer(work: Work, label: string, open: () => void): void {
  const run = (): void => {
    leaveBattle();
    open();
  };
  const text = `"${contentOf(work).name}" is now in your workshop.`;
  notify({ subject: 'opening', tone: 'plain', text, action: { label, run } });
}

/** Keeps a copy and sets it up in Custom battle. One that is unfinished, or is brought to the workshop, goes to the editor. */
export async function receiveScenario(work: ScenarioWork): Promise<void> {
  const added = addWork(work);
  const [fault] = faultsInDraft(work.rules, work.scenario);
  if (useBattle.getState().battle) {
    if (fault) offer(work, 'Open in the editor', () => openWorkshop(added));
    else offer(work, 'Play it', () => propose(added));
  } else if (fault || useLobby.getState().screen === 'workshop') openWorkshop(added);
  else await propose(added);
  if (fault) notify({ subject: 'scenario', tone: 'bad', text: `This scenario cannot be played yet. ${fault}` });
}

/** Stores a position as a scenario that starts from it. */
export function savePosition(rules: RuleSet, position: View): void {
  const name = `Position: ${position.setup.scenario.name.replace(/^Position: /, '')}`
    .slice(0, LONGEST_SCENARIO_NAME)
    .trim();
  const scenario = scenarioFromPosition(position, { id: 'position', name });
  const added = addWork(withFreeName({ kind: 'scenario', rules, scenario }));
  offer(added, 'Open in the editor', () => openWorkshop(added));
}
