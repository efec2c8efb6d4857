import { useThree } from '@react-three/fiber';
import { type ReactElement, useEffect, useMemo } from 'react';
import { pointDistance } from '../battlefield/distance';
import { CUBE } from '../battlefield/grid';
import { terrainOf } from '../battlefield/terrain';
import { type Decision, targetOf } from '../engine/answers';
import { isOpen } from '../engine/choices';
import type { Marks, Piece, Token } from '../engine/display';
import { promptOf } from '../engine/telling';
import type { Battle } from '../store/battle';
import { useCursor } from '../store/cursor';
import { useOpponent } from '../store/opponent';
import { type Opening, openingOf, Pointer } from '../store/pointing';
import { useRuler } from '../store/ruler';
import { type Selection, useSelection } from '../store/selection';
import { useSighting } from '../store/sighting';
import { useUmpiring } from '../store/umpiring';
import { AIM_COLOUR, SIDE_COLOURS, THREAT_COLOUR } from './colours';
import { Effects } from './Effects';
import { useInspection } from './inspection';
import { Arc } from './overlays/Arc';
import { PaintedArea } from './overlays/Areas';
import { Circle } from './overlays/Circle';
import { HoverHint } from './overlays/HoverHint';
import { LessonPointer } from './overlays/LessonPointer';
import { ModelMarks, type Notice } from './overlays/ModelMarks';
import { PreviewMarks } from './overlays/PreviewMarks';
import { Reach } from './overlays/Reach';
import { Ring } from './overlays/Ring';
import { RulerTape } from './overlays/RulerTape';
import { BlockedRays, Exposures, Shade } from './overlays/Sight';
import { TokenMarks } from './overlays/TokenMarks';
import { isSolidScenery } from './picking';
import { TableInput } from './TableInput';

function isTarget(openings: readonly Opening[], { id, cube }: Piece | Token): boolean {
  return openings.some(({ offer }) => {
    const target = isOpen(offer) && targetOf(offer, { target: id, cube });
    return target && isOpen(target);
  });
}

/** A fixture beyond arm's length can only be shot at, and gets no badge, or every door in sight would have one. */
function isAtHand(token: Token, pieces: readonly Piece[], { actor, armed }: Selection): boolean {
  const at = pieces.find(({ id }) => id === actor)?.body.at;
  return token.shape !== undefined && (armed !== undefined || (at !== undefined && pointDistance(at, token.at) < CUBE));
}

function noticeOf(piece: Piece, marks: readonly Marks[], isPickable: boolean): Notice | undefined {
  if (marks.some(({ hits }) => hits?.includes(piece.id))) return 'hit';
  if (marks.some(({ threats }) => threats?.includes(piece.id))) return 'threat';
  return isPickable ? 'target' : undefined;
}

function ringOf(piece: Piece, decision: Decision, selection: Selection): { colour: string; fill?: number } | undefined {
  const { actor, group, adjusting, pointedOut } = selection;
  const { model, target, offers = [] } = decision.choice;
  if (piece.id === (adjusting ?? pointedOut)) return { colour: '#ffffff', fill: 0.8 };
  const isInHand = piece.selects === (actor ?? model) || group?.includes(piece.id);
  if (isInHand || offers.some((offer) => offer.model === piece.id))
    return piece.selects ? { colour: AIM_COLOUR, fill: 0.4 } : undefined;
  if (piece.id === target) return { colour: THREAT_COLOUR, fill: 0.3 };
  return actor === undefined && decision.actors.includes(piece.id) ? { colour: '#ffffff' } : undefined;
}

/** The floors that a click could pick: those of the answer on the strip, or else of whatever is in hand. */
function usePainted(decision: Decision | undefined, isVeiled: boolean): Opening[] {
  const { actor, group, armed, via, draft } = useSelection();
  const drafted = draft?.answer;
  return useMemo(() => {
    // Beyond a waypoint less is in reach than would be painted.
    if (!decision || via) return [];
    const onStrip = openingOf(decision, drafted);
    if (onStrip) return drafted?.target && onStrip.offer.picks === 'point' && !armed ? [] : [onStrip];
    return new Pointer(decision, [], { actor, group, armed }, isVeiled).openingsOn('floor');
  }, [decision, actor, group, armed, via, drafted, isVeiled]);
}

