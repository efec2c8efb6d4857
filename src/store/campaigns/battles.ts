// From a campaign to the table, and back with the result.
import { Game } from '../../engine/game';
import type { History } from '../../engine/history';
import type { Setup } from '../../engine/rule-set';
import { forBothSides } from '../../engine/sides';
import { nameFor } from '../../files/games/game-file';
import { openText } from '../../files/open';
import { newSlot, useAutosave } from '../battle/autosave';
import { useBattle } from '../battle/battle';
import { showBriefing } from '../battle/briefing';
import { replayActionAt, replayTo } from '../battle/replay';
import { reportOf } from '../battle/report';
import { currentSession } from '../battle/session';
import { leaveBattle, startBattle } from '../battle/starting';
import { openStored } from '../imports/opening';
import { messageOf, notify } from '../notices';
import { savedGames } from '../storage/saved-games';
import { afterInput, change, useCampaign } from './open-campaign';
import { showCampaign } from './places';

const COUNTED = 'This battle’s result was in the campaign already, and it counts only once.';
const CALLED_OFF = 'This battle was called off, so its result does not count.';

/** Goes on with the battle's game, or else starts it. Its dice are the same each time. */
export async function fightOnTable(id: string, battle: string): Promise<void> {
  await savedGames.sync();
  let resumed: string | undefined;
  let begun: Parameters<typeof startBattle> | undefined;
  const linked = await change(id, ({ campaign, entry }) => {
    const fixture = campaign.file.fixtures.find((each) => each.id === battle);
    const setup = campaign.setupOf(battle);
    if (!fixture || !setup) return 'That battle is no longer waiting to be fought.';
    resumed = fixture.game && savedGames.find(fixture.game)?.id;
    if (resumed) return undefined;
    const game = Game.begin(campaign.rules, setup, campaign.seedOf(battle));
    const isComputer = (force: string): boolean => campaign.file.forces.some((it) => it.id === force && it.isComputer);
    game.computers = forBothSides((side) => (isComputer(fixture.forces[side]) ? entry.level : undefined));
    const slot = newSlot(nameFor(setup));
    begun = [game, slot];
    const outcome = campaign.give({ kind: 'link', battle, game: slot.id });
    return outcome.refusal ?? { campaign: outcome.campaign };
  });
  if (resumed) await openStored(resumed);
  if (!linked || !begun) return;
  startBattle(...begun);
  showBriefing();
}

/** Gives what a player should be told, if the result has not been taken now. */
export async function takeResult(id: string, history: History, game?: string): Promise<string | undefined> {
  const battle = history.setup.campaign?.battle ?? '';
  let note: string | undefined;
  await change(id, (open) => {
    const { campaign } = open;
    if (campaign.battles.some((each) => each.id === battle)) note = COUNTED;
    else if (!campaign.file.fixtures.some((each) => each.id === battle)) note = CALLED_OFF;
    else if (campaign.question) note = 'Finish this first. The battle’s result is kept, and can be taken afterwards.';
    if (note) return undefined;
    const made = afterInput(open, { kind: 'report', battle, game, report: campaign.reportOf(history) });
    if (typeof made === 'string') note = made;
    return made;
  });
  return note;
}

export async function bringResultBack({ id }: NonNullable<Setup['campaign']>): Promise<void> {
  const history = currentSession()?.host.history();
  if (!history) return;
  const game = useAutosave.getState().slot?.id;
  const text = await takeResult(id, history, game);
  if (useCampaign.getState().open?.entry.id !== id || !useBattle.getState().battle) return;
  leaveBattle();
  showCampaign({ id, rules: history.setup.rules });
  if (text) notify({ subject: 'campaign', tone: 'plain', text });
}

/** For a game that was finished and then left by another door. */
export async function takeStoredResult(id: string, game: string): Promise<void> {
  try {
    const opened = await openText((await savedGames.load(game))?.text ?? '');
    if (opened.kind !== 'game') throw new Error('It is not a game.');
    const text = await takeResult(id, opened.game.history(), game);
    if (text) notify({ subject: 'campaign', tone: 'plain', text });
  } catch (error) {
    notify({ subject: 'campaign', tone: 'bad', text: `The result could not be read. ${messageOf(error)}` });
  }
}

/** Opens a battle's replay: at the fall of the model with this name, if there was one, or else at the start. */
export async function watchReplay(game: string, fallOf?: string): Promise<void> {
  await openStored(game);
  const { battle } = useBattle.getState();
  if (!battle || useAutosave.getState().slot?.id !== game) return;
  const models = Object.values(reportOf(battle)).flatMap((side) => side.models);
  const fall = models.find(({ name, lost }) => lost && name === fallOf)?.lost;
  if (fall) replayActionAt(fall.line);
  else replayTo(0);
}
