import { type ReactElement, useMemo } from 'react';
import { BoxGeometry, type BufferGeometry, CylinderGeometry, LatheGeometry, SphereGeometry, Vector2 } from 'three';
import type { Point } from '../../battlefield/geometry/grid';
import type { Template } from '../../battlefield/sight/templates';
import { fromScene, toScene } from '../axes';
import { useDisposal } from '../rendering/disposal';
import { unlit } from '../rendering/styles';
import { Circles, Lines } from './Lines';

type AimedTemplate = Extract<Template, { tip: unknown }>;

const FILL = unlit(6, { color: '#ff7a2e', opacity: 0.36 });
const RIM = '#ffe9c4';
const BALL = new SphereGeometry(1, 32, 16);
const PLATE = new CylinderGeometry(1, 1, 1, 48);
const THICKNESS = 0.12;
const CAP_STEPS = 10;

/** Half of the outline from the tip onwards, as inches aside and ahead. */
function profileOf(template: AimedTemplate): Vector2[] {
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
function solidOf(template: AimedTemplate, profile: Vector2[]): BufferGeometry {
  if (template.kind === 'teardrop') return new LatheGeometry(profile, 24).rotateX(Math.PI / 2);
  const slab = new BoxGeometry(2, THICKNESS, template.length).translate(0, 0, template.length / 2);
  const corners = slab.getAttribute('position');
  for (let index = 0; index < corners.count; index++)
    corners.setX(index, corners.getX(index) * (profile[corners.getZ(index) > 0.01 ? 2 : 1]?.x ?? 0));
  return slab;
}

function AimedShape({ template }: { template: AimedTemplate }): ReactElement {
  const { kind, length, width, tip, towards } = template;
  // biome-ignore lint/correctness/useExhaustiveDependencies: aiming it elsewhere leaves its shape as it is.
  const [solid, rim] = useMemo(() => {
    const profile = profileOf(template);
    const side = (sign: number): Point[] => profile.map(({ x, y }) => fromScene({ x: sign * x, y: 0, z: y }));
    return [solidOf(template, profile), [...side(1), ...side(-1).toReversed()]] as const;
  }, [kind, length, width]);
  useDisposal(solid);
  return (
    <group ref={(group) => void group?.lookAt(...toScene(towards))} position={toScene(tip)}>
      <mesh geometry={solid} {...FILL} />
      <Lines lines={[rim]} pen={{ colour: RIM, pixels: 2, renderOrder: 6 }} />
    </group>
  );
}

function RoundShape({
  template: { kind, centre, radius },
}: {
  template: Exclude<Template, AimedTemplate>;
}): ReactElement {
  const solid = kind === 'sphere' ? BALL : PLATE;
  useDisposal(solid);
  const height = kind === 'sphere' ? radius : 2 * THICKNESS;
  return (
    <>
      <mesh geometry={solid} position={toScene(centre)} scale={[radius, height, radius]} {...FILL} />
      <Circles circles={[{ centre, radius }]} colour={RIM} />
    </>
  );
}

/** A template as a see-through solid. Terrain hides the parts that lie behind it, but not the outline. */
export function TemplateShape({ template }: { template: Template }): ReactElement {
  return 'tip' in template ? <AimedShape template={template} /> : <RoundShape template={template} />;
}
