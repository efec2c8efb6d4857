import { ArrowLeft, Play } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import type { RuleSet, Setup } from '../../engine/rule-set';
import { SIDES, type SideId } from '../../engine/sides';
import { useCollection } from '../../store/collection';
import { changePicks, changePlayer, changeSeat, LONGEST_NAME, showScreen, useLobby } from '../../store/lobby';
import { play } from '../../store/opening';
import { ownForces, useProposal } from '../../store/proposal';
import { Dropdown, optionsOf } from '../parts/Dropdown';
import { Field } from '../parts/Field';
import { GamePicker } from '../parts/GamePicker';
import { Portrait } from '../parts/Portrait';
import { useRulebook } from '../parts/rules';
import { SeatPicker } from '../parts/SeatPicker';
import { Segments } from '../parts/Segments';
import { SideIcon } from '../parts/sides';
import { BattlefieldField } from './BattlefieldField';

const DEPLOYMENTS = [
  { id: 'by-hand', label: 'By hand' },
  { id: 'automatic', label: 'Done for us' },
] as const;

const DICE = [
  { id: 'table', label: 'Rolled for us' },
  { id: 'real', label: 'Our own' },
] as const;

const SECRETS = [
  { id: 'open', label: 'Open' },
  { id: 'hidden', label: 'Hidden' },
] as const;

const MOST_BREACHES = 3;

/** Each name once, with its count. */
function rollCall(models: readonly { name: string }[]): string {
  const names = models.map(({ name }) => name);
  return [...new Set(names)]
    .map((name) => {
      const count = names.filter((each) => each === name).length;
      return count > 1 ? `${name} ×${count}` : name;
    })
    .join(', ');
}

function MissionField({ rules, setup, side }: { rules: RuleSet; setup: Setup; side: SideId }): ReactElement {
  const ruleNamed = useRulebook();
  const { mission } = setup.players[side];
  return (
    <Field label="Mission" note={ruleNamed(mission)?.text}>
      <Segments
        label="Mission"
        options={optionsOf(rules.catalogue.missions.flatMap((id) => ruleNamed(id) ?? []))}
        value={mission}
        onPick={(id) => changePlayer(side, { mission: id })}
      />
    </Field>
  );
}

function PlayerColumn({ rules, setup, side }: { rules: RuleSet; setup: Setup; side: SideId }): ReactElement {
  const { players } = useLobby((state) => state.picks);
  const level = useLobby((state) => state.computers[side]);
  const { force } = setup.players[side];
  const { cost, models } = useMemo(
    () => rules.catalogue.muster(force, setup.size, side),
    [rules, force, setup.size, side],
  );
  const figures = useMemo(() => models.slice(0, 4).map(({ figure }) => figure), [models]);
  const breaches = rules.breachesOf(force, setup.size);
  const own = ownForces(
    useCollection(({ kept }) => kept),
    rules,
  );
  const picking = { value: force.id, onPick: (id: string): void => changePlayer(side, { force: id }) };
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
          onChange={(event) => changePlayer(side, { name: event.target.value })}
        />
      </label>
      <SeatPicker label={player} level={level} onPick={(picked) => changeSeat(side, picked)} />
      <Field label="Force" note={force.description}>
        <Segments label="Force" options={optionsOf(rules.catalogue.forces)} {...picking} />
        {own.length > 0 && (
          <Dropdown label="Your forces" prompt="One of your own…" options={optionsOf(own)} {...picking} />
        )}
      </Field>
      <Portrait figures={figures} width={280} height={88} />
      <p className="note muster">
        <b>
          {cost} {rules.catalogue.currency}:
        </b>{' '}
        {rollCall(models)}
      </p>
      {breaches.length > 0 && (
        <p className="note breaches" role="status">
          <b>Not a legal list, but you may still play it.</b> {breaches.slice(0, MOST_BREACHES).join(' ')}
          {breaches.length > MOST_BREACHES && ` The workshop lists ${breaches.length - MOST_BREACHES} more.`}
        </p>
      )}
      {rules.catalogue.missionsDiffer && <MissionField rules={rules} setup={setup} side={side} />}
    </section>
  );
}

export function CustomBattle({ rules }: { rules: RuleSet }): ReactElement {
  const setup = useProposal(rules);
  const { sizes, missionsDiffer, secrets, terms = [] } = rules.catalogue;
  const faults = rules.faultsOf(setup);
  return (
    <main className="lobby custom">
      <header>
        <button type="button" className="tool" aria-label="Back" onClick={() => showScreen('home')}>
          <ArrowLeft size={18} />
        </button>
        <h2>Custom battle</h2>
        <button
          type="button"
          className="primary"
          aria-disabled={faults.length > 0}
          onClick={() => faults.length === 0 && play(rules, setup)}
        >
          <Play size={15} fill="currentColor" aria-hidden /> Start battle
        </button>
      </header>
      <GamePicker />
      {SIDES.map((side) => (
        <PlayerColumn key={side} rules={rules} setup={setup} side={side} />
      ))}
      <section className="panel terms" aria-label="The battle">
        <BattlefieldField rules={rules} battlefield={setup.battlefield} />
        {!missionsDiffer && <MissionField rules={rules} setup={setup} side="a" />}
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
        <Field label="Dice">
          <Segments
            label="Dice"
            options={DICE}
            value={setup.hasRealDice ? 'real' : 'table'}
            onPick={(id) => changePicks({ hasRealDice: id === 'real' })}
          />
        </Field>
        {secrets && (
          <Field {...secrets}>
            <Segments
              label={secrets.label}
              options={SECRETS}
              value={setup.secrets}
              onPick={(id) => changePicks({ secrets: id })}
            />
          </Field>
        )}
        {terms.map(({ id, label, note, options }) => (
          <Field key={id} label={label} note={note}>
            <Segments
              label={label}
              options={options}
              value={setup.terms?.[id] ?? ''}
              onPick={(option) => changePicks({ terms: { ...setup.terms, [id]: option } })}
            />
          </Field>
        ))}
        {faults.map((fault) => (
          <p key={fault} className="bad" role="alert">
            {fault}
          </p>
        ))}
      </section>
    </main>
  );
}
