// Making an invitation, and taking one up. Nothing is dialled until the last button is pressed.
import { type ReactElement, useState } from 'react';
import type { AnyForce, RuleSet, Setup } from '../../engine/rule-set';
import { soloistOf } from '../../engine/seats';
import { opponentOf, SIDES } from '../../engine/sides';
import { setupFrom } from '../../kit/set-up/setups';
import type { Invitation } from '../../live/invitation';
import { listingOf } from '../../rules/registry';
import { type Battle, useBattle } from '../../store/battle/battle';
import { accept, inviteToNewGame, inviteToOpenGame } from '../../store/live/opening';
import { ownForces } from '../../store/lobby/custom-battle';
import { LONGEST_NAME, useLobby } from '../../store/lobby/lobby';
import { useSavedWorks } from '../../store/storage/saved-works';
import { Dropdown, optionsOf } from '../parts/Dropdown';
import { Field } from '../parts/Field';
import { GamePicker } from '../parts/GamePicker';
import { SideIcon } from '../parts/sides';
import { relayNames } from './trouble';

interface Newcomer {
  name: string;
  force?: AnyForce;
  forces: AnyForce[];
  fields: ReactElement;
}

function useNewcomer(rules: RuleSet, usual: number): Newcomer {
  const [name, setName] = useState('');
  const [id, setId] = useState<string>();
  const works = useSavedWorks(({ entries }) => entries);
  const forces = [...rules.catalogue.forces, ...ownForces(works, rules)];
  const force = forces.find((each) => each.id === id) ?? forces[usual];
  const fields = (
    <>
      <Field label="Your name">
        <input
          aria-label="Your name"
          maxLength={LONGEST_NAME}
          placeholder={force?.name}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
      <Field label="Your force">
        <Dropdown label="Your force" options={optionsOf(forces)} value={force?.id} onPick={setId} />
      </Field>
    </>
  );
  return { name, force, forces, fields };
}

function RelayNote({ relays }: { relays: readonly string[] }): ReactElement {
  return (
    <p className="note">
      The game passes, encrypted, through <b>{relayNames(relays)}</b>. A relay sees your network address, and nothing of
      the game.
    </p>
  );
}

function QuickInvitation({ rules, relays }: { rules: RuleSet; relays: string[] }): ReactElement {
  const { name, force, forces, fields } = useNewcomer(rules, 0);
  const picks = { secrets: 'hidden' as const, players: { a: { name, force: force?.id } } };
  const setup = setupFrom({ ...rules, catalogue: { ...rules.catalogue, forces } }, picks);
  const [fault] = rules.faultsOf(setup);
  return (
    <>
      <GamePicker />
      {fields}
      {fault && <p className="bad">{fault}</p>}
      <button
        type="button"
        className="primary"
        disabled={!!fault}
        onClick={() => inviteToNewGame(rules, setup, relays)}
      >
        Make the invitation
      </button>
    </>
  );
}

function CustomInvitation({ rules, setup, relays }: { rules: RuleSet; setup: Setup; relays: string[] }): ReactElement {
  const { name, force } = setup.players.a;
  // With a screen each, hiding costs nothing.
  const secrets = useLobby(({ picks }) => (rules.catalogue.secrets ? (picks.secrets ?? 'hidden') : 'open'));
  return (
    <>
      <p>
        You play {name === force.name ? name : `${force.name}, as ${name}`}, on {setup.battlefield.name}. Your friend
        brings a force of their own, and the table rolls the dice.
        {rules.catalogue.secrets && ` Secrets are ${secrets}.`}
      </p>
      <button type="button" className="primary" onClick={() => inviteToNewGame(rules, { ...setup, secrets }, relays)}>
        Make the invitation
      </button>
    </>
  );
}

function SideInvitation({ battle: { view, computers }, relays }: { battle: Battle; relays: string[] }): ReactElement {
  const soloist = soloistOf(computers);
  return (
    <div className="answers">
      {(soloist ? [opponentOf(soloist)] : SIDES).map((side) => (
        <button key={side} type="button" className="secondary" onClick={() => inviteToOpenGame(side, relays)}>
          <SideIcon side={side} /> Invite a friend to play {view.setup.players[side].name}
        </button>
      ))}
    </div>
  );
}

export function InviteForm({ setup, relays }: { setup?: Setup; relays: string[] }): ReactElement {
  const { battle } = useBattle();
  const rules = useLobby((lobby) => lobby.rules);
  return (
    <div className="live-form">
      {battle && <SideInvitation battle={battle} relays={relays} />}
      {!battle && rules && setup && <CustomInvitation rules={rules} setup={setup} relays={relays} />}
      {!battle && rules && !setup && <QuickInvitation rules={rules} relays={relays} />}
      <RelayNote relays={relays} />
    </div>
  );
}

export function JoinForm({ rules, invitation }: { rules: RuleSet; invitation: Invitation }): ReactElement {
  const { name, force, fields } = useNewcomer(rules, 1);
  const { role, from, isUnderWay, relays } = invitation;
  const bringsForce = role === 'guest' && !isUnderWay;
  return (
    <div className="live-form">
      <p>
        <b>{from}</b> invites you to {role === 'guest' ? 'play' : 'watch'} {listingOf(rules.id)?.name}
        {role === 'guest' && isUnderWay && ', in a battle that is under way'}.
      </p>
      {bringsForce && fields}
      <button
        type="button"
        className="primary"
        onClick={() => accept(invitation, name, bringsForce ? force : undefined)}
      >
        {role === 'guest' ? 'Join' : 'Watch'}
      </button>
      <RelayNote relays={relays} />
    </div>
  );
}
