import { Line } from '@react-three/drei';
import { type ReactElement, useEffect, useMemo } from 'react';
import { BoxGeometry, type BufferGeometry, CylinderGeometry, LatheGeometry, SphereGeometry, Vector2 } from 'three';
import type { Template } from '../../battlefield/templates';
import { toScene } from '../axes';
import { Circle } from './Circle';

type Aimed = Extract<Template, { tip: unknown }>;

const FILL = { color: '#ff7a2e', transparent: true, opacity: 0.36, depthWrite: false, toneMapped: false };
const RIM = '#ffe9c4';
const BALL = new SphereGeometry(1, 32, 16);
const PLATE = new CylinderGeometry(1, 1, 1, 48);
const THICKNESS = 0.12;
const CAP_STEPS = 10;

/** Half of the outline from the tip onwards, as inches aside and ahead. */
function profileOf(template: Aimed): Vector2[] {
  const far = template.width / 2;
  const near = template.kind === 'line' ? far : (template.tipWidth ?? 0) / 2;
  const { length } = template;
  if (template.kind !== 'teardrop')
    return [new Vector2(0, 0), new Vector2(near, 0), new Vector2(far, length), new Vector2(0, length)];
  // The straight flank touches both balls at the same angle from the axis.
  const flank = Math.acos((far - near) / (length - far - near));
  const cap = (radius: number, centre: number, from: number, to: number): Vector2[] =>
    Array.from({ length: CAP_STEPS + 1 }, (_, step) => {
      const angle = from + ((to - from) * step) / CAP_STEPS;
      return new Vector2(radius * Math.sin(angle), centre - radius * Math.cos(angle));
    });
  return [...cap(near, near, 0, flank), ...cap(far, length - far, flank, Math.PI)];
}

/** It points along +z from the origin. */
function solidOf(template: Aimed, profile: Vector2[]): BufferGeometry {
  if (template.kind === 'teardrop') return new LatheGeometry(profile, 24).rotateX(Math.PI / 2);
  const slab = new BoxGeometry(2, THICKNESS, template.length).translate(0, 0, template.length / 2);
  const corners = slab.getAttribute('position');
  for (let index = 0; index < corners.count; index++)
    corners.setX(index, corners.getX(index) * (profile[corners.getZ(index) > 0.01 ? 2 : 1]?.x ?? 0));
  return slab;
}

function AimedShape({ template }: { template: Aimed }): ReactElement {
  const { kind, length, width, tip, towards } = template;
  // biome-ignore lint/correctness/useExhaustiveDependencies: aiming it elsewhere leaves its shape as it is.
  const [solid, rim] = useMemo(() => {
    const profile = profileOf(template);
    const side = (sign: number): [number, number, number][] => profile.map(({ x, y }) => [sign * x, 0, y]);
    return [solidOf(template, profile), [...side(1), ...side(-1).toReversed()]] as const;
  }, [kind, length, width]);
  useEffect(() => () => solid.dispose(), [solid]);
  return (
    <group ref={(group) => void group?.lookAt(...toScene(towards))} position={toScene(tip)}>
      <mesh geometry={solid} renderOrder={6}>
        <meshBasicMaterial {...FILL} />
      </mesh>
      <Line
        points={rim}
        color={RIM}
        lineWidth={2}
        transparent
        depthTest={false}
        depthWrite={false}
        toneMapped={false}
        renderOrder={6}
      />
    </group>
  );
}

/** A template as a see-through solid. Terrain hides the parts that lie behind it, but not the outline. */
export function TemplateShape({ template }: { template: Template }): ReactElement {
  if ('tip' in template) return <AimedShape template={template} />;
  const { kind, centre, radius } = template;
  return (
    <>
      <mesh
        geometry={kind === 'sphere' ? BALL : PLATE}
        position={toScene(centre)}
        scale={[radius, kind === 'sphere' ? radius : 2 * THICKNESS, radius]}
        renderOrder={6}
      >
        <meshBasicMaterial {...FILL} />
      </mesh>
      <Circle centre={centre} radius={radius} colour={RIM} />
    </>
  );
}
