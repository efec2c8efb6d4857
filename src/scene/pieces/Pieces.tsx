import { type ReactElement, useMemo } from 'react';
import { type BufferGeometry, CylinderGeometry, type Object3D, Vector3 } from 'three';
import { baseRadius } from '../../battlefield/geometry/body';
import { pointDistance } from '../../battlefield/geometry/distance';
import type { Terrain } from '../../battlefield/terrain/terrain';
import type { Piece } from '../../display/pieces';
import { type Animation, progressOf } from '../../store/battle/animation';
import { miniatureGeometry } from '../miniatures/build';
import { tokenGeometry } from '../miniatures/tokens';
import { Copies, type Copy } from '../rendering/Copies';
import { SIDE_COLOURS } from '../rendering/colours';
import { GHOST, type MaterialStyle, OUTLINE, PAINT, SHADOW, SILHOUETTE, SPENT, unlit } from '../rendering/styles';
import { above, alongPath } from './paths';
import { place, sinkingOf } from './poses';

type PiecePlace = Copy['place'];

const EAST = new Vector3(1, 0, 0);
const COLUMN = new CylinderGeometry(1, 1, 1, 16).translate(0, 0.5, 0);
const FLAMES = unlit(2, { vertexColors: true, transparent: false, depthWrite: true });
const ROD = unlit(2, { color: '#e8f4ff', opacity: 0.8 });

/** How a piece is placed while it walks, if it does. */
function walking(terrain: Terrain, piece: Piece, animation: Animation | undefined): PiecePlace | undefined {
  const { at, shape } = piece.body;
  const from = animation?.before.find(({ id }) => id === piece.id)?.body.at;
  if (!from || pointDistance(from, at) === 0 || animation?.cue.kind !== 'move') return undefined;
  const corners = [...(animation.cue.paths?.[piece.id] ?? animation.cue.path), at];
  return (object) => {
    const share = progressOf(animation);
    const stride = shape.kind === 'box' ? 0 : Math.abs(Math.sin(share * Math.PI * 3)) * 0.18;
    place(object, terrain, piece, above(alongPath(from, corners, share * share * (3 - 2 * share)), stride));
  };
}

function toppling(terrain: Terrain, piece: Piece, animation: Animation): PiecePlace {
  return (object) => {
    place(object, terrain, piece, piece.body.at);
    object.rotateOnAxis(EAST, Math.min(1, 2.5 * progressOf(animation) ** 2) * 1.5);
  };
}

/** Flames, the earth that a burrowed model looks out of, and a clear stand that shows where a lifted one is measured from. */
function trappingsOf({ side, body, lift, pose, burning }: Piece, placing: PiecePlace): Copy[] {
  const worn = (geometry: BufferGeometry, style: MaterialStyle, rise: number, [across, up] = [1, 1]): Copy => ({
    geometry,
    style,
    place(object: Object3D) {
      placing(object);
      object.translateY(rise).scale.set(across, up, across);
    },
  });
  const trappings: Copy[] = [];
  if (lift) {
    const foot = unlit(2, { color: SIDE_COLOURS[side], opacity: 0.7 });
    trappings.push(worn(COLUMN, ROD, -lift, [0.07, lift]), worn(COLUMN, foot, -lift, [baseRadius(body.shape), 0.07]));
  }
  if (pose === 'burrowed') {
    const mound = miniatureGeometry({ kind: 'marker', sign: 'mound' }, side, body.shape);
    trappings.push(worn(mound.paint, PAINT, sinkingOf(body)));
  }
  const size = body.shape.height / 1.3;
  if (burning) trappings.push(worn(tokenGeometry('flames'), FLAMES, 0, [size, size]));
  return trappings;
}

interface PiecesProps {
  terrain: Terrain;
  pieces: readonly Piece[];
  topLevel: number;
  animation?: Animation;
  hasSilhouettes?: boolean;
}

function copiesOf(
  piece: Piece,
  placing: PiecePlace,
  { topLevel, hasSilhouettes }: Pick<PiecesProps, 'topLevel' | 'hasSilhouettes'>,
): Copy[] {
  const { miniature, side, body, cube, spent, wrecked } = piece;
  const { paint, outline, shadow, silhouette } = miniatureGeometry(
    miniature,
    side,
    body.shape,
    wrecked ? 'wrecked' : 'painted',
  );
  const coat = (geometry: BufferGeometry, style: MaterialStyle): Copy => ({ geometry, style, place: placing });
  const trappings = trappingsOf(piece, placing);
  if (cube.level > topLevel) return [coat(paint, GHOST), ...trappings];
  const solid = [coat(paint, spent && !wrecked ? SPENT : PAINT), coat(outline, OUTLINE), coat(shadow, SHADOW)];
  return [...solid, ...(hasSilhouettes && !wrecked ? [coat(silhouette, SILHOUETTE)] : []), ...trappings];
}

/** The models on the table, and those that have just left the game, which fall over as they go. */
export function Pieces({ terrain, pieces, topLevel, animation, hasSilhouettes }: PiecesProps): ReactElement {
  const copies = useMemo(() => {
    const present = pieces.flatMap((piece) => {
      const standing: PiecePlace = (object) => place(object, terrain, piece, piece.body.at);
      return copiesOf(piece, walking(terrain, piece, animation) ?? standing, { topLevel, hasSilhouettes });
    });
    const departing = animation?.before
      .filter((piece) => !pieces.some(({ id }) => id === piece.id))
      .flatMap((piece) =>
        copiesOf({ ...piece, spent: false }, toppling(terrain, piece, animation), { topLevel: terrain.levels }),
      );
    return [...present, ...(departing ?? [])];
  }, [terrain, pieces, topLevel, animation, hasSilhouettes]);
  return <Copies copies={copies} areMoving={animation !== undefined} />;
}
