// Cues, acted out while their facts are told.
import { useFrame } from '@react-three/fiber';
import { type ReactElement, useMemo } from 'react';
import { IcosahedronGeometry } from 'three';
import { outerRadius } from '../../battlefield/geometry/body';
import { pointDistance } from '../../battlefield/geometry/distance';
import type { Point } from '../../battlefield/geometry/grid';
import { type Animation, progressOf } from '../../store/battle/animation';
import { toScene } from '../axes';
import { Circles } from '../overlays/Lines';
import { TemplateShape } from '../overlays/TemplateShape';
import { Trails } from '../overlays/Trails';
import { Copies, type Copy } from '../rendering/Copies';
import { AIM_COLOUR, WHITE } from '../rendering/colours';
import { unlit } from '../rendering/styles';
import { above, between } from './paths';
import { outlineOf } from './poses';
import { emittersOf, SPARK_COLOURS } from './sparks';

const BALL = new IcosahedronGeometry(1, 1);
const FIRST_ORDER = 10;

function sparksOf(animation: Animation): Copy[] {
  const muzzleOf = (id: string | undefined, from: Point, to: Point): Point => {
    const piece = animation.before.pieces.find((each) => each.id === id);
    if (!piece) return from;
    const { at, shape } = piece.body;
    const weapon = above(at, outlineOf(piece).shape.height - 0.32 * (piece.pose ? 1 : shape.height));
    return between(weapon, to, Math.min(0.5, (outerRadius(shape) + 0.5) / pointDistance(weapon, to)));
  };
  return emittersOf(animation.cue, muzzleOf).map((emitter) => ({
    geometry: BALL,
    style: unlit(FIRST_ORDER + Object.keys(SPARK_COLOURS).indexOf(emitter.colour), {
      color: SPARK_COLOURS[emitter.colour],
      // A burst behind a wall would otherwise go unseen.
      depthTest: false,
    }),
    place(object) {
      const spark = emitter.at(progressOf(animation));
      object.scale.setScalar(spark?.size ?? 0);
      if (!spark) return;
      object.position.set(...toScene(spark.at));
      if (!spark.towards) return;
      object.lookAt(...toScene(spark.towards));
      object.scale.z = spark.stretch ?? spark.size;
    },
  }));
}

export function Effects({ animation }: { animation: Animation }): ReactElement {
  const { cue } = animation;
  const sparks = useMemo(() => sparksOf(animation), [animation]);
  useFrame(({ gl, invalidate }) => {
    gl.shadowMap.needsUpdate = true;
    if (progressOf(animation) < 1) invalidate();
  });
  return (
    <>
      <Copies copies={sparks} areMoving />
      {cue.kind === 'template' && <TemplateShape template={cue.template} />}
      {cue.kind === 'scatter' && (
        <>
          <Circles circles={[{ centre: cue.from, radius: cue.radius }]} colour={WHITE} />
          <Trails trails={[{ points: [above(cue.from, 0.15), above(cue.to, 0.15)], colour: AIM_COLOUR }]} />
          <TemplateShape template={{ kind: 'sphere', centre: cue.to, radius: cue.radius }} />
        </>
      )}
    </>
  );
}
