// What follows an answer. The host's updates reach the playback, which writes the battle's store, and all else
// on the screen follows that store from here, in this order.
import type { Game } from '../../engine/game';
import type { RuleSet } from '../../engine/rule-set';
import { Host, type HostOptions } from '../../host/host';
import type { StandingAnswers } from '../../host/standing-answers';
import { startFollowing } from '../camera/following';
import { useDialog } from '../dialogs';
import { cameraFollowsBattle, resetCamera } from '../input/camera';
import { dropCursor } from '../input/cursor';
import { putRulerAway } from '../input/ruler';
import { useSelection } from '../input/selection';
import { selectionFollower } from '../input/selection-follower';
import { leaveEyes, useSighting } from '../input/sighting';
import { useTouch } from '../input/touch';
import { stopUmpiring, takeUp, useUmpiring } from '../input/umpire';
import { dismiss } from '../notices';
import { useSettings } from '../settings';
import { AdviserWorker } from './advice';
import { send } from './answering';
import { autosave } from './autosave';
import { type Battle, hasJustCovered, useBattle } from './battle';
import { calloutsFollowBattle, dropCallouts } from './callouts';
import { ComputerPlayer, useOpponent } from './computer';
import { reportFault } from './faults';
import { dropHint } from './hints';
import { useLessonRefusal } from './lesson';
import { Playback, tableOf } from './playback';
import { ReplayTimer, useReplay } from './replay';
import { replaceSession, type TableHost } from './session';

export type HostMaker = (game: Game, options: HostOptions) => Host;

const plainHost: HostMaker = (game, options) => new Host(game, options);

/** Hands a game to a new host, and seats this screen at it. */
export function openBattle(game: Game, standingAnswers?: StandingAnswers, hostOf = plainHost): void {
  sitAt(game.rules, hostOf(game, { standingAnswers, onChange: autosave, onFault: reportFault }));
}

export function sitAt(rules: RuleSet, host: TableHost): void {
  // If this game cannot be drawn, the error leaves the one on show as it is.
  tableOf(rules, host.viewFor('screen').view);
  const playback = new Playback(rules);
  const adviser = new AdviserWorker();
  const computer = new ComputerPlayer(host, adviser);
  const replay = new ReplayTimer();
  const followSelection = selectionFollower();

  const followBattle = (battle: Battle, before: Battle | undefined): void => {
    if (battle.decision !== before?.decision) {
      dismiss('covered');
      dropHint();
      dropCursor();
      followSelection(battle, before);
      leaveEyes();
      useTouch.setState({ adding: undefined });
    }
    // Their ends and their subject may be what the peek showed.
    if (hasJustCovered(battle, before)) {
      putRulerAway();
      takeUp(undefined);
    }
    if (battle.isOver) stopUmpiring();
    computer.follow(battle);
    calloutsFollowBattle(battle, before);
    cameraFollowsBattle(battle, before);
    replay.schedule();
  };

  closeBattle();
  const subscriptions = [
    useBattle.subscribe(({ battle }, before) => battle && followBattle(battle, before.battle)),
    useSelection.subscribe(({ actor, draft }, before) => {
      if (before.draft && !draft) {
        send({ type: 'seal', picks: undefined });
        dismiss('covered');
      }
      if (actor === before.actor) return;
      dismiss('covered');
      dropCursor();
    }),
    ...startFollowing(),
    useReplay.subscribe(() => replay.schedule()),
    // Whatever holds the computer up, or lets it go on.
    ...[useOpponent, useUmpiring, useDialog, useSettings].map((store) => store.subscribe(() => computer.carryOn())),
  ];
  const close = (): void => {
    for (const unsubscribe of subscriptions) unsubscribe();
    for (const part of [playback, computer, replay, adviser]) part.stop();
  };
  replaceSession({ host, playback, computer, adviser, close });
  host.join('screen', (update) => playback.receive(update));
}

/** Nothing that was in hand lasts into the next battle. */
export function closeBattle(): void {
  replaceSession(undefined);
  useBattle.setState({ battle: undefined });
  useSelection.setState({}, true);
  useSighting.setState({}, true);
  useLessonRefusal.setState({}, true);
  useOpponent.setState({ isPaused: false }, true);
  useReplay.setState({ isRunning: false });
  dismiss('covered');
  dropHint();
  dropCursor();
  dropCallouts();
  putRulerAway();
  stopUmpiring();
  resetCamera();
}
