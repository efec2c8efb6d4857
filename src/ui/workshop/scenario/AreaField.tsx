import type { ReactElement, ReactNode } from 'react';
import { plural } from '../../../display/wording';
import type { AreaShape } from '../../../kit/scenarios/format';
import { MOST_SHAPES } from '../../../kit/scenarios/limits';
import { paintedArea } from '../../../kit/scenarios/painting';
import { patched } from '../../../store/workshop/scenario-editor';
import { Dropdown } from '../../parts/Dropdown';
import { Choice, Count, type Editable, Needed, Remove, Tick, unlessEmpty } from './fields';
import { PaintButton } from './PaintButton';

type Shares = [across: number, up: number];

const corner = (at: Shares): AreaShape => ({ kind: 'square', at, size: 9 });
const strip = (edge: 'N' | 'E' | 'S' | 'W' | 'own' | 'enemy'): AreaShape => ({ kind: 'edge', edge });

const FIXED_SHAPES: Record<string, AreaShape> = {
  'South-west corner': corner([0, 0]),
  'South-east corner': corner([1, 0]),
  'North-west corner': corner([0, 1]),
  'North-east corner': corner([1, 1]),
  'The middle': { kind: 'square', at: [0.5, 0.5], size: 6 },
  'South edge': strip('S'),
  'North edge': strip('N'),
  'West edge': strip('W'),
  'East edge': strip('E'),
  'A rectangle': { kind: 'rect', from: [0.25, 0.25], to: [0.75, 0.75] },
  'A roof': { kind: 'roof', at: [0.5, 0.5], cubes: 4 },
  'The battlefield’s objectives': { kind: 'objectives' },
  'Every ramp and upper floor': { kind: 'heights' },
};

/** These are measured from the deployment zones, and so cannot be part of one. */
const RELATIVE_SHAPES: Record<string, AreaShape> = {
  'Own edge': strip('own'),
  'The enemy’s edge': strip('enemy'),
  'Own deployment zone': { kind: 'zone', of: 'own' },
  'The enemy’s deployment zone': { kind: 'zone', of: 'enemy' },
};

const EDGES = { S: 'South', N: 'North', W: 'West', E: 'East' };

export function Position({ name = '', value, onChange }: Editable<Shares> & { name?: string }): ReactElement[] {
  return ['east', 'north'].map((axis, index) => (
    <Needed
      key={axis}
      label={`${name} % ${axis}`.trim()}
      value={Math.round(1000 * (value[index] ?? 0)) / 10}
      min={0}
      max={100}
      takesFractions
      onValue={(percent, topic) => onChange(index === 0 ? [percent / 100, value[1]] : [value[0], percent / 100], topic)}
    />
  ));
}

function ShapeFields({ value: shape, onChange, isZone }: Editable<AreaShape> & { isZone?: boolean }): ReactNode {
  switch (shape.kind) {
    case 'edge':
      return (
        <>
          <Choice
            label="Edge"
            options={isZone ? EDGES : { ...EDGES, own: 'Own', enemy: 'The enemy’s' }}
            value={shape.edge}
            onPick={(edge = 'S') => onChange({ ...shape, edge })}
          />
          <Count
            label="Depth, inches"
            value={shape.depth}
            min={3}
            max={200}
            takesFractions
            blank="3"
            onValue={(depth, topic) => onChange(patched(shape, { depth }), topic)}
          />
        </>
      );
    case 'square':
      return (
        <>
          <Needed
            label="Square, inches"
            value={shape.size}
            min={3}
            max={200}
            takesFractions
            onValue={(size, topic) => onChange({ ...shape, size }, topic)}
          />
          <Position value={shape.at} onChange={(at, topic) => onChange({ ...shape, at }, topic)} />
        </>
      );
    case 'rect':
      return (
        <>
          <Position name="From" value={shape.from} onChange={(from, topic) => onChange({ ...shape, from }, topic)} />
          <Position name="To" value={shape.to} onChange={(to, topic) => onChange({ ...shape, to }, topic)} />
          {(!isZone || shape.betweenZones) && (
            <Tick
              label="Of the ground between the zones"
              value={shape.betweenZones}
              onChange={(betweenZones) => onChange(patched(shape, { betweenZones }))}
            />
          )}
        </>
      );
    case 'roof':
      return (
        <>
          <Needed
            label="Cubes of roof"
            value={shape.cubes}
            min={1}
            max={100}
            onValue={(cubes, topic) => onChange({ ...shape, cubes }, topic)}
          />
          <Position value={shape.at} onChange={(at, topic) => onChange({ ...shape, at }, topic)} />
        </>
      );
    case 'cubes':
      return <p>{plural(shape.cubes.length, 'painted cube')}</p>;
    case 'zone':
      return <p>{shape.of === 'own' ? 'Own' : 'The enemy’s'} deployment zone</p>;
    case 'objectives':
      return <p>The battlefield’s objectives</p>;
    case 'heights':
      return <p>Every ramp and upper floor</p>;
  }
}

interface AreaFieldProps extends Editable<AreaShape[] | undefined> {
  label: string;
  /** What having no shapes means. Without it, the last shape has to stay. */
  blank?: string;
  isZone?: boolean;
}

/** Part of the table: the shapes that cover it, picked from a list or painted. */
export function AreaField({ label, value: shapes = [], onChange, blank, isZone }: AreaFieldProps): ReactElement {
  const offered = isZone ? FIXED_SHAPES : { ...FIXED_SHAPES, ...RELATIVE_SHAPES };
  const change = (area: AreaShape[], topic?: string): void => {
    if (area.length > 0 || blank) onChange(unlessEmpty(area), topic);
  };
  return (
    <fieldset className="ground" aria-label={label}>
      <header>
        <h4>{label}</h4>
        {shapes.length < MOST_SHAPES && (
          <Dropdown
            label="Add a shape"
            prompt="Add a shape…"
            options={Object.keys(offered).map((id) => ({ id, label: id }))}
            onPick={(id) => change(shapes.concat(offered[id] ?? []))}
          />
        )}
        <PaintButton label={label} paints="area" apply={(stroke) => change(paintedArea(shapes, stroke))} />
      </header>
      {shapes.length === 0 && <p className="note">{blank}</p>}
      {shapes.map((shape, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a shape has no id.
        <div key={index} className="entry-row">
          <div className="fields">
            <ShapeFields
              value={shape}
              isZone={isZone}
              onChange={(changed, topic) => change(shapes.with(index, changed), topic)}
            />
          </div>
          {(blank || shapes.length > 1) && (
            <Remove name="this shape" onClick={() => change(shapes.toSpliced(index, 1))} />
          )}
        </div>
      ))}
    </fieldset>
  );
}
