import { useThree } from '@react-three/fiber';
import { Flag } from 'lucide-react';
import { type ReactElement, useEffect, useMemo } from 'react';
import { terrainOf } from '../battlefield/terrain';
import { type Decision, targetOf } from '../engine/answers';
import { isOpen, type Offer } from '../engine/choices';
import type { Piece } from '../engine/display';
import type { Battle } from '../store/battle';
import { armedOffer, directOffers, type Grip } from '../store/pointing';
import { useSelection } from '../store/selection';
import { AIM_COLOUR, THREAT_COLOUR } from './colours';
import { Effects } from './Effects';
import { useInspection } from './inspection';
import { HoverHint } from './overlays/HoverHint';
import { Label } from './overlays/Label';
import { ModelMarks } from './overlays/ModelMarks';
import { PreviewMarks } from './overlays/PreviewMarks';
import { Reach } from './overlays/Reach';
import { Ring } from './overlays/Ring';
import { above } from './paths';
import { TableInput } from './TableInput';

function offersOn(on: 'floor' | 'model', decision: Decision | undefined, grip: Grip): Offer[] {
  const armed = decision && armedOffer(decision, grip);
  return armed ? [armed] : decision ? directOffers(decision, grip.actor, on) : [];
}

function canAttack(offers: readonly Offer[], piece: Piece): boolean {
  return offers.some((offer) => {
    const target = isOpen(offer) && targetOf(offer, { target: piece.id, cube: piece.cube });
    return target && isOpen(target);
  });
}

function ringOf(
  piece: Piece,
  decision: Decision,
  actor: string | undefined,
): { colour: string; fill?: number } | undefined {
  const { model, target, offers = [] } = decision.choice;
  if (piece.selects === (actor ?? model) || offers.some((offer) => offer.model === piece.id))
    return piece.selects ? { colour: AIM_COLOUR, fill: 0.4 } : undefined;
  if (piece.id === target) return { colour: THREAT_COLOUR, fill: 0.3 };
  return actor === undefined && decision.actors.includes(piece.id) ? { colour: '#ffffff' } : undefined;
}

/** Everything on the table that belongs to the decision at hand. */
export function BattleOverlays({ battle, topLevel }: { battle: Battle; topLevel: number }): ReactElement {
  const { decision, pieces, tokens, animation } = battle;
  const { actor, armed, draft, hover } = useSelection();
  const canvas = useThree((state) => state.gl.domElement);
  const invalidate = useThree((state) => state.invalidate);
  const terrain = terrainOf(battle.view.setup.battlefield);
  const draftOffer = draft?.answer.offer;
  const painted = useMemo(() => {
    const grip = draftOffer ? { armed: { offer: draftOffer, actor } } : { actor, armed };
    return offersOn('floor', decision, grip);
  }, [decision, actor, armed, draftOffer]);
  const attacks = offersOn('model', decision, { actor, armed });
  const extraCubes = painted.flatMap((offer) => offer.targets?.filter(isOpen).map(({ cube }) => cube) ?? []);
  const preview = draft?.preview ?? hover?.preview;
  useInspection();
  useEffect(() => {
    canvas.style.cursor = hover?.answer || hover?.selects ? 'pointer' : '';
    invalidate();
  });
  return (
    <>
      <TableInput pickable={{ terrain, topLevel, pieces, extraCubes }} />
      <Reach terrain={terrain} offers={painted} topLevel={topLevel} />
      {preview && <PreviewMarks terrain={terrain} preview={preview} pieces={pieces} />}
      {pieces.map((piece) => {
        const ring = decision && ringOf(piece, decision, actor);
        return ring && <Ring key={piece.id} body={piece.body} {...ring} />;
      })}
      {pieces.map((piece) => (
        <ModelMarks
          key={piece.id}
          piece={piece}
          isTarget={piece.side !== decision?.choice.side && piece.selects === piece.id && canAttack(attacks, piece)}
        />
      ))}
      {tokens
        .filter(({ kind }) => kind === 'objective')
        .map(({ id, at, label }) => (
          <Label key={id} at={above(at, 1.7)} className="marks">
            <i className="objective" role="img" aria-label={label}>
              <Flag size={13} aria-hidden />
            </i>
          </Label>
        ))}
      {hover && (!draft || hover.piece || armed) && <HoverHint hover={hover} tokens={tokens} />}
      {animation && <Effects animation={animation} />}
    </>
  );
}
