import { Ban, Ellipsis, UsersRound } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { firstRuleIn } from '../../../display/mentions';
import { isOpen, type Section } from '../../../engine/choices';
import type { Decision } from '../../../engine/decision';
import { Icon } from '../../../scene/Icon';
import type { Battle } from '../../../store/battle/battle';
import { stepOf } from '../../../store/battle/lesson';
import { openDialog } from '../../../store/dialogs';
import { pressOffer, selectNextModel, useSelection } from '../../../store/input/selection';
import { useRules } from '../../parts/rules';
import { Tip } from '../../parts/Tip';
import { OtherActions } from '../lazy-panels';
import { buttonsOf, type OfferButton } from './buttons';
import { closeOtherActions, toggleOtherActions, useOtherActions } from './other-actions';

interface ActionProps {
  button: OfferButton;
  /** Space takes it. */
  isSuggested: boolean;
  /** The lesson asks for it. */
  isTaught: boolean;
}

function Action({ button, isSuggested, isTaught }: ActionProps): ReactElement {
  const { offer, key, section } = button;
  const isOn = useSelection(({ armed, draft }) => (draft?.answer ?? armed)?.offer === offer.id);
  const rulebook = useRules()?.rulebook ?? [];
  const rule = rulebook.find(({ id }) => id === offer.id);
  const zone =
    offer.direct?.includes('floor') &&
    offer.targets?.findLast((target) => isOpen(target) && target.zone !== 'melee' && target.zone !== 'danger')?.zone;
  const note = offer.refusal ? (
    <>
      <Ban size={14} aria-hidden /> {offer.refusal}
    </>
  ) : (
    rule?.text
  );
  return (
    <Tip note={note}>
      <button
        type="button"
        className={`action ${section} ${isSuggested ? 'suggested' : ''} ${isTaught ? 'taught' : ''} ${zone ? `zone-${zone}` : ''}`}
        aria-label={offer.label}
        aria-pressed={isOn}
        aria-disabled={!isOpen(offer)}
        onClick={({ detail: clicks }) => {
          // A second press confirms the strip, whose warnings a double click would leave unread.
          if (clicks > 1 && useSelection.getState().draft) return;
          if (isOpen(offer)) pressOffer(button);
          else openDialog('rulebook', firstRuleIn(offer.refusal, rulebook) ?? offer.id);
        }}
      >
        {(key || isSuggested) && <kbd>{isSuggested ? 'Space' : key}</kbd>}
        <Icon name={offer.icon ?? ''} size={21} />
        <b>{offer.label}</b>
        <small>{offer.note}</small>
      </button>
    </Tip>
  );
}

function OtherButton({ buttons }: { buttons: readonly OfferButton[] }): ReactElement {
  const isOpen = useOtherActions((menu) => menu.isOpen);
  return (
    <div className="other">
      <button
        type="button"
        id="other-actions-button"
        className="action"
        aria-label="Other actions"
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={toggleOtherActions}
      >
        <kbd>A</kbd>
        <Ellipsis size={21} aria-hidden />
        <b>Other</b>
        <small>actions</small>
      </button>
      {isOpen && <OtherActions buttons={buttons} />}
    </div>
  );
}

export function ActionBar({ battle, decision }: { battle: Battle; decision: Decision }): ReactElement | null {
  const taught = stepOf(battle)?.answer.offer;
  const actor = useSelection((selection) => selection.actor);
  const group = useSelection((selection) => selection.group);
  const drafted = useSelection((selection) => selection.draft?.answer.offer);
  const armed = useSelection((selection) => selection.armed?.offer);
  const suggested = decision.choice.suggested?.offer;
  // A rare action comes out of the menu while it is in hand or asked for.
  const buttons = buttonsOf(decision, { actor, group }).map(
    (button): OfferButton =>
      button.section === 'rare' && [taught, drafted, armed, suggested].includes(button.offer.id)
        ? { ...button, section: 'situational' }
        : button,
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: the menu is one model's, at one moment.
  useEffect(closeOtherActions, [decision, actor]);
  // The strip has the only button there is.
  if (decision.actors.length === 0 && buttons.length === 1 && buttons[0]?.offer.id === drafted) return null;
  const within = (section: Section): OfferButton[] => buttons.filter((button) => button.section === section);
  const actions = (section: Section): ReactElement[] =>
    within(section).map((button) => (
      <Action
        key={`${button.answer.actor} ${button.offer.id}`}
        button={button}
        isSuggested={!drafted && [suggested, taught ?? button.offer.id].every((id) => id === button.offer.id)}
        isTaught={taught === button.offer.id}
      />
    ));
  return (
    <nav className="action-bar" aria-label="Actions">
      <div className="extras">
        {actions('situational')}
        {actions('card')}
      </div>
      <div className="main-actions">
        {actions('main')}
        {within('rare').length > 0 && <OtherButton buttons={within('rare')} />}
      </div>
      <div className="turn-controls" data-covers>
        {actions('turn')}
        {decision.actors.length > 1 && (
          <button type="button" className="action turn" aria-label="Next model" onClick={selectNextModel}>
            <kbd>N</kbd>
            <UsersRound size={21} aria-hidden />
            <b>Next</b>
            <small>model</small>
          </button>
        )}
      </div>
    </nav>
  );
}
