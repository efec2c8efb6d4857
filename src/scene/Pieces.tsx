import { useFrame } from '@react-three/fiber';
import { type ReactElement, useRef } from 'react';
import { type Group, Vector3 } from 'three';
import { cubeHolding, OFFSET, type Point } from '../battlefield/grid';
import type { Terrain } from '../battlefield/terrain';
import type { Piece, Token } from '../engine/display';
import { type Animation, progressOf } from '../store/playback';
import { toScene, turnOf } from './axes';
import { miniatureGeometry } from './miniatures/build';
import { outlineMaterial, paintMaterial, spentMaterial } from './miniatures/materials';
import { tokenGeometry } from './miniatures/tokens';
import { above, alongPath } from './paths';
import { ghostMaterial, silhouetteMaterials } from './see-through';

const EAST = new Vector3(1, 0, 0);
const axis = new Vector3();

function placeOf(piece: Piece, animation: Animation | undefined): Point {
  const { at } = piece.body;
  const from = animation?.before.find(({ id }) => id === piece.id)?.body.at;
  if (!from || from === at || animation?.cue.kind !== 'move') return at;
  const share = progressOf(animation);
  const stride = piece.body.shape.kind === 'box' ? 0 : Math.abs(Math.sin(share * Math.PI * 3)) * 0.18;
  return above(alongPath(from, [...animation.cue.path, at], share * share * (3 - 2 * share)), stride);
}

/** A hull lies along a ramp. A figure stays upright, lifted so that its base clears the slope. */
function pose(group: Group, terrain: Terrain, piece: Piece, at: Point): void {
  group.position.set(...toScene(at));
  group.rotation.set(0, turnOf(piece.body.facing), 0);
  const { ramp } = terrain.cell(cubeHolding(at));
  if (!ramp) return;
  const [east, north] = OFFSET[ramp];
  if (piece.body.shape.kind === 'box') group.rotateOnWorldAxis(axis.set(north, 0, east), Math.PI / 4);
  group.position.y += piece.body.shape.kind === 'box' ? 0.1 : 0.3;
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
    pose(group.current, terrain, piece, placeOf(piece, animation));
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
      {tokens.map(({ id, kind, at, cube }) => (
        <mesh
          key={id}
          geometry={tokenGeometry(kind)}
          material={kind === 'smoke' ? ghostMaterial : paintMaterial}
          position={toScene(at)}
          visible={cube.level <= topLevel}
          renderOrder={2}
          castShadow
        />
      ))}
    </>
  );
}
