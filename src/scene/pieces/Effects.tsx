// Cues, acted out while their facts are told.
import { useFrame } from '@react-three/fiber';
import { type ReactElement, useRef } from 'react';
import { IcosahedronGeometry, type Mesh, MeshBasicMaterial } from 'three';
import { type Animation, progressOf } from '../../store/battle/animation';
import { toScene } from '../axes';
import { Label } from '../overlays/Label';
import { Circles } from '../overlays/Lines';
import { TemplateShape } from '../overlays/TemplateShape';
import { Trails } from '../overlays/Trails';
import { AIM_COLOUR, WHITE } from '../rendering/colours';
import { useDisposal } from '../rendering/disposal';
import { forBattle, UNLIT } from '../rendering/styles';
import { above } from './paths';
import { type Emitter, emittersOf } from './sparks';

const BALL = new IcosahedronGeometry(1, 1);

/** Each spark fades by itself, so each place in a cue's list keeps a material of its own. */
const glows: MeshBasicMaterial[] = [];

function Glow({ emitter, index, animation }: { emitter: Emitter; index: number; animation: Animation }): ReactElement {
  glows[index] ??= forBattle(new MeshBasicMaterial(UNLIT));
  const material = glows[index];
  const mesh = useRef<Mesh>(null);
  useDisposal(BALL);
  useFrame(() => {
    const { at, size, opacity, towards } = emitter.at(progressOf(animation));
    mesh.current?.position.set(...toScene(at));
    mesh.current?.scale.set(size, size, towards ? size * 7 : size);
    if (towards) mesh.current?.lookAt(...toScene(towards));
    material.setValues({ color: emitter.colour, opacity });
  });
  return <mesh ref={mesh} geometry={BALL} material={material} renderOrder={10} />;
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
        // biome-ignore lint/suspicious/noArrayIndexKey: sparks have no identity.
        <Glow key={index} index={index} emitter={emitter} animation={animation} />
      ))}
      {cue.kind === 'template' && <TemplateShape template={cue.template} />}
      {cue.kind === 'scatter' && (
        <>
          <Circles circles={[{ centre: cue.from, radius: cue.radius }]} colour={WHITE} />
          <Trails trails={[{ points: [above(cue.from, 0.15), above(cue.to, 0.15)], colour: AIM_COLOUR }]} />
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
