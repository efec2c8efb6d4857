import type { ReactElement } from 'react';
import { RULE_SETS } from '../../rules/registry';
import { pickGame, useLobby } from '../../store/lobby/lobby';
import { Segments } from './Segments';

const GAMES = RULE_SETS.map(({ id, name }) => ({ id, label: name }));

/** Picks the rule set that is on show outside a battle. */
export function GamePicker(): ReactElement {
  const id = useLobby(({ rules }) => rules?.id ?? '');
  return <Segments label="Game" options={GAMES} value={id} onPick={pickGame} />;
}
