import { cubeHolding, type Point } from '../../battlefield/geometry/grid';
import type { Fixture } from '../../battlefield/terrain/fixtures';
import type { Token, TokenKind } from '../../display/pieces';

/** A token for a fixture, or for anything else that has an id and a place. */
export function tokenFor(
  kind: TokenKind,
  label: string,
  {
    id,
    at,
    cube = cubeHolding(at),
    facing,
    shape,
    side,
    range,
    outline,
    isObjective,
  }: Pick<Token, 'id' | 'at'> & Partial<Token>,
): Token {
  return { id, kind, label, at, cube, facing, shape, side, range, outline, isObjective };
}

const DOORS = {
  open: ['open-door', 'Open door'],
  shut: ['door', 'Door'],
  locked: ['locked-door', 'Locked door'],
} as const;

/** The `note` follows the door's name: ", 2 of 4 Wounds". */
export function doorToken(door: Fixture, state: keyof typeof DOORS, note = ''): Token {
  const [kind, label] = DOORS[state];
  return tokenFor(kind, label + note, door);
}

export function smokeToken(index: number, at: Point, radius: number, height: number, label = 'Smoke'): Token {
  return tokenFor('smoke', label, { id: `smoke-${index}`, at, shape: { kind: 'cylinder', radius, height } });
}
