import { nameLieutenant } from '../procedures/turns';
import { abilitiesOf, onTable } from '../queries/models';
import { canLead, hasLeader } from '../queries/turns/pool';
import { record } from '../state/record';
import type { Skill } from './hooks';

export const CHAIN_OF_COMMAND: Skill = {
  id: 'chain-of-command',
  name: 'Chain of Command',
  text: 'If its side would start a turn without a Lieutenant, it becomes the Lieutenant and there is no Loss of Lieutenant. It must be on the table and fit to lead.',
  specialist: true,
  on: {
    *turnBegins(game, side) {
      if (hasLeader(game, side)) return;
      const deputies = onTable(game, side).filter(
        (model) => canLead(game, model) && abilitiesOf(game, model).includes(CHAIN_OF_COMMAND),
      );
      if (deputies.length === 0) return;
      // It names nobody, since the new Lieutenant is as secret as the last.
      yield* record({ name: 'passed-command', rule: 'chain-of-command', side });
      yield* nameLieutenant(game, side, deputies);
    },
  },
};
