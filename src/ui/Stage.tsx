import { type ReactElement, useMemo } from 'react';
import { randomBot } from '../bots/random';
import { SeededDice } from '../dice/generator';
import { Match } from '../engine/match';
import type { RuleSet, Setup } from '../engine/rule-set';
import { setupFrom } from '../engine/setups';
import { BattleOverlays } from '../scene/BattleOverlays';
import type { Shot } from '../scene/framing';
import { type Spread, Table } from '../scene/Table';
import { useBattle } from '../store/battle';
import { useLobby } from '../store/lobby';
import { useViewpoint, type Viewpoint } from '../store/viewpoint';

const LOBBY_SHOTS: Record<'home' | 'custom', Shot> = {
  home: { azimuth: 58, elevation: 30, margins: { left: 480, top: 30, right: 16, bottom: 30 } },
  custom: { azimuth: 72, elevation: 38, margins: { left: 700, top: 60, right: 10, bottom: 60 } },
};

function battleShot({ from, quarterTurns }: Viewpoint['framing']): Shot {
  // From the side, both deployment rows run away from the camera and neither hides behind the buildings.
  // The table's side corners reach between the panels; seen from above it is square and must keep clear of them.
  return from === 'side'
    ? { azimuth: 72 + 90 * quarterTurns, elevation: 40, margins: { left: 250, top: 62, right: 250, bottom: 112 } }
    : { azimuth: 90 * quarterTurns, elevation: 89.9, margins: { left: 330, top: 70, right: 330, bottom: 150 } };
}

/** The forces laid out on their battlefield, some random actions into a game. */
function showpiece(rules: RuleSet, setup: Setup, actions: number): Spread {
  const whim = new SeededDice(5);
  const match = new Match(rules, { ...setup, deployment: 'automatic' }, new SeededDice(5));
  for (let done = 0; done < actions && match.decision; done++) match.answer(randomBot(match.decision, whim));
  const pieces = rules.pieces(match.viewFor(undefined)).map((piece) => ({ ...piece, spent: false }));
  return { battlefield: setup.battlefield, pieces, tokens: [], topLevel: setup.battlefield.size[2] };
}

/** The table behind every screen: the battle, or else a diorama of the one being set up. */
export function Stage(): ReactElement | null {
  const { battle } = useBattle();
  const { rules, screen, picks } = useLobby();
  const { cut, framing } = useViewpoint();
  const shot = useMemo(() => battleShot(framing), [framing]);
  const diorama = useMemo(
    () =>
      rules &&
      (screen === 'home' ? showpiece(rules, setupFrom(rules, {}), 110) : showpiece(rules, setupFrom(rules, picks), 0)),
    [rules, screen, picks],
  );
  if (!battle) return diorama ? <Table {...diorama} shot={LOBBY_SHOTS[screen]} /> : null;
  const { battlefield } = battle.view.setup;
  const topLevel = cut ?? battlefield.size[2];
  return (
    <Table
      battlefield={battlefield}
      pieces={battle.pieces}
      tokens={battle.tokens}
      animation={battle.animation}
      topLevel={topLevel}
      hasSilhouettes
      shot={shot}
    >
      <BattleOverlays battle={battle} topLevel={topLevel} />
    </Table>
  );
}
