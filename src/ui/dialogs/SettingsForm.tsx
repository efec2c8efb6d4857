import type { ReactElement } from 'react';
import { useRelaySetting } from '../../store/live/relay-setting';
import { PACE_NAMES, type Settings, useSettings } from '../../store/settings';
import { Field } from '../parts/Field';
import { Segments } from '../parts/Segments';

const FIELDS: { [Key in keyof Settings]: { label: string; options: Record<Settings[Key], string>; note?: string } } = {
  speed: {
    label: 'Animation',
    options: { slow: 'Slow', normal: 'Normal', fast: 'Fast', off: 'Off' },
    note: 'It is always off if the system asks for reduced motion.',
  },
  pace: { label: 'The computer’s pace', options: PACE_NAMES },
  size: { label: 'Interface size', options: { small: 'Small', normal: 'Normal', large: 'Large' } },
  graphics: { label: 'Graphics', options: { low: 'Low', high: 'High' }, note: 'Low has no shadows or smoothed edges.' },
  sound: { label: 'Sound', options: { on: 'On', off: 'Muted' } },
};

export function SettingsForm(): ReactElement {
  const settings: Record<string, string> = useSettings();
  const { relays } = useRelaySetting();
  return (
    <div className="settings">
      {Object.entries(FIELDS).map(([key, { label, options, note }]) => (
        <div key={key} className="field">
          <h3 className="eyebrow">{label}</h3>
          <Segments
            label={label}
            options={Object.entries(options).map(([id, words]) => ({ id, label: words }))}
            value={settings[key] ?? ''}
            onPick={(id) => useSettings.setState({ [key]: id })}
          />
          {note && <p className="note">{note}</p>}
        </div>
      ))}
      <Field label="Relays" note="Your invitations use these, with commas between them, in place of this site’s.">
        <input
          aria-label="Relays"
          placeholder="wss://relay.example"
          maxLength={400}
          value={relays}
          onChange={(event) => useRelaySetting.setState({ relays: event.target.value })}
        />
      </Field>
    </div>
  );
}
