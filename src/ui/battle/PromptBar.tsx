import type { ReactElement } from 'react';
import type { Decision } from '../../engine/answers';
import { isOpen } from '../../engine/choices';
import type { Prompt } from '../../engine/display';
import { type Battle, skipAnimation } from '../../store/battle';
import { useIsVeiled } from '../../store/peeking';
import { armedOffer } from '../../store/pointing';
import { pressOffer, useSelection } from '../../store/selection';
import { useRulebook } from '../parts/rules';
import { LineText, SideIcon } from '../parts/sides';
import { Tip } from '../parts/Tip';
import { buttonsOf } from './buttons';
import { PeekButton } from './PeekButton';
import { StandingPicker } from './StandingPicker';

const PICKS = { model: 'a model', cube: 'a cube', spot: 'the spot', point: 'the spot' };

function Answers({ decision }: { decision: Decision }): ReactElement {
  const ruleNamed = useRulebook();
  const isVeiled = useIsVeiled();
  return (
    <div className="answers">
      {buttonsOf(decision, { isVeiled }).map(({ offer, key }) => {
        const isSuggested = decision.choice.suggested?.offer === offer.id;
        return (
          <Tip key={offer.id} note={offer.refusal ?? ruleNamed(offer.id)?.text}>
            <button
              type="button"
              className={isSuggested ? 'primary' : 'secondary'}
              aria-disabled={!isOpen(offer)}
              onClick={() => pressOffer(offer, undefined)}
            >
              {offer.label}
              {offer.note && <small>{offer.note}</small>}
              <kbd>{isSuggested ? 'Space' : key}</kbd>
            </button>
          </Tip>
        );
      })}
      {isVeiled && decision.offers().some(({ secret }) => secret) && <PeekButton className="secondary" />}
    </div>
  );
}

/** Whose decision it is, and what is being asked. */
export function PromptBar({ battle, prompt }: { battle: Battle; prompt?: Prompt }): ReactElement | null {
  const { decision, rules, view, status, isPlaying } = battle;
  const armed = useSelection((selection) =>
    decision && !selection.draft ? armedOffer(decision, selection) : undefined,
  );
  const hasDraft = useSelection((selection) => selection.draft !== undefined);
  const actor = useSelection((selection) => selection.actor);
  if (isPlaying) {
    return (
      <button type="button" className="secondary skip" onClick={skipAnimation}>
        Skip <kbd>Space</kbd>
      </button>
    );
  }
  if (!decision || !prompt) return null;
  const { side, topic, offers } = decision.choice;
  const aiming = armed?.picks && `${armed.label}: click ${PICKS[armed.picks]}, or Esc to go back.`;
  const chosen =
    actor &&
    actor !== decision.choice.model &&
    `${rules.card(view, actor).name}: click where it goes or what it attacks.`;
  // A question that opens the strip by itself must still say what it is asking.
  const guidance =
    hasDraft && !decision.choice.suggested
      ? 'Settle the details on the right, then press Space. Esc goes back.'
      : aiming || (!decision.choice.suggested && chosen);
  const habit = rules.habits.find((each) => each.topic === topic);
  return (
    <section
      className={`prompt side-${side} ${prompt.interrupts ? 'interrupts' : ''} ${offers ? 'panel question' : ''}`}
      aria-label="Decision"
    >
      <p>
        <b className="decider">
          <SideIcon side={side} /> {view.setup.players[side].name}
          {(offers || prompt.interrupts) && ` · ${prompt.heading}`}
        </b>
        <span>{guidance || <LineText line={prompt.question} />}</span>
      </p>
      {offers && <Answers decision={decision} />}
      {habit && <StandingPicker habit={habit} side={side} round={status.round} />}
    </section>
  );
}
