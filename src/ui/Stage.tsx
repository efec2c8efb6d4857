import { type ReactElement, useMemo } from 'react';
import type { Edge } from '../battlefield/grid';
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
  home: { azimuth: 36, elevation: 29, margins: { left: 480, top: 30, right: 16, bottom: 30 } },
  custom: { azimuth: 48, elevation: 36, margins: { left: 700, top: 60, right: 10, bottom: 60 } },
};

/** Over each seat's corner, in degrees round from the south. Facing seats share a flank, so the camera swings little. */
const AZIMUTHS: Record<Edge, number> = { S: 35, N: 145, E: 55, W: -55 };

function battleShot({ from, seat, quarterTurns }: Viewpoint['framing']): Shot {
  // The table's side corners reach between the panels; seen from above it is square and must keep clear of them.
  return from === 'side'
    ? {
        azimuth: AZIMUTHS[seat] + 90 * quarterTurns,
        elevation: 36,
        margins: { left: 200, top: 66, right: 150, bottom: 124 },
      }
    : { azimuth: 90 * quarterTurns, elevation: 89.9, margins: { left: 330, top: 62, right: 330, bottom: 146 } };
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
  const { rules, screen, picks, isOpening } = useLobby();
  const { cut, framing } = useViewpoint();
  const shot = useMemo(() => battleShot(framing), [framing]);
  // A tab that opens straight into a game has no use for the diorama, which takes a moment to build.
  const isIdle = !battle && !isOpening;
  const diorama = useMemo(() => {
    if (!rules || !isIdle) return undefined;
    return screen === 'home'
      ? showpiece(rules, setupFrom(rules, {}), 110)
      : showpiece(rules, setupFrom(rules, picks), 0);
  }, [rules, screen, picks, isIdle]);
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
