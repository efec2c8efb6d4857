import type { ReactElement } from 'react';
import type { Prompt } from '../../../display/previews';
import { isOpen } from '../../../engine/choices';
import type { Decision } from '../../../engine/decision';
import type { Battle } from '../../../store/battle/battle';
import { useIsCovered } from '../../../store/battle/peeking';
import { skipAnimation } from '../../../store/battle/playback';
import { useRuler } from '../../../store/input/ruler';
import { pressOffer, useSelection } from '../../../store/input/selection';
import { useTouch } from '../../../store/input/touch';
import { useRulebook } from '../../parts/rules';
import { LineText, SideIcon } from '../../parts/sides';
import { Tip } from '../../parts/Tip';
import { touchGuidance } from '../../touch/guidance';
import { TouchTools } from '../../touch/TouchTools';
import { usePointerWords } from '../../touch/wording';
import { HintButton } from '../aids/Hint';
import { PeekButton } from '../secrets/PeekButton';
import { buttonsOf } from './buttons';
import { guidanceFor } from './guidance';
import { RealDice } from './RealDice';
import { StandingAnswerPicker } from './StandingAnswerPicker';

function Answers({ decision }: { decision: Decision }): ReactElement {
  const ruleNamed = useRulebook();
  // Space then confirms the strip.
  const hasDraft = useSelection(({ draft }) => draft !== undefined);
  const isCovered = useIsCovered();
  return (
    <div className="answers">
      {buttonsOf(decision, {}).map(({ offer, answer, key }) => {
        const isSuggested = !hasDraft && decision.choice.suggested?.offer === offer.id;
        return (
          <Tip key={offer.id} note={offer.refusal ?? ruleNamed(offer.id)?.text}>
            <button
              type="button"
              className={isSuggested ? 'primary' : 'secondary'}
              aria-disabled={!isOpen(offer)}
              onClick={() => pressOffer({ offer, answer })}
            >
              {offer.label}
              {offer.note && <small>{offer.note}</small>}
              <kbd>{isSuggested ? 'Space' : key}</kbd>
            </button>
          </Tip>
        );
      })}
      {isCovered && (decision.choice.guarded || decision.choice.odds) && <PeekButton className="secondary" />}
    </div>
  );
}

interface PromptProps {
  battle: Battle;
  prompt?: Prompt;
}

function Question({ battle, prompt }: PromptProps): ReactElement | null {
  const { decision, rules, view, isPlaying } = battle;
  const { isTouch, adding } = useTouch();
  const worded = usePointerWords();
  const advice = useSelection(
    (selection) => (isTouch && touchGuidance(battle, selection, adding)) || guidanceFor(battle, selection),
  );
  const { isOut } = useRuler();
  if (isPlaying) {
    return (
      <button type="button" className="secondary skip" onClick={skipAnimation}>
        Skip <kbd>Space</kbd>
      </button>
    );
  }
  if (!decision || !prompt) return null;
  const { side, topic, offers, dice } = decision.choice;
  const guidance = isOut ? 'Ruler: click two points or models. Esc puts it away.' : advice;
  const standingQuestion = rules.standingQuestions.find((each) => each.topic === topic);
  return (
    <section
      className={`prompt side-${dice ? 'none' : side} ${prompt.interrupts ? 'interrupts' : ''} ${offers ? 'panel question' : ''}`}
      aria-label="Decision"
    >
      <p>
        {dice ? (
          <b className="decider">{prompt.heading}</b>
        ) : (
          <b className="decider">
            <SideIcon side={side} /> {view.setup.players[side].name}
            {(offers || prompt.interrupts) && ` · ${prompt.heading}`}
          </b>
        )}
        <span>{guidance ? worded(guidance) : <LineText line={prompt.question} />}</span>
        <HintButton battle={battle} />
      </p>
      {dice && <RealDice decision={decision} dice={dice} />}
      {offers && <Answers decision={decision} />}
      {standingQuestion && (
        <div className="standing">
          <span>
            From now on: <b>{standingQuestion.label}?</b>
          </span>
          <StandingAnswerPicker standingQuestion={standingQuestion} side={side} />
        </div>
      )}
    </section>
  );
}

/** Whose decision it is, and what is being asked. */
export function PromptBar({ battle, prompt }: PromptProps): ReactElement {
  const { isTouch } = useTouch();
  return (
    <>
      {isTouch && <TouchTools decision={prompt && battle.decision} />}
      <Question battle={battle} prompt={prompt} />
    </>
  );
}
