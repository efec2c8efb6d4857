import type { MouseEvent, ReactElement } from 'react';
import { promptOf } from '../../display/narration';
import type { Battle } from '../../store/battle/battle';
import { useOpponent } from '../../store/battle/computer';
import { isCurtained } from '../../store/battle/peeking';
import { leaveBattle } from '../../store/battle/starting';
import { useUmpiring } from '../../store/input/umpire';
import { useSavedGames } from '../../store/storage/saved-games';
import { Logo } from '../parts/Logo';
import { usePanelScale } from '../scale';
import { ActionBar } from './ActionBar';
import { Announcer } from './Announcer';
import { ComputerBar } from './ComputerBar';
import { Curtain } from './Curtain';
import { Hint } from './Hint';
import { Incoming } from './Incoming';
import { useBattleKeys } from './keys';
import { LessonPanel } from './LessonPanel';
import { Log } from './Log';
import { Menu } from './Menu';
import { ModelCard } from './ModelCard';
import { PromptBar } from './PromptBar';
import { ReplayBar } from './ReplayBar';
import { ResultScreen } from './ResultScreen';
import { Rolls } from './Rolls';
import { ScoreBar } from './ScoreBar';
import { Strip } from './Strip';
import { TakeBackRequest } from './TakeBackRequest';
import { Tallies } from './Tallies';
import { UmpirePanel } from './UmpirePanel';
import { ViewTools } from './ViewTools';

/** A clicked button must not keep the focus, or Space would press it again in place of accepting. */
function keepFocusOff(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('button')) event.preventDefault();
}

export function Hud({ battle }: { battle: Battle }): ReactElement {
  const { rules, decision, computerDecision, view, isPlaying, replayAt } = battle;
  const prompt = decision && promptOf(rules, decision);
  const isUmpiring = useUmpiring(({ isOn }) => isOn);
  const open = isCurtained(battle) || isUmpiring ? undefined : decision;
  const { result } = view.state;
  const isSaved = useSavedGames(({ pending }) => pending.length === 0);
  const isPaused = useOpponent((opponent) => opponent.isPaused);
  const computer = useOpponent(({ side }) => (replayAt === undefined ? side : undefined));
  const isBusy = isPlaying || (computerDecision !== undefined && !isPaused);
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
        <LessonPanel battle={battle} />
        <Log battle={battle} />
        <Tallies battle={battle} />
        <ModelCard battle={battle} />
      </div>
      <div className="column right">
        <ViewTools levels={view.setup.battlefield.size[2]} />
        <Rolls battle={battle} />
        {isUmpiring && <UmpirePanel battle={battle} />}
        {open && <Incoming decision={open} />}
        {open && <Strip battle={battle} decision={open} />}
      </div>
      <div className="controls">
        {replayAt !== undefined && <ReplayBar battle={battle} at={replayAt} />}
        {open && <Hint />}
        {computer ? (
          <ComputerBar battle={battle} side={computer} />
        ) : (
          <PromptBar battle={battle} prompt={open && prompt} />
        )}
        {open && !open.choice.offers && <ActionBar battle={battle} decision={open} />}
      </div>
      {result && !isPlaying && replayAt === undefined && <ResultScreen battle={battle} result={result} />}
      <TakeBackRequest battle={battle} />
      <Announcer battle={battle} prompt={prompt} />
    </main>
  );
}
