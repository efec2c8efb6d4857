import { Dialog } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import type { RuleSet } from '../../engine/rule-set';
import { soloistOf } from '../../engine/seats';
import { SIDES } from '../../engine/sides';
import { RULE_SETS } from '../../rules/registry';
import { concede } from '../../store/battle/answering';
import { type Battle, useBattle } from '../../store/battle/battle';
import { learn } from '../../store/battle/starting';
import { closeDialog, DIALOG_TITLES, type DialogId, useDialog } from '../../store/dialogs';
import { GamePicker } from '../parts/GamePicker';
import { Modal } from '../parts/Modal';
import { onDemand } from '../parts/on-demand';
import { useRules } from '../parts/rules';
import { SideIcon } from '../parts/sides';
import { Controls } from './Controls';
import { DiceLedger } from './DiceLedger';
import { Players } from './Players';
import { Rulebook } from './Rulebook';
import { SettingsForm } from './SettingsForm';
import { Share } from './Share';
import { StandingAnswersForm } from './StandingAnswersForm';

const OddsCalculator = onDemand({
  name: 'The odds calculator',
  load: async () => (await import('./OddsCalculator')).OddsCalculator,
  retreat: closeDialog,
});

const BackupAndBin = onDemand({
  name: 'The backup',
  load: async () => (await import('../storage/BackupAndBin')).BackupAndBin,
  retreat: closeDialog,
});

function Concession({ battle }: { battle: Battle }): ReactElement {
  const soloist = soloistOf(battle.computers);
  return (
    <>
      <p className="note">The battle ends at once, and the other side wins.</p>
      <div className="answers">
        {(soloist ? [soloist] : SIDES).map((side) => (
          <Dialog.Close key={side} className="secondary" onClick={() => concede(side)}>
            <SideIcon side={side} /> Concede as {battle.view.setup.players[side].name}
          </Dialog.Close>
        ))}
      </div>
    </>
  );
}

function Lessons(): ReactElement {
  return (
    <div className="settings">
      <p className="note">A guided battle of about five minutes. You can play on when it ends.</p>
      {RULE_SETS.map((listing) => (
        <Dialog.Close key={listing.id} className="lesson-choice" onClick={() => learn(listing)}>
          <h3>{listing.name}</h3>
          <span className="note">{listing.summary}</span>
        </Dialog.Close>
      ))}
    </div>
  );
}

function contentsOf(open: DialogId, rules: RuleSet | undefined, battle: Battle | undefined): ReactNode {
  switch (open) {
    case 'rulebook':
      return rules && <Rulebook key={rules.id} rules={rules} />;
    case 'odds':
      return rules?.aids && <OddsCalculator key={rules.id} rules={rules} />;
    case 'controls':
      return <Controls />;
    case 'settings':
      return <SettingsForm />;
    case 'storage':
      return <BackupAndBin />;
    case 'lessons':
      return <Lessons />;
    case 'share':
      return battle && <Share battle={battle} />;
    case 'standing-answers':
      return battle && <StandingAnswersForm battle={battle} />;
    case 'players':
      return battle && <Players battle={battle} />;
    case 'dice':
      return battle && <DiceLedger battle={battle} />;
    case 'concede':
      return battle && <Concession battle={battle} />;
  }
}

export function Dialogs(): ReactElement | null {
  const { open } = useDialog();
  const { battle } = useBattle();
  const rules = useRules();
  if (!open) return null;
  return (
    <Modal title={DIALOG_TITLES[open]} onClose={closeDialog}>
      {!battle && (open === 'rulebook' || open === 'odds') && <GamePicker />}
      {contentsOf(open, rules, battle)}
    </Modal>
  );
}
