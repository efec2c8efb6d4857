// Shots and explosions, acted out while their facts are told.
import { useFrame } from '@react-three/fiber';
import { type ReactElement, useRef } from 'react';
import { IcosahedronGeometry, type Mesh, type MeshBasicMaterial } from 'three';
import type { Point } from '../battlefield/grid';
import type { Cue } from '../engine/display';
import { type Animation, progressOf } from '../store/playback';
import { toScene } from './axes';
import { AIM_COLOUR } from './colours';
import { Circle } from './overlays/Circle';
import { Label } from './overlays/Label';
import { TemplateShape } from './overlays/TemplateShape';
import { Trail } from './overlays/Trail';
import { above, alongArc, between } from './paths';

const BALL = new IcosahedronGeometry(1, 1);

/** One glowing ball at one moment. */
interface Spark {
  at: Point;
  size: number;
  opacity: number;
  /** A tracer is drawn out towards this point. */
  towards?: Point;
}

interface Emitter {
  colour: string;
  at(share: number): Spark;
}

const several = (count: number, make: (index: number) => Emitter): Emitter[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Spreads things evenly over a dome, the same way every time. */
function outwards(from: Point, index: number, distance: number): Point {
  const angle = index * 2.4;
  return {
    x: from.x + Math.cos(angle) * distance,
    y: from.y + Math.sin(angle) * distance,
    z: from.z + distance * (0.2 + (index % 3) * 0.4),
  };
}

function gunfire(from: Point, to: Point, rounds: number): Emitter[] {
  const tracers = several(rounds, (index) => ({
    colour: '#fff3a8',
    at(share) {
      const flown = rounds === 1 ? share : (share - (index / rounds) * 0.6) / 0.4;
      const towards = rounds === 1 ? to : outwards(to, index, 0.6);
      return { at: between(from, towards, flown), size: 0.08, opacity: flown > 0 && flown < 1 ? 1 : 0, towards };
    },
  }));
  const flash: Emitter = {
    colour: '#ffb347',
    at: (share) => ({ at: between(from, to, 0.05), size: 0.34 * (1 - ((share * rounds) % 1)), opacity: 0.9 }),
  };
  return [...tracers, flash];
}

function emittersOf(cue: Cue): Emitter[] {
  switch (cue.kind) {
    case 'shot':
    case 'volley':
      return gunfire(cue.from, cue.to, cue.kind === 'shot' ? 1 : 6);
    case 'lob':
      return several(7, (index) => ({
        colour: index === 0 ? '#20242e' : '#f1ede0',
        at: (share) => ({
          at: alongArc(cue.from, cue.to, Math.max(0, share - index * 0.025)),
          size: 0.22 - index * 0.015,
          opacity: 1 - index / 7,
        }),
      }));
    case 'spell':
      return several(10, (index) => ({
        colour: index % 2 === 0 ? '#c9a2ff' : '#8ff0ff',
        at: (share) => ({
          at: outwards(between(cue.from, cue.to, Math.max(0, share * 1.3 - index * 0.03)), index + share * 4, 0.25),
          size: 0.24 - index * 0.015,
          opacity: share * 1.3 - index * 0.03 < 1 ? 0.9 : 0,
        }),
      }));
    case 'burst':
      return several(12, (index) => ({
        colour: ['#fff3a8', '#ff9a2e', '#ff5a24', '#4a4038'][index % 4] ?? '',
        at: (share) => ({
          at: outwards(cue.at, index, Math.sqrt(share) * (index / 6)),
          size: 0.3 + Math.sqrt(share) * (1.3 - index * 0.05),
          opacity: 1 - share ** 2,
        }),
      }));
    case 'clash':
      return several(8, (index) => ({
        colour: '#fff3a8',
        at: (share) => ({
          at: outwards(cue.at, index, share * 1.1),
          size: 0.08,
          opacity: 1 - share ** 2,
          towards: cue.at,
        }),
      }));
    default:
      return [];
  }
}

function Glow({ emitter, animation }: { emitter: Emitter; animation: Animation }): ReactElement {
  const mesh = useRef<Mesh<IcosahedronGeometry, MeshBasicMaterial>>(null);
  useFrame(() => {
    if (!mesh.current) return;
    const { at, size, opacity, towards } = emitter.at(progressOf(animation));
    mesh.current.position.set(...toScene(at));
    mesh.current.scale.set(size, size, towards ? size * 7 : size);
    if (towards) mesh.current.lookAt(...toScene(towards));
    mesh.current.material.opacity = opacity;
  });
  return (
    <mesh ref={mesh} geometry={BALL} renderOrder={10}>
      <meshBasicMaterial color={emitter.colour} transparent depthWrite={false} toneMapped={false} />
    </mesh>
  );
}

export function Effects({ animation }: { animation: Animation }): ReactElement {
  const { cue, startedAt } = animation;
  useFrame(({ gl, invalidate }) => {
    gl.shadowMap.needsUpdate = true;
    if (progressOf(animation) < 1) invalidate();
  });
  return (
    <>
      {emittersOf(cue).map((emitter, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: sparks have no identity, and reusing them spares the GPU.
        <Glow key={index} emitter={emitter} animation={animation} />
      ))}
      {cue.kind === 'template' && <TemplateShape template={cue.template} />}
      {cue.kind === 'scatter' && (
        <>
          <Circle centre={cue.from} radius={cue.radius} colour="#ffffff" />
          <Trail points={[above(cue.from, 0.15), above(cue.to, 0.15)]} colour={AIM_COLOUR} />
          <TemplateShape template={{ kind: 'sphere', centre: cue.to, radius: cue.radius }} />
        </>
      )}
      {cue.kind === 'callout' && (
        <Label key={startedAt} at={above(cue.at, 0.8)} className={`callout ${cue.tone}`}>
          {cue.text}
        </Label>
      )}
    </>
  );
}
