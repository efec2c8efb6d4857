import { ArrowLeft, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import type { RuleSet, Setup } from '../../engine/rule-set';
import { SIDES } from '../../engine/sides';
import { play } from '../../store/battle/starting';
import { missingPicks, pickSecrets, useProposal } from '../../store/lobby/custom-battle';
import { changePicks, showScreen, useLobby } from '../../store/lobby/lobby';
import { openEmptyBoard } from '../../store/practice/entrances';
import { SegmentsField } from '../parts/Field';
import { GamePicker } from '../parts/GamePicker';
import { BattlefieldField } from './BattlefieldField';
import { MissingPicks } from './MissingPicks';
import { MissionField } from './MissionField';
import { PlayerColumn } from './PlayerColumn';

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

function Terms({ rules, setup, isPractice }: { rules: RuleSet; setup: Setup; isPractice: boolean }): ReactElement {
  const { sizes, missionsDiffer, secrets, terms = [] } = rules.catalogue;
  return (
    <>
      <BattlefieldField rules={rules} battlefield={setup.battlefield} />
      {!missionsDiffer && <MissionField rules={rules} setup={setup} side="a" />}
      <SegmentsField label="Size" options={sizes} value={setup.size} onPick={(size) => changePicks({ size })} />
      {!isPractice && (
        <>
          <SegmentsField
            label="Deployment"
            options={DEPLOYMENTS}
            value={setup.deployment}
            onPick={(deployment) => changePicks({ deployment })}
          />
          <SegmentsField
            label="Dice"
            options={DICE}
            value={setup.hasRealDice ? 'real' : 'table'}
            onPick={(id) => changePicks({ hasRealDice: id === 'real' })}
          />
          {secrets && <SegmentsField {...secrets} options={SECRETS} value={setup.secrets} onPick={pickSecrets} />}
        </>
      )}
      {terms.map(({ id, ...term }) => (
        <SegmentsField
          key={id}
          {...term}
          value={setup.terms?.[id] ?? ''}
          onPick={(option) => changePicks({ terms: { ...setup.terms, [id]: option } })}
        />
      ))}
    </>
  );
}

/** It also picks the forces and the table for an empty practice board. */
export function CustomBattle({ rules, subject }: { rules: RuleSet; subject?: string }): ReactElement {
  const isPractice = subject === 'practice';
  const setup = useProposal(rules);
  const faults = rules.faultsOf(setup);
  const picks = useLobby((lobby) => lobby.picks);
  const missing = missingPicks(picks, setup);
  const isReady = faults.length === 0 && missing.length === 0;
  return (
    <main className="lobby custom">
      <header>
        <button type="button" className="tool" aria-label="Back" onClick={() => showScreen('home')}>
          <ArrowLeft size={18} />
        </button>
        <h2>{isPractice ? 'Practice board' : 'Custom battle'}</h2>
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
      {SIDES.map((side) => (
        <PlayerColumn key={side} rules={rules} setup={setup} side={side} />
      ))}
      <section className="panel terms" aria-label="The battle">
        <Terms rules={rules} setup={setup} isPractice={isPractice} />
        {faults.map((fault) => (
          <p key={fault} className="bad" role="alert">
            {fault}
          </p>
        ))}
      </section>
    </main>
  );
}
