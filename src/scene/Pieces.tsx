import { useFrame } from '@react-three/fiber';
import { type ReactElement, useRef } from 'react';
import { type Group, Vector3 } from 'three';
import { pointDistance } from '../battlefield/distance';
import type { Point } from '../battlefield/grid';
import type { Terrain } from '../battlefield/terrain';
import type { Piece, Token } from '../engine/display';
import { type Animation, progressOf } from '../store/playback';
import { FlyingStand } from './FlyingStand';
import { miniatureGeometry } from './miniatures/build';
import { outlineMaterial, paintMaterial, spentMaterial } from './miniatures/materials';
import { tokenGeometry } from './miniatures/tokens';
import { above, alongPath } from './paths';
import { place, sinkingOf } from './poses';
import { ghostMaterial, silhouetteMaterials } from './see-through';
import { TokenPiece } from './TokenPiece';
import { isCountry } from './terrain/ground-cover';

const EAST = new Vector3(1, 0, 0);

function placeOf(piece: Piece, animation: Animation | undefined): Point {
  const { at } = piece.body;
  const from = animation?.before.find(({ id }) => id === piece.id)?.body.at;
  if (!from || pointDistance(from, at) === 0 || animation?.cue.kind !== 'move') return at;
  const share = progressOf(animation);
  const stride = piece.body.shape.kind === 'box' ? 0 : Math.abs(Math.sin(share * Math.PI * 3)) * 0.18;
  const corners = animation.cue.paths?.[piece.id] ?? animation.cue.path;
  return above(alongPath(from, [...corners, at], share * share * (3 - 2 * share)), stride);
}

/** The earth that a burrowed model looks out of. */
function Mound({ piece: { side, body } }: { piece: Piece }): ReactElement {
  const { paint } = miniatureGeometry({ kind: 'marker', sign: 'mound' }, side, body.shape);
  return <mesh geometry={paint} material={paintMaterial} position-y={sinkingOf(body)} renderOrder={2} />;
}

interface MiniatureProps {
  terrain: Terrain;
  piece: Piece;
  animation?: Animation;
  hasSilhouette?: boolean;
  /** Cut away: it stands on a level that is not shown. Departing: it has just left the game. */
  presence: 'present' | 'cut-away' | 'departing';
}

function Miniature({ terrain, piece, animation, hasSilhouette, presence }: MiniatureProps): ReactElement {
  const group = useRef<Group>(null);
  const { paint, outline } = miniatureGeometry(
    piece.miniature,
    piece.side,
    piece.body.shape,
    piece.wrecked ? 'wrecked' : 'painted',
  );
  useFrame(() => {
    if (!group.current) return;
    place(group.current, terrain, piece, placeOf(piece, animation));
    if (presence === 'departing' && animation)
      group.current.rotateOnAxis(EAST, Math.min(1, 2.5 * progressOf(animation) ** 2) * 1.5);
  });
  const isSolid = presence !== 'cut-away';
  const solidMaterial = piece.spent && !piece.wrecked && presence === 'present' ? spentMaterial : paintMaterial;
  return (
    <group ref={group}>
      <group visible={isSolid && hasSilhouette === true}>
        <mesh geometry={outline} material={silhouetteMaterials[piece.side].edge} renderOrder={1} />
        <mesh geometry={paint} material={silhouetteMaterials[piece.side].fill} renderOrder={1.5} />
      </group>
      <mesh geometry={paint} material={isSolid ? solidMaterial : ghostMaterial} renderOrder={2} castShadow={isSolid} />
      <mesh geometry={outline} material={outlineMaterial} renderOrder={2} visible={isSolid} />
      {piece.lift ? <FlyingStand piece={piece} lift={piece.lift} /> : null}
      {piece.pose === 'burrowed' && <Mound piece={piece} />}
      {piece.burning && (
        <mesh geometry={tokenGeometry('flames')} scale={piece.body.shape.height / 1.3} renderOrder={2}>
          <meshBasicMaterial vertexColors toneMapped={false} />
        </mesh>
      )}
    </group>
  );
}

interface PiecesProps {
  terrain: Terrain;
  pieces: readonly Piece[];
  tokens: readonly Token[];
  topLevel: number;
  animation?: Animation;
  hasSilhouettes?: boolean;
}

export function Pieces({ terrain, pieces, tokens, topLevel, animation, hasSilhouettes }: PiecesProps): ReactElement {
  const departing = animation?.before.filter((piece) => !pieces.some(({ id }) => id === piece.id)) ?? [];
  return (
    <>
      {pieces.map((piece) => (
        <Miniature
          key={piece.id}
          terrain={terrain}
          piece={piece}
          animation={animation}
          hasSilhouette={hasSilhouettes && !piece.wrecked}
          presence={piece.cube.level > topLevel ? 'cut-away' : 'present'}
        />
      ))}
      {departing.map((piece) => (
        <Miniature key={piece.id} terrain={terrain} piece={piece} animation={animation} presence="departing" />
      ))}
      {tokens.map((token) => (
        <TokenPiece
          key={token.id}
          token={token}
          isShown={token.cube.level <= topLevel}
          isRustic={isCountry(terrain.battlefield)}
        />
      ))}
    </>
  );
}
