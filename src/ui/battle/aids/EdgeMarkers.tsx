import { type MouseEvent, memo, type ReactElement, useMemo } from 'react';
import type { Piece } from '../../../display/pieces';
import { useTargets } from '../../../scene/overlays/clickable';
import { Label } from '../../../scene/overlays/Label';
import { outlineOf } from '../../../scene/pieces/poses';
import { type Battle, useBattle } from '../../../store/battle/battle';
import { lookAt } from '../../../store/input/camera';
import { clickTable } from '../../../store/input/gestures';
import { isMeasuring } from '../../../store/input/ruler';
import { currentPointer, needsStrip, useSelection } from '../../../store/input/selection';
import { useSighting } from '../../../store/input/sighting';
import { isAdding } from '../../../store/input/taps';
import { Portrait } from '../../parts/Portrait';

const ROLES = { enemy: 0, ready: 1, target: 2 };
type Role = keyof typeof ROLES;

/** It stands for a click on the model, except that it commits nothing which the player has not seen. */
function press(piece: Piece, { shiftKey }: MouseEvent): void {
  const decision = useBattle.getState().battle?.decision;
  const { answer } = currentPointer()?.resultOf({ piece }) ?? {};
  const commits = decision && answer && !needsStrip(decision, answer);
  lookAt(piece);
  if (!commits || isMeasuring()) clickTable({ piece }, shiftKey || isAdding({ piece }) ? 'shifted' : 'plain');
}

const EdgeMarker = memo(function EdgeMarker({ piece, part }: { piece: Piece; part: Role }): ReactElement {
  const { miniature, side, body, name, id } = piece;
  const figures = useMemo(() => [{ miniature, side, shape: body.shape }], [miniature, side, body.shape]);
  return (
    <Label
      at={body.at}
      shape={outlineOf(piece).shape}
      className={`edge-marker side-${side} ${part}`}
      urgency={ROLES[part]}
    >
      <button
        type="button"
        tabIndex={-1}
        title={name}
        aria-label={`Out of view: ${name}`}
        data-model={id}
        onMouseDown={(event) => event.preventDefault()}
        onClick={(event) => press(piece, event)}
      >
        <Portrait figures={figures} width={32} height={32} />
      </button>
    </Label>
  );
});

/** At the edge of the view, a marker for each enemy, target and model that could act, if it lies beyond. */
export function EdgeMarkers({ battle }: { battle: Battle }): ReactElement[] {
  const { pieces, decision } = battle;
  const targets = useTargets(battle, decision).models;
  const actor = useSelection((selection) => selection.actor);
  const isEyeView = useSighting(({ eyesOf }) => eyesOf !== undefined);
  if (!decision || isEyeView) return [];
  return pieces.flatMap((piece) => {
    const isOwn = piece.side === decision.choice.side;
    const isReady = piece.id === actor || decision.actors.includes(piece.id);
    const part = targets.includes(piece) ? 'target' : isOwn ? isReady && 'ready' : 'enemy';
    return part && piece.id === piece.selects ? <EdgeMarker key={piece.id} piece={piece} part={part} /> : [];
  });
}