/** Everything on the table that belongs to the decision at hand. */
export function BattleOverlays({ battle, topLevel }: { battle: Battle; topLevel: number }): ReactElement {
  const { rules, pieces, tokens, animation, isVeiled } = battle;
  const umpiring = useUmpiring();
  const decision = umpiring.isOn ? undefined : battle.decision;
  const cursor = useCursor(({ pointed }) => pointed?.floor?.at ?? pointed?.piece?.body.at ?? pointed?.fixture?.at);
  const { eyesOf } = useSighting();
  const selection = useSelection();
  const { actor, armed, draft, hover, via, adjusting } = selection;
  const ruler = useRuler();
  const intention = useOpponent((opponent) => opponent.intention);
  const canvas = useThree((state) => state.gl.domElement);
  const invalidate = useThree((state) => state.invalidate);
  const terrain = terrainOf(battle.battlefield);
  const painted = usePainted(decision, isVeiled);
  const offers = useMemo(() => painted.map(({ offer }) => offer), [painted]);
  const areas = useMemo(() => {
    const reaching = painted.filter(({ offer }) => offer.picks === 'point' && isOpen(offer));
    return reaching.flatMap(({ answer }) => (decision && rules.areas?.(decision.view, decision.choice, answer)) ?? []);
  }, [rules, decision, painted]);
  const asked = useMemo(() => decision && promptOf(rules, decision).marks, [rules, decision]);
  const attacks = decision ? new Pointer(decision, pieces, selection, isVeiled).openingsOn('model') : [];
  const extraCubes = offers.flatMap((offer) => offer.targets?.filter(isOpen).map(({ cube }) => cube) ?? []);
  const followsPointer = !draft || via || adjusting;
  const preview = decision && !eyesOf ? ((followsPointer ? hover?.preview : undefined) ?? draft?.preview) : undefined;
  const intending = pieces.find(({ id }) => id === intention?.actor);
  const marks = [asked ?? {}, preview ?? intention?.preview ?? {}];
  const mayPick = (piece: Piece): boolean =>
    !draft && (piece.side !== decision?.choice.side || (armed !== undefined && attacks[0]?.offer.picks === 'model'));
  // Walls let the pointer through to the floor, unless they are being aimed at.
  const catchesPointer = (token: Token): boolean =>
    !isSolidScenery(token) || (armed !== undefined && isTarget(attacks, token));
  useInspection();
  useEffect(() => {
    canvas.style.cursor = ruler.isOut ? 'crosshair' : hover?.answer || hover?.selects ? 'pointer' : '';
    invalidate();
  });
  return (
    <>
      <TableInput pickable={{ terrain, topLevel, pieces, tokens: tokens.filter(catchesPointer), extraCubes }} />
      <Reach terrain={terrain} offers={offers} topLevel={topLevel} />
      {areas.map((area, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: areas have no identity.
        <PaintedArea key={index} terrain={terrain} area={area} topLevel={topLevel} layer={1 / (index + 2)} />
      ))}
      {asked && <PreviewMarks terrain={terrain} marks={asked} pieces={pieces} />}
      {preview && <PreviewMarks terrain={terrain} marks={preview} pieces={pieces} />}
      {intention?.preview && <PreviewMarks terrain={terrain} marks={intention.preview} pieces={pieces} />}
      {intending && <Ring body={intending.body} colour={AIM_COLOUR} fill={0.4} />}
      {pieces.map((piece) => {
        const ring =
          piece.id === umpiring.subject
            ? { colour: '#ffffff', fill: 0.8 }
            : decision && ringOf(piece, decision, selection);
        return ring && <Ring key={piece.id} body={piece.body} {...ring} />;
      })}
      {pieces.map(({ id, body, arc, side }) => {
        const length = id === actor || id === hover?.pointed.piece?.id ? 6 : 1;
        const isStill = arc !== undefined && animation?.cue.kind !== 'move';
        return isStill && <Arc key={id} body={body} degrees={arc} length={length} colour={SIDE_COLOURS[side]} />;
      })}
      {pieces.map((piece) => (
        <ModelMarks
          key={piece.id}
          piece={piece}
          notice={noticeOf(piece, marks, mayPick(piece) && piece.selects === piece.id && isTarget(attacks, piece))}
        />
      ))}
      {tokens.map((token) => (
        <TokenMarks
          key={token.id}
          token={token}
          isUsable={!isSolidScenery(token) && isAtHand(token, pieces, selection) && isTarget(attacks, token)}
        />
      ))}
      {hover && (followsPointer || hover.pointed.piece || armed) && (
        <HoverHint hover={hover} tokens={tokens} actor={pieces.find(({ id }) => id === actor)} />
      )}
      <RulerTape />
      {cursor && <Circle centre={cursor} radius={0.9} colour="#ffffff" />}
      <Exposures battle={battle} />
      <BlockedRays battle={battle} />
      <Shade battle={battle} topLevel={topLevel} />
      <LessonPointer battle={battle} />
      {animation && <Effects animation={animation} />}
    </>
  );
}
