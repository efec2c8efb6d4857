import type { ReactElement } from 'react';
import type { Piece } from '../../display/pieces';
import type { Decision } from '../../engine/decision';
import type { Battle } from '../../store/battle/battle';
import { useOpponent } from '../../store/battle/computer';
import { type Selection, useSelection } from '../../store/input/selection';
import { useUmpiring } from '../../store/input/umpire';
import { Copies, type Copy } from '../rendering/Copies';
import { AIM_COLOUR, SIDE_COLOURS, THREAT_COLOUR, WHITE } from '../rendering/colours';
import { ring, visionArc } from './base-marks';

function ringOf({ id, selects, body }: Piece, decision: Decision, selection: Selection): Copy[] {
  const { actor, group, adjusting, pointedOut } = selection;
  const { model, target, offers = [] } = decision.choice;
  if (id === (adjusting ?? pointedOut)) return ring(body, WHITE, 0.8);
  const isInHand = selects === (actor ?? model) || group?.includes(id);
  if (isInHand || offers.some((offer) => offer.model === id)) return selects ? ring(body, AIM_COLOUR, 0.4) : [];
  if (id === target) return ring(body, THREAT_COLOUR, 0.3);
  return actor === undefined && decision.actors.includes(id) ? ring(body, WHITE) : [];
}

/** Round each base: a ring if the model has a part in the decision, and its arc of vision. */
export function Bases({
  battle: { pieces, animation },
  decision,
}: {
  battle: Battle;
  decision?: Decision;
}): ReactElement {
  const selection = useSelection();
  const umpired = useUmpiring(({ subject }) => subject);
  const intending = useOpponent(({ intention }) => intention?.actor);
  const rings = pieces.flatMap((piece) => {
    if (piece.id === intending) return ring(piece.body, AIM_COLOUR, 0.4);
    if (piece.id === umpired) return ring(piece.body, WHITE, 0.8);
    return decision ? ringOf(piece, decision, selection) : [];
  });
  const arcs = pieces.flatMap(({ id, body, arc, side }) => {
    const length = id === selection.actor || id === selection.hover?.pointed.piece?.id ? 6 : 1;
    return arc === undefined || animation?.cue.kind === 'move' ? [] : visionArc(body, arc, length, SIDE_COLOURS[side]);
  });
  return <Copies copies={[...rings, ...arcs]} />;
}
