import { type ReactElement, useEffect, useMemo } from 'react';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { promptOf } from '../../display/narration';
import type { Piece } from '../../display/pieces';
import type { Marks } from '../../display/previews';
import { isOpen } from '../../engine/choices';
import type { Decision } from '../../engine/decision';
import type { Battle } from '../../store/battle/battle';
import { useOpponent } from '../../store/battle/computer';
import { useViewpoint } from '../../store/input/camera';
import { useCursor } from '../../store/input/cursor';
import { useSelection } from '../../store/input/selection';
import { useSighting } from '../../store/input/sighting';
import { useUmpiring } from '../../store/input/umpire';
import { TableInput } from '../input/TableInput';
import { useInspection } from '../inspection';
import { Callouts } from '../pieces/Callouts';
import { Effects } from '../pieces/Effects';
import { WHITE } from '../rendering/colours';
import { releaseBattleMaterials } from '../rendering/styles';
import { Bases } from './Bases';
import { BlockedRays } from './BlockedRays';
import { useFloorActions, useTargets } from './clickable';
import { Exposures } from './Exposures';
import { HoverHint } from './HoverHint';
import { LessonPointer } from './LessonPointer';
import { Circles } from './Lines';
import { ModelMarks, type ModelRole } from './ModelMarks';
import { PreviewMarks } from './PreviewMarks';
import { Reach } from './Reach';
import { RulerTape } from './RulerTape';
import { Shade } from './Shade';
import { TokenMarks } from './TokenMarks';

function noticeOf(
  piece: Piece,
  marks: readonly (Marks | undefined)[],
  targets: readonly Piece[],
): ModelRole | undefined {
  if (marks.some((each) => each?.hits?.includes(piece.id))) return 'hit';
  if (marks.some((each) => each?.threats?.includes(piece.id))) return 'threat';
  return targets.includes(piece) ? 'target' : undefined;
}

interface OverlayProps {
  battle: Battle;
  topLevel: number;
}

/** Everything that depends on what is in hand, and the input that changes it. */
function InHand({ battle, decision, topLevel }: OverlayProps & { decision?: Decision }): ReactElement {
  const { rules, pieces, tokens } = battle;
  const terrain = terrainOf(battle.battlefield);
  const { actor, armed, draft, followUp, hover, via, adjusting } = useSelection();
  const { eyesOf } = useSighting();
  const intended = useOpponent(({ intention }) => intention?.preview);
  const room = useViewpoint((viewpoint) => viewpoint.room);
  const floors = useFloorActions(decision);
  const targets = useTargets(battle, decision);
  const extraCubes = floors.flatMap(({ offer }) => offer.targets?.filter(isOpen).map(({ cube }) => cube) ?? []);
  const asked = useMemo(() => decision && promptOf(rules, decision).marks, [rules, decision]);
  const followsPointer = !draft || via || adjusting;
  const preview =
    decision && !eyesOf ? ((followsPointer ? hover?.preview : undefined) ?? (draft ?? followUp)?.preview) : undefined;
  return (
    <>
      <TableInput pickable={{ terrain, topLevel, pieces, tokens: targets.catchPointer, extraCubes, room }} />
      {decision && <Reach battle={battle} decision={decision} actions={floors} topLevel={topLevel} />}
      {Object.entries({ asked, preview, intended }).map(
        ([key, marks]) => marks && <PreviewMarks key={key} terrain={terrain} marks={marks} pieces={pieces} />,
      )}
      {pieces.map((piece) => (
        <ModelMarks
          key={piece.id}
          piece={piece}
          isInHand={piece.selects === actor}
          hasLevels={terrain.levels > 1}
          notice={noticeOf(piece, [asked, preview ?? intended], draft ? [] : targets.models)}
        />
      ))}
      <TokenMarks tokens={tokens} usable={targets.fixtures} />
      {hover && (followsPointer || hover.pointed.piece || armed) && (
        <HoverHint hover={hover} tokens={tokens} actor={pieces.find(({ id }) => id === actor)} />
      )}
    </>
  );
}

/** Everything on the table that belongs to the decision at hand. */
export function BattleOverlays({ battle, topLevel }: OverlayProps): ReactElement {
  const decision = useUmpiring(({ isOn }) => (isOn ? undefined : battle.decision));
  const cursor = useCursor(({ pointed }) => pointed?.floor?.at ?? pointed?.piece?.body.at ?? pointed?.fixture?.at);
  useInspection();
  useEffect(() => releaseBattleMaterials, []);
  return (
    <>
      <InHand battle={battle} decision={decision} topLevel={topLevel} />
      <Bases battle={battle} decision={decision} />
      <RulerTape />
      {cursor && <Circles circles={[{ centre: cursor, radius: 0.9 }]} colour={WHITE} />}
      <Exposures battle={battle} />
      <BlockedRays battle={battle} />
      <Shade battle={battle} topLevel={topLevel} />
      <LessonPointer battle={battle} />
      {battle.animation && <Effects animation={battle.animation} />}
      <Callouts pieces={battle.pieces} />
    </>
  );
}
