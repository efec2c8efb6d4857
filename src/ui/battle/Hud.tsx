import { type MouseEvent, type ReactElement, useEffect } from 'react';
import type { Battle } from '../../store/battle';
import { Logo } from '../parts/Logo';
import { ActionBar } from './ActionBar';
import { Hands } from './Hands';
import { useBattleKeys } from './keys';
import { Log } from './Log';
import { Menu } from './Menu';
import { ModelCard } from './ModelCard';
import { PromptBar } from './PromptBar';
import { ResultScreen } from './ResultScreen';
import { Rolls } from './Rolls';
import { ScoreBar } from './ScoreBar';
import { Strip } from './Strip';
import { ViewTools } from './ViewTools';

/** A clicked button must not keep the focus, or Space would press it again in place of accepting. */
function keepFocusOff(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('button')) event.preventDefault();
}

/** A game lives only in this tab, so leaving in the middle of one asks first. */
function useLeaveWarning(isUnderWay: boolean): void {
  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    if (isUnderWay) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isUnderWay]);
}

export function Hud({ battle }: { battle: Battle }): ReactElement {
  const { rules, decision, view, isPlaying } = battle;
  const prompt = decision && rules.prompt(view, decision.choice);
  const { result } = view.state;
  useBattleKeys();
  useLeaveWarning(!result);
  return (
    <main className="hud" onMouseDownCapture={keepFocusOff} aria-busy={isPlaying}>
      {decision && <div className={`frame side-${decision.choice.side} ${prompt?.interrupts ? 'interrupts' : ''}`} />}
      <Logo />
      <ScoreBar battle={battle} prompt={prompt} />
      <Menu battle={battle} />
      <div className="column left">
        <Log log={battle.log} />
        <Hands battle={battle} />
        <ModelCard battle={battle} />
      </div>
      <div className="column right">
        <ViewTools levels={view.setup.battlefield.size[2]} />
        <Rolls log={battle.log} />
        {decision && <Strip battle={battle} decision={decision} />}
      </div>
      <div className="controls">
        <PromptBar battle={battle} prompt={prompt} />
        {decision && !decision.choice.offers && <ActionBar decision={decision} />}
      </div>
      {result && !isPlaying && <ResultScreen battle={battle} result={result} />}
    </main>
  );
}
