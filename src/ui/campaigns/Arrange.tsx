import { type ReactElement, useState } from 'react';
import { SIDES } from '../../engine/sides';
import { Dropdown, optionsOf } from '../parts/Dropdown';
import { Field } from '../parts/Field';
import { Modal } from '../parts/Modal';
import { useCampaignView } from './context';

const DRAWN = { id: '', label: 'Drawn for us' };

export function Arrange({ onClose }: { onClose(): void }): ReactElement {
  const { campaign, give } = useCampaignView();
  const all = optionsOf(campaign.file.forces);
  const { battlefields } = campaign.rules.catalogue;
  const [forces, setForces] = useState({ a: all[0]?.id ?? '', b: all[1]?.id ?? '' });
  const [scenario, setScenario] = useState('');
  const [battlefield, setBattlefield] = useState('');
  const arrange = async (): Promise<void> => {
    const terms = { scenario: scenario || undefined, battlefield: battlefield || undefined };
    if (await give({ kind: 'arrange', forces, ...terms })) onClose();
  };
  return (
    <Modal title="Arrange a battle" onClose={onClose}>
      <form className="campaigns form" action={arrange}>
        {SIDES.map((side) => {
          const label = side === 'a' ? 'Challenger' : 'Against';
          return (
            <Field key={side} label={label}>
              <Dropdown
                label={label}
                options={all}
                value={forces[side]}
                onPick={(id) => setForces({ ...forces, [side]: id })}
              />
            </Field>
          );
        })}
        <Field label="Scenario">
          <Dropdown
            label="Scenario"
            options={[DRAWN, ...campaign.prospectus.scenarios]}
            value={scenario}
            onPick={setScenario}
          />
        </Field>
        <Field label="Battlefield">
          <Dropdown
            label="Battlefield"
            options={[DRAWN, ...optionsOf(battlefields)]}
            value={battlefield}
            onPick={setBattlefield}
          />
        </Field>
        <button type="submit" className="primary">
          Arrange it
        </button>
      </form>
    </Modal>
  );
}
