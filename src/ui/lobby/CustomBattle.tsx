import { ArrowLeft, Play } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Option } from '../../engine/choices';
import type { RuleSet, Setup } from '../../engine/rule-set';
import { setupFrom } from '../../engine/setups';
import { SIDES, type SideId } from '../../engine/sides';
import { changePicks, LONGEST_NAME, useLobby } from '../../store/lobby';
import { play } from '../../store/opening';
import { Portrait } from '../parts/Portrait';
import { useRulebook } from '../parts/rules';
import { Segments } from '../parts/Segments';
import { SideIcon } from '../parts/sides';

const DEPLOYMENTS = [
  { id: 'by-hand', label: 'By hand' },
  { id: 'automatic', label: 'Done for us' },
] as const;

const HANDS = [
  { id: 'open', label: 'Open' },
  { id: 'hidden', label: 'Hidden' },
] as const;

const optionsOf = (entries: readonly { id: string; name: string }[]): Option[] =>
  entries.map(({ id, name }) => ({ id, label: name }));

function Field({ label, note, children }: { label: string; note?: string; children: ReactNode }): ReactElement {
  return (
    <div className="field">
      <h3 className="eyebrow">{label}</h3>
      {children}
      {note && <p className="note">{note}</p>}
    </div>
  );
}

function PlayerColumn({ rules, setup, side }: { rules: RuleSet; setup: Setup; side: SideId }): ReactElement {
  const { players } = useLobby((state) => state.picks);
  const ruleNamed = useRulebook();
  const { force, mission } = setup.players[side];
  const { cost, models } = useMemo(
    () => rules.catalogue.muster(force, setup.size, side),
    [rules, force, setup.size, side],
  );
  const figures = useMemo(() => models.slice(0, 4).map(({ figure }) => figure), [models]);
  const change = (values: { name?: string; force?: string; mission?: string }): void =>
    changePicks({ players: { ...players, [side]: { ...players?.[side], ...values } } });
  const player = `Player ${SIDES.indexOf(side) + 1}`;
  return (
    <section className={`panel player side-${side}`} aria-label={player}>
      <label>
        <SideIcon side={side} size={18} />
        <input
          aria-label={`${player} name`}
          value={players?.[side]?.name ?? ''}
          placeholder={force.name}
          maxLength={LONGEST_NAME}
          onChange={(event) => change({ name: event.target.value })}
        />
      </label>
      <Field label="Force" note={force.description}>
        <Segments
          label="Force"
          options={optionsOf(rules.catalogue.forces)}
          value={force.id}
          onPick={(id) => change({ force: id })}
        />
      </Field>
      <Portrait figures={figures} width={280} height={88} />
      <p className="note muster">
        <b>{cost} points:</b> {models.map(({ name }) => name).join(', ')}
      </p>
      <Field label="Mission" note={ruleNamed(mission)?.text}>
        <Segments
          label="Mission"
          options={optionsOf(rules.catalogue.missions.flatMap((id) => ruleNamed(id) ?? []))}
          value={mission}
          onPick={(id) => change({ mission: id })}
        />
      </Field>
    </section>
  );
}

export function CustomBattle({ rules }: { rules: RuleSet }): ReactElement {
  const setup = setupFrom(
    rules,
    useLobby((state) => state.picks),
  );
  const { battlefields, sizes } = rules.catalogue;
  return (
    <main className="lobby custom">
      <header>
        <button type="button" className="tool" aria-label="Back" onClick={() => useLobby.setState({ screen: 'home' })}>
          <ArrowLeft size={18} />
        </button>
        <h2>Custom battle</h2>
        <button type="button" className="primary" onClick={() => play(rules, setup)}>
          <Play size={15} fill="currentColor" aria-hidden /> Start battle
        </button>
      </header>
      {SIDES.map((side) => (
        <PlayerColumn key={side} rules={rules} setup={setup} side={side} />
      ))}
      <section className="panel terms" aria-label="The battle">
        <Field label="Battlefield" note={setup.battlefield.description}>
          <Segments
            label="Battlefield"
            options={optionsOf(battlefields)}
            value={setup.battlefield.id}
            onPick={(battlefield) => changePicks({ battlefield })}
          />
        </Field>
        <Field label="Size">
          <Segments label="Size" options={sizes} value={setup.size} onPick={(size) => changePicks({ size })} />
        </Field>
        <Field label="Deployment">
          <Segments
            label="Deployment"
            options={DEPLOYMENTS}
            value={setup.deployment}
            onPick={(deployment) => changePicks({ deployment })}
          />
        </Field>
        <Field label="Hands of cards">
          <Segments
            label="Hands of cards"
            options={HANDS}
            value={setup.secrets}
            onPick={(hands) => changePicks({ secrets: hands })}
          />
        </Field>
      </section>
    </main>
  );
}
