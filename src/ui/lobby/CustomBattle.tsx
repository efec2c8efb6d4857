import { ArrowLeft, Play, UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { RuleSet } from '../../engine/rule-set';
import { SIDES } from '../../engine/sides';
import { faultsInDraft } from '../../files/read-scenario';
import { MOST_FORCE_POINTS } from '../../kit/scenarios/limits';
import { hasLimit } from '../../kit/set-up/crews';
import { play } from '../../store/battle/starting';
import { inviteFriend } from '../../store/live/entrances';
import { missingPicks, type Proposal, pickSecrets, useProposal } from '../../store/lobby/custom-battle';
import { changePicks, showScreen, useLobby } from '../../store/lobby/lobby';
import { openEmptyBoard } from '../../store/practice/entrances';
import { Field, SegmentsField } from '../parts/Field';
import { GamePicker } from '../parts/GamePicker';
import { NumberInput } from '../parts/NumberInput';
import { BattlefieldField } from './BattlefieldField';
import { MissingPicks } from './MissingPicks';
import { PlayerColumn } from './PlayerColumn';
import { ScenarioPicker } from './ScenarioPicker';
import '../styles/custom-battle.css';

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

function PointsLimit({ currency }: { currency: string }): ReactElement {
  const points = useLobby(({ picks }) => picks.points);
  const label = `Limit in ${currency}`;
  return (
    <Field label={label}>
      <NumberInput
        label={label}
        value={points}
        min={1}
        max={MOST_FORCE_POINTS}
        blank="Whole list"
        onValue={(limit) => changePicks({ points: limit })}
      />
    </Field>
  );
}

function Terms({
  rules,
  proposal,
  isPractice,
}: {
  rules: RuleSet;
  proposal: Proposal;
  isPractice: boolean;
}): ReactElement {
  const { sizes, secrets, terms = [] } = rules.catalogue;
  const { setup } = proposal;
  const picks = useLobby((lobby) => lobby.picks);
  const { battlefield, size, start, sides, terms: fixed } = proposal.scenarios.a;
  return (
    <>
      {battlefield ? (
        <Field label="Battlefield">{battlefield.name}, which comes with the scenario.</Field>
      ) : (
        <BattlefieldField rules={rules} battlefield={setup.battlefield} />
      )}
      {!size && (
        <SegmentsField label="Size" options={sizes} value={setup.size} onPick={(id) => changePicks({ size: id })} />
      )}
      {!start && !SIDES.every((side) => hasLimit(sides?.[side])) && <PointsLimit currency={rules.catalogue.currency} />}
      {!isPractice && (
        <>
          {!start && (
            <SegmentsField
              label="Deployment"
              options={DEPLOYMENTS}
              value={setup.deployment}
              onPick={(deployment) => changePicks({ deployment })}
            />
          )}
          <SegmentsField
            label="Dice"
            options={DICE}
            value={setup.hasRealDice ? 'real' : 'table'}
            onPick={(id) => changePicks({ hasRealDice: id === 'real' })}
          />
          {secrets && <SegmentsField {...secrets} options={SECRETS} value={setup.secrets} onPick={pickSecrets} />}
        </>
      )}
      {terms
        .filter(({ id }) => !fixed?.[id])
        .map(({ id, ...term }) => (
          <SegmentsField
            key={id}
            {...term}
            value={setup.terms?.[id] ?? ''}
            onPick={(option) => changePicks({ terms: { ...picks.terms, [id]: option } })}
          />
        ))}
    </>
  );
}

/** It also picks the forces and the table for an empty practice board. */
export function CustomBattle({ rules, subject }: { rules: RuleSet; subject?: string }): ReactElement {
  const isPractice = subject === 'practice';
  const proposal = useProposal(rules);
  const { setup, scenarios } = proposal;
  const unfinished = [...new Set(SIDES.flatMap((side) => faultsInDraft(rules, scenarios[side])))];
  const faults = unfinished.length > 0 ? unfinished : rules.faultsOf(setup);
  const picks = useLobby((lobby) => lobby.picks);
  const missing = missingPicks(picks, proposal);
  const isReady = faults.length === 0 && missing.length === 0;
  return (
    <main className="lobby custom">
      <header>
        <button type="button" className="tool" aria-label="Back" onClick={() => showScreen('home')}>
          <ArrowLeft size={18} />
        </button>
        <h2>{isPractice ? 'Practice board' : 'Custom battle'}</h2>
        {!isPractice && (
          <button
            type="button"
            className="secondary"
            aria-disabled={!isReady}
            onClick={() => isReady && inviteFriend(setup)}
          >
            <UserPlus size={15} aria-hidden /> Invite a friend
          </button>
        )}
        <button
          type="button"
          className="primary"
          aria-disabled={!isReady}
          onClick={() => isReady && (isPractice ? openEmptyBoard : play)(rules, setup)}
        >
          <Play size={15} fill="currentColor" aria-hidden /> {isPractice ? 'Open the board' : 'Start battle'}
        </button>
      </header>
      <GamePicker />
      <MissingPicks picks={missing} />
      <ScenarioPicker rules={rules} scenarios={scenarios} />
      {SIDES.map((side) => (
        <PlayerColumn key={side} rules={rules} proposal={proposal} side={side} />
      ))}
      <section className="panel terms" aria-label="The battle">
        <Terms rules={rules} proposal={proposal} isPractice={isPractice} />
        {faults.map((fault) => (
          <p key={fault} className="bad" role="alert">
            {fault}
          </p>
        ))}
      </section>
    </main>
  );
}
