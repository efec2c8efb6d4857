import { Dices } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactElement, useState } from 'react';
import { lossesAt } from '../../../battlefield/editing/losses';
import { type Mirror, withHalfMirrored } from '../../../battlefield/editing/turning';
import { CUBE, OPPOSITE } from '../../../battlefield/geometry/grid';
import {
  type Battlefield,
  LONGEST_TABLE_DESCRIPTION,
  MAX_CUBES_ACROSS,
  MAX_LEVELS,
} from '../../../battlefield/terrain/format';
import type { RuleSet } from '../../../engine/rule-set';
import { generatedTable } from '../../../kit/set-up/generated-table';
import { RULE_SETS } from '../../../rules/registry';
import { newTableSeed } from '../../../store/lobby/custom-battle';
import { pickGame } from '../../../store/lobby/lobby';
import { amendTable, useEditing } from '../../../store/workshop/table-editor';
import { Dropdown, optionsOf } from '../../parts/Dropdown';
import { Field } from '../../parts/Field';
import { Modal } from '../../parts/Modal';
import { Segments } from '../../parts/Segments';
import { GROUNDS, named } from './palette';

interface Props {
  battlefield: Battlefield;
}

type Size = Battlefield['size'];

const MIRRORS: readonly { id: Mirror | 'off'; label: string }[] = [
  { id: 'off', label: 'Off' },
  { id: 'half-turn', label: 'Half turn' },
  { id: 'north-south', label: 'N to S' },
  { id: 'east-west', label: 'E to W' },
];

const ZONE_EDGES = [
  { id: 'S', label: 'South and north' },
  { id: 'W', label: 'West and east' },
] as const;

const GRIDS = [
  { id: 'on', label: 'Cubes marked' },
  { id: 'off', label: 'Plain' },
] as const;

/** A list and not a field, since typing 12 would cut the table down to 1 on the way. */
function Count({
  label,
  value,
  most,
  onPick,
}: {
  label: string;
  value: number;
  most: number;
  onPick(count: number): void;
}): ReactElement {
  const counts = Array.from({ length: Math.max(most, value) }, (_, index) => `${index + 1}`);
  return (
    <div className="count">
      {label}
      <Dropdown label={label} options={named(counts)} value={`${value}`} onPick={(id) => onPick(Number(id))} />
    </div>
  );
}

function Shrinking({ battlefield, size, onClose }: Props & { size: Size; onClose(): void }): ReactElement {
  const [cols, rows, levels] = size;
  return (
    <Modal title="Make the table smaller?" onClose={onClose}>
      <p>
        At {cols} by {rows} cubes and {levels} {levels === 1 ? 'level' : 'levels'}, it loses:
      </p>
      <ul aria-label="What is lost">
        {lossesAt(battlefield, size).map((loss) => (
          <li key={loss}>{loss}</li>
        ))}
      </ul>
      <div className="answers">
        <Dialog.Close className="secondary">Keep the size</Dialog.Close>
        <Dialog.Close className="primary" onClick={() => amendTable({ size })}>
          Make it smaller
        </Dialog.Close>
      </div>
    </Modal>
  );
}

function Sizing({ battlefield }: Props): ReactElement {
  const [cols, rows, levels] = battlefield.size;
  const [asked, setAsked] = useState<Size>();
  const resize = (size: Size): void => (lossesAt(battlefield, size).length > 0 ? setAsked(size) : amendTable({ size }));
  return (
    <Field
      label={`Size: ${cols * CUBE} by ${rows * CUBE} inches`}
      note={battlefield.picture && 'The picture stretches with the table.'}
    >
      <div className="counts">
        <Count label="Columns" value={cols} most={MAX_CUBES_ACROSS} onPick={(count) => resize([count, rows, levels])} />
        <Count label="Rows" value={rows} most={MAX_CUBES_ACROSS} onPick={(count) => resize([cols, count, levels])} />
        <Count label="Levels" value={levels} most={MAX_LEVELS} onPick={(count) => resize([cols, rows, count])} />
      </div>
      {asked && <Shrinking battlefield={battlefield} size={asked} onClose={() => setAsked(undefined)} />}
    </Field>
  );
}

