import type { MouseEvent, ReactElement } from 'react';
import { promptOf } from '../../display/narration';
import { soloistOf } from '../../engine/seats';
import type { Battle } from '../../store/battle/battle';
import { useBriefing } from '../../store/battle/briefing';
import { useOpponent } from '../../store/battle/computer';
import { lessonOf } from '../../store/battle/lesson';
import { isCurtained } from '../../store/battle/peeking';
import { leaveBattle } from '../../store/battle/starting';
import { useUmpiring } from '../../store/input/umpire';
import { useSavedGames } from '../../store/storage/saved-games';
import { Logo } from '../parts/Logo';
import { usePanelScale } from '../scale';
import { Hint } from './aids/Hint';
import { ViewTools } from './aids/ViewTools';
import { ActionBar } from './decision/ActionBar';
import { ComputerBar } from './decision/ComputerBar';
import { DefenceOdds } from './decision/DefenceOdds';
import { FreeActions } from './decision/FreeActions';
import { PromptBar } from './decision/PromptBar';
import { Strip } from './decision/Strip';
import { useBattleKeys } from './keys';
import {
  Briefing,
  FriendPanel,
  LessonPanel,
  PracticePanel,
  ReplayBar,
  ResultScreen,
  SetUpPanel,
  TakeBackRequest,
  UmpirePanel,
  WaitingBar,
} from './lazy-panels';
import { Announcer } from './log/Announcer';
import { Log } from './log/Log';
import { Rolls } from './log/Rolls';
import { Menu } from './Menu';
import { Curtain } from './secrets/Curtain';
import { ModelCard } from './status/ModelCard';
import { ScoreBar } from './status/ScoreBar';
import { Tallies } from './status/Tallies';

/** A clicked button must not keep the focus, or Space would press it again in place of accepting. */
function keepFocusOff(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('button, summary')) event.preventDefault();
}

export function Hud({ battle }: { battle: Battle }): ReactElement {
  const { rules, decision, computerDecision, view, isPlaying, replayAt, study } = battle;
  const prompt = decision && promptOf(rules, decision);
  const isUmpiring = useUmpiring(({ isOn }) => isOn);
  const open = isCurtained(battle) || isUmpiring ? undefined : decision;
  const { result } = view.state;
  const isSaved = useSavedGames(({ pending }) => pending.length === 0);
  const isPaused = useOpponent((opponent) => opponent.isPaused);
  const computer = useOpponent(({ side }) => (replayAt === undefined ? side : undefined));
  const waitedFor = computerDecision?.choice.side;
  const isDistant = waitedFor !== undefined && !battle.computers[waitedFor];
  // A distant player may take any time, but this screen's own answer is only on its way.
  const isBusy = isPlaying || (isDistant ? waitedFor === soloistOf(battle.computers) : !!waitedFor && !isPaused);
  const isBriefing = useBriefing(({ isOpen }) => isOpen);
  const zoom = usePanelScale();
  useBattleKeys();
  return (
    <main className="hud" style={{ zoom }} onMouseDownCapture={keepFocusOff} aria-busy={isBusy} data-saved={isSaved}>
      {decision && isCurtained(battle) && <Curtain battle={battle} side={decision.choice.side} />}
      {decision && <div className={`frame side-${decision.choice.side} ${prompt?.interrupts ? 'interrupts' : ''}`} />}
      <button type="button" className="home-button" aria-label="Home" title="Home" onClick={leaveBattle}>
        <Logo />
      </button>
      <ScoreBar battle={battle} prompt={prompt ?? (computerDecision && promptOf(rules, computerDecision))} />
      <Menu battle={battle} />
      <div className="column left">
        {battle.remote === 'live' && <FriendPanel battle={battle} />}
        {lessonOf(battle) && <LessonPanel battle={battle} />}
        {study ? <PracticePanel battle={battle} study={study} /> : <Log battle={battle} />}
        <Tallies battle={battle} />
        <ModelCard battle={battle} />
      </div>
      <div className="column right">
        <ViewTools levels={view.setup.battlefield.size[2]} />
        {isBriefing && <Briefing battle={battle} />}
        <Rolls battle={battle} />
        {study?.isSettingUp ? <SetUpPanel battle={battle} /> : isUmpiring && <UmpirePanel battle={battle} />}
        {open && <DefenceOdds decision={open} />}
        {open && <Strip battle={battle} decision={open} />}
      </div>
      <div className="controls">
        {replayAt !== undefined && <ReplayBar battle={battle} at={replayAt} />}
        {open && <Hint />}
        {open && <FreeActions battle={battle} />}
        {isDistant && <WaitingBar battle={battle} />}
        {computer ? (
          <ComputerBar battle={battle} side={computer} />
        ) : (
          <PromptBar battle={battle} prompt={open && prompt} />
        )}
        {open && !open.choice.offers && <ActionBar battle={battle} decision={open} />}
      </div>
      {result && !study && !isPlaying && replayAt === undefined && <ResultScreen battle={battle} result={result} />}
      {battle.takeBackOf && <TakeBackRequest battle={battle} />}
      <Announcer battle={battle} prompt={prompt} />
    </main>
  );
}
