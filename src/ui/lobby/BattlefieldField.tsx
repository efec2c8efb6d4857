import { Dices, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Battlefield } from '../../battlefield/terrain/format';
import type { RuleSet } from '../../engine/rule-set';
import { GENERATED, LARGEST_TABLE_SEED } from '../../kit/set-up/generated-table';
import { newTableSeed, ownTables } from '../../store/lobby/custom-battle';
import { changePicks, useLobby } from '../../store/lobby/lobby';
import { useSavedWorks } from '../../store/storage/saved-works';
import { receive } from '../../store/workshop/workshop';
import { Dropdown, optionsOf } from '../parts/Dropdown';
import { Field } from '../parts/Field';
import { Segments } from '../parts/Segments';

function Seed({ battlefield }: { battlefield: Battlefield }): ReactElement {
  const seed = useLobby(({ picks }) => picks.tableSeed ?? 1);
  const onType = (text: string): void => changePicks({ tableSeed: Number(text.replace(/\D/g, '')) });
  return (
    <div className="seed">
      <label>
        Seed
        <input
          inputMode="numeric"
          maxLength={`${LARGEST_TABLE_SEED}`.length}
          value={seed || ''}
          onChange={(event) => onType(event.target.value)}
        />
      </label>
      <button type="button" className="plain" onClick={() => changePicks({ tableSeed: newTableSeed() })}>
        <Dices size={14} aria-hidden /> Another
      </button>
      <button type="button" className="plain" onClick={() => receive({ kind: 'battlefield', battlefield })}>
        <Pencil size={14} aria-hidden /> Keep and edit
      </button>
    </div>
  );
}

export function BattlefieldField({ rules, battlefield }: { rules: RuleSet; battlefield: Battlefield }): ReactElement {
  const own = ownTables(useSavedWorks(({ entries }) => entries));
  const isGenerated = battlefield.id === GENERATED;
  const picking = { value: battlefield.id, onPick: (id: string): void => changePicks({ battlefield: id }) };
  return (
    <Field label="Battlefield" note={isGenerated ? undefined : battlefield.description}>
      <Segments
        label="Battlefield"
        options={[...optionsOf(rules.catalogue.battlefields), { id: GENERATED, label: 'Generated' }]}
        {...picking}
      />
      {own.length > 0 && (
        <Dropdown label="Your battlefields" prompt="One of your own…" options={optionsOf(own)} {...picking} />
      )}
      {isGenerated && <Seed battlefield={battlefield} />}
    </Field>
  );
}
