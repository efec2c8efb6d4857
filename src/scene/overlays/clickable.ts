// What a click on the table could pick. None of it depends on the pointer, so none is worked out again for a hover.
import { useMemo } from 'react';
import { pointDistance } from '../../battlefield/geometry/distance';
import { CUBE } from '../../battlefield/geometry/grid';
import type { Piece, Token } from '../../display/pieces';
import { isOpen } from '../../engine/choices';
import { type Decision, targetOf } from '../../engine/decision';
import type { Battle } from '../../store/battle/battle';
import { actionOf, Pointer, type PossibleAction } from '../../store/input/pointing';
import { useSelection } from '../../store/input/selection';
import { isSolidScenery } from '../input/picking';

/** The floors: those of the answer on the strip, or else of whatever is in hand. */
export function useFloorActions(decision: Decision | undefined): PossibleAction[] {
  const { actor, group, armed, via, draft } = useSelection();
  const drafted = draft?.answer;
  return useMemo(() => {
    // Beyond a waypoint less is in reach than would be painted.
    if (!decision || via) return [];
    const onStrip = actionOf(decision, drafted);
    if (onStrip) return drafted?.target && onStrip.offer.picks === 'point' && !armed ? [] : [onStrip];
    return new Pointer(decision, [], { actor, group, armed }).actionsOn('floor');
  }, [decision, actor, group, armed, via, drafted]);
}

export interface Targets {
  models: Piece[];
  /** Those within arm's length, or every door in sight would count, since it can be shot at. */
  fixtures: Token[];
  /** Walls let the pointer through to the floor, unless they are being aimed at. */
  catchPointer: Token[];
}

export function useTargets({ pieces, tokens }: Battle, decision: Decision | undefined): Targets {
  const { actor, group, armed, via, draft } = useSelection();
  return useMemo(() => {
    const actions = decision
      ? new Pointer(decision, pieces, { actor, group, armed, via, draft }).actionsOn('model')
      : [];
    const isTarget = ({ id, cube }: Piece | Token): boolean =>
      actions.some(({ offer }) => {
        const target = isOpen(offer) && targetOf(offer, { target: id, cube });
        return target && isOpen(target);
      });
    const mayBeFriend = armed && actions[0]?.offer.picks === 'model';
    const at = pieces.find(({ id }) => id === actor)?.body.at;
    const isAtHand = (token: Token): boolean =>
      armed !== undefined || (at !== undefined && pointDistance(at, token.at) < CUBE);
    return {
      models: pieces.filter(
        (piece) =>
          (mayBeFriend || piece.side !== decision?.choice.side) && piece.selects === piece.id && isTarget(piece),
      ),
      fixtures: tokens.filter((token) => token.shape && !isSolidScenery(token) && isAtHand(token) && isTarget(token)),
      catchPointer: tokens.filter((token) => !isSolidScenery(token) || (armed && isTarget(token))),
    };
  }, [decision, pieces, tokens, actor, group, armed, via, draft]);
}
