import type { ReactElement } from 'react';
import { MeshStandardMaterial } from 'three';
import { baseRadius } from '../../battlefield/geometry/body';
import { CUBE } from '../../battlefield/geometry/grid';
import type { Battlefield } from '../../battlefield/terrain/format';
import { DOORWAY } from '../../battlefield/terrain/pieces';
import type { Token } from '../../display/pieces';
import { type Animation, progressOf } from '../../store/battle/animation';
import { toScene, turnOf } from '../axes';
import { tokenGeometry } from '../miniatures/tokens';
import { Copies, type Copy } from '../rendering/Copies';
import { forBattle, GHOST, PAINT, SHADOW } from '../rendering/styles';
import { isCountry } from '../terrain/ground/cover';
import { seeThrough } from '../terrain/see-through';
import { ramp } from './timing';

/** Doors, and whatever else is set in a wall, fade with it. */
const IN_WALL = {
  ...PAINT,
  material: forBattle(seeThrough(new MeshStandardMaterial({ vertexColors: true, roughness: 0.58 }))),
};

/** `wholeness` is how far a door has shut, or smoke has spread. */
function copiesOf(
  { kind, at, shape, facing = 180 }: Token,
  battlefield: Battlefield,
  wholeness?: () => number,
): Copy[] {
  const place: Copy['place'] = (object) => {
    object.position.set(...toScene(at));
    // Tokens are sculpted looking south, and smoke to fill a cube.
    object.rotateY(turnOf(facing - 180));
    if (kind === 'smoke' && shape)
      object.scale.set(2 * baseRadius(shape), shape.height, 2 * baseRadius(shape)).divideScalar(CUBE);
    if (!wholeness) return;
    const share = wholeness();
    if (kind === 'smoke' || share === 0) object.scale.multiplyScalar(share);
    // Lifted a hair, so that its signs lie over those of the open doorway.
    else
      object
        .translateX(((1 - share) * DOORWAY.width) / 2)
        .translateY(0.02)
        .scale.setX(share);
  };
  const geometry = tokenGeometry(kind, isCountry(battlefield) ? 'country' : 'town');
  return (kind === 'smoke' ? [GHOST] : [/door|ductway|terminal/.test(kind) ? IN_WALL : PAINT, SHADOW]).map((style) => ({
    geometry,
    style,
    place,
  }));
}

interface TokensProps {
  battlefield: Battlefield;
  tokens: readonly Token[];
  topLevel: number;
  animation?: Animation;
}

/** A door slides aside or back, and smoke spreads. */
function changing(token: Token, battlefield: Battlefield, animation: Animation): Copy[] {
  const was = animation.before.tokens.find(({ id }) => id === token.id);
  const done = (): number => ramp(progressOf(animation), 0.1, 1);
  if (token.kind === 'smoke' && !was) return copiesOf(token, battlefield, done);
  if (!was || (was.kind === 'open-door') === (token.kind === 'open-door')) return copiesOf(token, battlefield);
  return was.kind === 'open-door'
    ? copiesOf(token, battlefield, done)
    : [...copiesOf(token, battlefield), ...copiesOf(was, battlefield, () => 1 - done())];
}

/** Scenery that can be wrecked is a token too, but the terrain draws it. */
export function Tokens({ battlefield, tokens, topLevel, animation }: TokensProps): ReactElement {
  const copies = tokens
    .filter(({ kind, cube }) => kind !== 'scenery' && cube.level <= topLevel)
    .flatMap((token) => (animation ? changing(token, battlefield, animation) : copiesOf(token, battlefield)));
  return <Copies copies={copies} areMoving={animation !== undefined} />;
}
