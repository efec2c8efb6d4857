import { RotateCcw, RotateCw, UsersRound, Waypoints } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Decision } from '../../engine/decision';
import { turnable, turnModel } from '../../store/input/gestures';
import { useRuler } from '../../store/input/ruler';
import { useSelection } from '../../store/input/selection';
import { canLayWaypoints, toggleAdding } from '../../store/input/taps';
import { type Adding, useTouch } from '../../store/input/touch';
import { useUmpiring } from '../../store/input/umpire';

function Adder({ what, children }: { what: Adding; children: [ReactElement, string] }): ReactElement {
  const isOn = useTouch(({ adding }) => adding === what);
  return (
    <button type="button" className="secondary" aria-pressed={isOn} onClick={() => toggleAdding(what)}>
      {children}
    </button>
  );
}

function Turner({ way }: { way: 1 | -1 }): ReactElement {
  const [label, Arrow] = way > 0 ? ['Turn right', RotateCw] : ['Turn left', RotateCcw];
  return (
    <button type="button" className="secondary" aria-label={label} data-repeats onClick={() => turnModel(way)}>
      <Arrow size={18} aria-hidden />
    </button>
  );
}

/** Buttons for what Shift, Q and W do. Each is there only while it can be used. */
export function TouchTools({ decision }: { decision?: Decision }): ReactElement | null {
  const selection = useSelection();
  const isUmpired = useUmpiring(({ subject }) => subject !== undefined);
  const isMeasuring = useRuler(({ isOut }) => isOut);
  const canTurn = isUmpired || (decision && selection.draft && turnable());
  const canGroup = decision?.choice.groups && decision.actors.length > 1 && selection.actor && !selection.draft;
  const canSteer = decision && canLayWaypoints(selection);
  if (isMeasuring || !(canTurn || canGroup || canSteer)) return null;
  return (
    <nav className="touch-tools" aria-label="Moving">
      {canGroup && (
        <Adder what="group">
          <UsersRound size={18} aria-hidden />
          Group
        </Adder>
      )}
      {canSteer && (
        <Adder what="waypoints">
          <Waypoints size={18} aria-hidden />
          Waypoints
        </Adder>
      )}
      {canTurn && <Turner way={-1} />}
      {canTurn && <Turner way={1} />}
    </nav>
  );
}