function Zones({ battlefield: { zones, size } }: Props): ReactElement {
  const [one, other] = zones;
  const isAcross = one.edge === 'S' || one.edge === 'N';
  const most = size[isAcross ? 1 : 0];
  const labelOf = ({ edge }: typeof one): string => `${named([edge])[0]?.label} depth`;
  return (
    <Field label="Deployment zones">
      <Segments
        label="Zone edges"
        options={ZONE_EDGES}
        value={isAcross ? 'S' : 'W'}
        onPick={(edge) =>
          amendTable({
            zones: [
              { ...one, edge },
              { ...other, edge: OPPOSITE[edge] },
            ],
          })
        }
      />
      <div className="counts">
        <Count
          label={labelOf(one)}
          value={one.depth}
          most={most}
          onPick={(depth) => amendTable({ zones: [{ ...one, depth }, other] })}
        />
        <Count
          label={labelOf(other)}
          value={other.depth}
          most={most}
          onPick={(depth) => amendTable({ zones: [one, { ...other, depth }] })}
        />
      </div>
    </Field>
  );
}

function Looks({ battlefield: { ground = { base: 'sand', patches: [] }, picture } }: Props): ReactElement {
  return (
    <Field label="Ground">
      {picture ? (
        <button type="button" className="plain" onClick={() => amendTable({ picture: undefined })}>
          Remove the picture
        </button>
      ) : (
        <Dropdown
          label="Ground"
          options={named(GROUNDS)}
          value={ground.base}
          onPick={(base) => amendTable({ ground: { ...ground, base } })}
        />
      )}
      <Segments
        label="Grid"
        options={GRIDS}
        value={ground.grid === false ? 'off' : 'on'}
        onPick={(id) => amendTable({ ground: { ...ground, grid: id === 'on' } })}
      />
    </Field>
  );
}

function Mirroring({ battlefield }: Props): ReactElement {
  const mirror = useEditing((editing) => editing.mirror);
  return (
    <Field label="Mirror each stroke">
      <Segments
        label="Mirror"
        options={MIRRORS}
        value={mirror ?? 'off'}
        onPick={(id) => useEditing.setState({ mirror: id === 'off' ? undefined : id })}
      />
      {mirror && (
        <button type="button" className="plain" onClick={() => amendTable(withHalfMirrored(battlefield, mirror))}>
          Mirror the whole {mirror === 'east-west' ? 'west' : 'south'} half now
        </button>
      )}
    </Field>
  );
}

function Generating({ rules, battlefield: { id, name } }: Props & { rules: RuleSet }): ReactElement {
  const generate = (size: string): void =>
    amendTable({ ...generatedTable(rules, size, newTableSeed()), id, name, picture: undefined });
  return (
    <Field label="Generate and play for">
      <Dropdown label="Game" options={optionsOf(RULE_SETS)} value={rules.id} onPick={pickGame} />
      <div className="counts">
        {rules.catalogue.sizes.map((size) => (
          <button key={size.id} type="button" className="plain" onClick={() => generate(size.id)}>
            <Dices size={14} aria-hidden /> New {size.id} table
          </button>
        ))}
      </div>
    </Field>
  );
}

export function TablePanel({ rules, battlefield }: Props & { rules: RuleSet }): ReactElement {
  return (
    <section className="panel side-panel" aria-label="The table">
      <Mirroring battlefield={battlefield} />
      <Sizing battlefield={battlefield} />
      <Zones battlefield={battlefield} />
      <Looks battlefield={battlefield} />
      <Generating rules={rules} battlefield={battlefield} />
      <textarea
        aria-label="Description"
        placeholder="A line about it, for Custom battle"
        rows={2}
        maxLength={LONGEST_TABLE_DESCRIPTION}
        value={battlefield.description}
        onChange={(event) => amendTable({ description: event.target.value }, 'description')}
      />
    </section>
  );
}
