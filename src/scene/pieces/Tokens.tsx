import type { ReactElement } from 'react';
import { MeshStandardMaterial } from 'three';
import { baseRadius } from '../../battlefield/geometry/body';
import { CUBE } from '../../battlefield/geometry/grid';
import type { Battlefield } from '../../battlefield/terrain/format';
import type { Token } from '../../display/pieces';
import { toScene, turnOf } from '../axes';
import { tokenGeometry } from '../miniatures/tokens';
import { Copies, type Copy } from '../rendering/Copies';
import { forBattle, GHOST, PAINT, SHADOW } from '../rendering/styles';
import { isCountry } from '../terrain/ground/cover';
import { seeThrough } from '../terrain/see-through';

/** A door fades with its wall. */
const DOOR = {
  ...PAINT,
  material: forBattle(seeThrough(new MeshStandardMaterial({ vertexColors: true, roughness: 0.58 }))),
};

function copiesOf({ kind, at, shape, facing = 180 }: Token, battlefield: Battlefield): Copy[] {
  const place: Copy['place'] = (object) => {
    object.position.set(...toScene(at));
    // Tokens are sculpted looking south, and smoke to fill a cube.
    object.rotateY(turnOf(facing - 180));
    if (kind === 'smoke' && shape)
      object.scale.set(2 * baseRadius(shape), shape.height, 2 * baseRadius(shape)).divideScalar(CUBE);
  };
  const geometry = tokenGeometry(kind, isCountry(battlefield) ? 'country' : 'town');
  return (kind === 'smoke' ? [GHOST] : [kind.endsWith('door') ? DOOR : PAINT, SHADOW]).map((style) => ({
    geometry,
    style,
    place,
  }));
}

interface TokensProps {
  battlefield: Battlefield;
  tokens: readonly Token[];
  topLevel: number;
}

/** Scenery that can be wrecked is a token too, but the terrain draws it. */
export function Tokens({ battlefield, tokens, topLevel }: TokensProps): ReactElement {
  const shown = tokens.filter(({ kind, cube }) => kind !== 'scenery' && cube.level <= topLevel);
  return <Copies copies={shown.flatMap((token) => copiesOf(token, battlefield))} />;
}
