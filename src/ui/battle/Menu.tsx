import { CircleHelp, Flag, ListChecks, Share2 } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactElement } from 'react';
import { SIDES } from '../../engine/sides';
import { concede } from '../../store/answering';
import type { Battle } from '../../store/battle';
import { Modal } from '../parts/Modal';
import { SideIcon } from '../parts/sides';
import { Share } from './Share';
import { StandingPicker } from './StandingPicker';

const CONTROLS = [
  ['Click a model', 'Select it, or read its card'],
  ['Click a painted spot', 'Move there (Shift-click to choose the route)'],
  ['Click an enemy', 'Open the attack strip'],
  ['Space or Enter', 'Roll, accept the preselected answer, or skip an animation'],
  ['1 to 0', 'The numbered action'],
  ['E, P, N', 'End the activation; pass or decline; next model'],
  ['Esc or right-click', 'Go back'],
  ['Ctrl+Z, Ctrl+Shift+Z', 'Undo, redo'],
  ['Click a line of the log', 'Replay from there; comma and full stop step through it'],
  ['Drag', 'Orbit'],
  ['Shift-drag, right-drag or arrows', 'Pan'],
  ['Scroll or pinch', 'Zoom to the cursor'],
  ['T, R, F', 'Top-down view; turn the table; fit it to the window'],
  ['[ and ], or Page Down and Up', 'Cut away a level, or put it back'],
] as const;

function StandingAnswers({ battle: { rules, view, status } }: { battle: Battle }): ReactElement {
  return (
    <table className="standings">
      <thead>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side}>
              <SideIcon side={side} /> {view.setup.players[side].name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rules.habits.map((habit) => (
          <tr key={habit.topic}>
            <th>{habit.label}</th>
            {SIDES.map((side) => (
              <td key={side} className={`side-${side}`}>
                <StandingPicker habit={habit} side={side} round={status.round} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function opener(label: string, icon: ReactElement): ReactElement {
  return (
    <button type="button" className="tool" aria-label={label} title={label}>
      {icon}
    </button>
  );
}

export function Menu({ battle }: { battle: Battle }): ReactElement {
  return (
    <nav className="menu" aria-label="Game">
      <Modal title="Share" opener={opener('Share', <Share2 size={18} />)}>
        <Share game={battle.game} />
      </Modal>
      <Modal title="Controls" opener={opener('Controls', <CircleHelp size={18} />)}>
        <dl className="controls-list">
          {CONTROLS.map(([input, effect]) => (
            <div key={input}>
              <dt>{input}</dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </Modal>
      <Modal title="Standing answers" opener={opener('Standing answers', <ListChecks size={18} />)}>
        <StandingAnswers battle={battle} />
      </Modal>
      {!battle.game.state.result && battle.replayAt === undefined && (
        <Modal title="Concede" opener={opener('Concede', <Flag size={18} />)}>
          <p className="note">The battle ends at once, and the other side wins.</p>
          <div className="answers">
            {SIDES.map((side) => (
              <Dialog.Close key={side} className="secondary" onClick={() => concede(side)}>
                <SideIcon side={side} /> Concede as {battle.view.setup.players[side].name}
              </Dialog.Close>
            ))}
          </div>
        </Modal>
      )}
    </nav>
  );
}
