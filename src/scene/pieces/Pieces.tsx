import { useFrame } from '@react-three/fiber';
import { type ReactElement, useMemo } from 'react';
import { type BufferGeometry, CylinderGeometry, type Object3D } from 'three';
import { baseRadius } from '../../battlefield/geometry/body';
import type { Terrain } from '../../battlefield/terrain/terrain';
import type { Piece } from '../../display/pieces';
import { type Animation, progressOf } from '../../store/battle/animation';
import { type Coat, type MiniatureGeometry, miniatureGeometry } from '../miniatures/build';
import { bend } from '../miniatures/rig';
import { tokenGeometry } from '../miniatures/tokens';
import { Copies, type Copy } from '../rendering/Copies';
import { SIDE_COLOURS } from '../rendering/colours';
import { GHOST, type MaterialStyle, OUTLINE, PAINT, SHADOW, SPENT, unlit } from '../rendering/styles';
import { asOnePiece, type Motion, motionOf } from './motion';
import { sinkingOf, stanceOf, stand } from './poses';

type PiecePlace = Copy['place'];
type Coats = Record<Coat, BufferGeometry>;

const COATS = ['paint', 'outline', 'shadow'] as const;
const COLUMN = new CylinderGeometry(1, 1, 1, 16).translate(0, 0.5, 0);
const FLAMES = unlit(2, { vertexColors: true, transparent: false, depthWrite: true });
const ROD = unlit(2, { color: '#e8f4ff', opacity: 0.8 });

/** Flames, the earth that a burrowed model looks out of, and a clear stand that shows where a lifted one is measured from. */
function trappingsOf({ side, body, lift, pose, burning, wrecked }: Piece, placing: PiecePlace): Copy[] {
  const worn = (geometry: BufferGeometry, style: MaterialStyle, rise: number, [across, up] = [1, 1]): Copy => ({
    geometry,
    style,
    place(object: Object3D) {
      placing(object);
      object.translateY(rise).scale.multiply({ x: across, y: up, z: across });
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
  else if (wrecked)
    trappings.push(worn(tokenGeometry('flames'), FLAMES, 0.85 * body.shape.height, [0.6 * size, 0.6 * size]));
  return trappings;
}

interface PiecesProps {
  terrain: Terrain;
  pieces: readonly Piece[];
  topLevel: number;
  animation?: Animation;
}

function geometryOf({ miniature, side, body, wrecked }: Piece): MiniatureGeometry {
  return miniatureGeometry(miniature, side, body.shape, wrecked ? 'wrecked' : 'painted');
}

function copiesOf(piece: Piece, { paint, outline, shadow }: Coats, placing: PiecePlace, isCutAway: boolean): Copy[] {
  const coat = (geometry: BufferGeometry, style: MaterialStyle): Copy => ({ geometry, style, place: placing });
  const trappings = trappingsOf(piece, placing);
  if (isCutAway) return [coat(paint, GHOST), ...trappings];
  const isDim = piece.spent && !piece.wrecked;
  return [coat(paint, isDim ? SPENT : PAINT), coat(outline, OUTLINE), coat(shadow, SHADOW), ...trappings];
}

/** A miniature's own copy of its geometry, to be bent. All that look alike and have the same role share one. */
interface Puppet extends Coats {
  sculpted: MiniatureGeometry;
  motion: Motion;
}

/** Each takes up to three draw calls. Past this many, pieces move whole. */
const MOST_PUPPETS = 6;

function puppetFor(puppets: Map<string, Puppet>, sculpted: MiniatureGeometry, motion: Motion): Puppet | undefined {
  const key = `${sculpted.paint.id} ${motion.role}`;
  if (!puppets.has(key) && sculpted.rigs.paint.length > 0 && puppets.size < MOST_PUPPETS) {
    const { paint, outline, shadow } = sculpted;
    puppets.set(key, { sculpted, motion, paint: paint.clone(), outline: outline.clone(), shadow: shadow.clone() });
  }
  return puppets.get(key);
}

function castOf({ terrain, pieces, topLevel, animation }: PiecesProps): { copies: Copy[]; puppets: Puppet[] } {
  const puppets = new Map<string, Puppet>();
  const before = new Map(animation?.before.pieces.map((piece) => [piece.id, piece]));
  const present = new Map(pieces.map((piece) => [piece.id, piece]));
  const copies = [...new Map([...before, ...present]).values()].flatMap((piece) => {
    const { id, body, cube } = piece;
    const sculpted = geometryOf(piece);
    const hasTurret = sculpted.rigs.paint.some(({ joint }) => joint.name === 'turret');
    const motion = animation && motionOf(animation.cue, { was: before.get(id), is: present.get(id), hasTurret });
    if (!motion) {
      const standing: PiecePlace = (object) => stand(object, terrain, body.shape, stanceOf(piece));
      return present.has(id) ? copiesOf(piece, sculpted, standing, cube.level > topLevel) : [];
    }
    const puppet = puppetFor(puppets, sculpted, motion);
    const acting: PiecePlace = (object) => {
      const share = progressOf(animation);
      stand(object, terrain, body.shape, motion.stance(share));
      if (puppet) return;
      const { hop, tip, squash } = asOnePiece(motion.pose(share));
      object.translateY(hop).rotateX(tip).scale.y *= squash;
    };
    return copiesOf({ ...piece, spent: false }, puppet ?? sculpted, acting, cube.level > topLevel);
  });
  return { copies, puppets: [...puppets.values()] };
}

/** The models on the table, and one that has just left the game, which falls over as it goes. */
export function Pieces({ terrain, pieces, topLevel, animation }: PiecesProps): ReactElement {
  const { copies, puppets } = useMemo(
    () => castOf({ terrain, pieces, topLevel, animation }),
    [terrain, pieces, topLevel, animation],
  );
  useFrame(() => {
    if (!animation) return;
    for (const puppet of puppets) {
      const pose = puppet.motion.pose(progressOf(animation));
      for (const coat of COATS) bend(puppet.sculpted[coat], puppet.sculpted.rigs[coat], pose, puppet[coat]);
    }
  });
  return <Copies copies={copies} areMoving={animation !== undefined} />;
}
