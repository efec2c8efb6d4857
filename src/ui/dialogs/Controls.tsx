import type { ReactElement } from 'react';
import { useIsTouch } from '../../store/input/touch';

type Lists = Record<string, [input: string, effect: string][]>;

const BY_TOUCH: Lists = {
  Playing: [
    ['Tap a model', 'Select it, or read its card'],
    ['Tap the floor or an enemy', 'Preview the move or attack'],
    ['Tap there again', 'Confirm it'],
    ['Hold on a spot, then drag', 'Move there, facing your finger'],
    ['Waypoints, Group', 'Taps add to the route, or the group'],
  ],
  Looking: [
    ['Hold anything', 'Read about it, and change nothing'],
    ['Drag', 'Pan'],
    ['Pinch', 'Zoom'],
    ['Two fingers, drag or twist', 'Orbit'],
    ['Tap a card, the log, the portraits', 'Enlarge what is in it'],
  ],
};

const CONTROLS: Lists = {
  Mouse: [
    ['Click a model', 'Select it, or read its card'],
    ['Click a painted spot', 'Move there'],
    ['Click an enemy or a door', 'Attack or use it'],
    ['Shift-click', 'Lay a waypoint, or add a model to a group'],
    ['Hold on a spot, then drag', 'Move there, facing the pointer'],
    ['Right-click, Ctrl+click', 'Go back'],
    ['Click a rule’s name', 'Read it in the rulebook'],
    ['Click a line of the log', 'Replay from there'],
    ['Drag, right-drag, scroll', 'Orbit, pan, zoom'],
  ],
  Playing: [
    ['Space or Enter', 'Confirm, click at the cursor, or skip'],
    ['Esc', 'Go back'],
    ['N', 'Next model'],
    ['X, Z', 'Next or previous target'],
    ['I, J, K, L; U, O', 'Move the cursor; down or up a level'],
    ['1 to 0; A', 'An action; the other actions'],
    ['E; P', 'End; pass or decline'],
    ['Q, W', 'Turn at the end of a move'],
    ['Tab', 'The next button or option'],
    ['Ctrl+Z, Ctrl+Shift+Z', 'Undo, redo'],
  ],
  Looking: [
    ['Arrows, Shift+arrows', 'Pan, orbit'],
    ['T, R, F', 'Top-down; turn the table; show all of it'],
    ['G', 'Have the camera follow the action, or hold it still'],
    ['[ and ]', 'Cut away a level, or put it back'],
    ['V', 'Look through the model’s eyes'],
    ['S', 'Shade what it cannot see'],
  ],
  Help: [
    ['B', 'The rulebook, at the rule in question'],
    ['D', 'The briefing, and what each side would score now'],
    ['H', 'A hint from the computer'],
    ['Space, P', 'In the computer’s turn: hurry it, pause it'],
    ['M', 'The ruler'],
    ['C, held', 'Peek at your secrets'],
    ['Comma, full stop', 'Step through the replay'],
    ['?', 'This list'],
  ],
};

export function Controls(): ReactElement {
  return (
    <div className="controls-lists">
      {Object.entries(useIsTouch() ? BY_TOUCH : CONTROLS).map(([title, lines]) => (
        <section key={title}>
          <h3 className="eyebrow">{title}</h3>
          <dl className="controls-list">
            {lines.map(([input, effect]) => (
              <div key={input}>
                <dt>{input}</dt>
                <dd>{effect}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
