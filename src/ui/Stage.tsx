import { type ReactElement, useMemo } from 'react';
import type { Battlefield } from '../battlefield/format';
import type { Edge } from '../battlefield/grid';
import { setupFrom } from '../engine/setups';
import { BattleOverlays } from '../scene/BattleOverlays';
import type { Shot } from '../scene/framing';
import { Table } from '../scene/Table';
import { useBattle } from '../store/battle';
import { useLobby } from '../store/lobby';
import { useSighting } from '../store/sighting';
import { useViewpoint, type Viewpoint } from '../store/viewpoint';
import { showpiece } from './lobby/showpiece';
import { useLobbyScale, usePanelScale } from './scale';

const LOBBY_SHOTS: Record<'home' | 'custom' | 'workshop', Shot> = {
  workshop: { azimuth: 48, elevation: 36, margins: { left: 900, top: 60, right: 40, bottom: 60 } },
  home: { azimuth: 36, elevation: 29, margins: { left: 520, top: 30, right: 56, bottom: 200 } },
  custom: { azimuth: 48, elevation: 36, margins: { left: 730, top: 60, right: 40, bottom: 60 } },
};

function enlarged({ margins: { left, top, right, bottom }, ...shot }: Shot, scale: number): Shot {
  return { ...shot, margins: { left: left * scale, top: top * scale, right: right * scale, bottom: bottom * scale } };
}

/** Over each seat's corner, in degrees round from the south. Facing seats share a flank, so the camera swings little. */
const AZIMUTHS: Record<Edge, number> = { S: 35, N: 145, E: 55, W: -55 };

/** The same for a large table, which fills the window best when it is seen nearly square on. */
const LARGE_AZIMUTHS: Record<Edge, number> = { S: 76, N: 104, E: 14, W: -14 };

function battleShot(
  { from, seat, quarterTurns, focus }: Viewpoint['framing'],
  [cols, rows]: Battlefield['size'],
): Shot {
  // Over a larger table more walls stand in the way, so the camera looks down more steeply.
  const isLarge = Math.max(cols, rows) > 8;
  const elevation = isLarge ? 48 : 37;
  const margins = { left: 322, top: 62, right: 296, bottom: 146 };
  return from === 'side'
    ? { azimuth: (isLarge ? LARGE_AZIMUTHS : AZIMUTHS)[seat] + 90 * quarterTurns, elevation, margins, focus }
    : { azimuth: 90 * (quarterTurns + Number(isLarge && rows >= cols)), elevation: 89.9, margins, focus };
}

/** The table behind every screen: the battle, or else a diorama of the one being set up. */
export function Stage(): ReactElement | null {
  const { battle } = useBattle();
  const { rules, screen, picks, isOpening } = useLobby();
  const { cut, framing } = useViewpoint();
  const { eyesOf } = useSighting();
  const scale = usePanelScale();
  const size = battle?.view.setup.battlefield.size;
  const shot = useMemo(() => size && enlarged(battleShot(framing, size), scale), [framing, scale, size]);
  const lobbyScale = useLobbyScale();
  const lobbyShot = useMemo(() => enlarged(LOBBY_SHOTS[screen], lobbyScale), [screen, lobbyScale]);
  // A tab that opens straight into a game has no use for the diorama, which takes a moment to build.
  const isIdle = !battle && !isOpening;
  const diorama = useMemo(() => {
    if (!rules || !isIdle) return undefined;
    return showpiece(rules, setupFrom(rules, screen === 'home' ? {} : picks), LOBBY_SHOTS[screen]);
  }, [rules, screen, picks, isIdle]);
  if (!battle || !shot) return diorama ? <Table {...diorama} shot={lobbyShot} /> : null;
  const { battlefield } = battle;
  const topLevel = (eyesOf ? undefined : cut) ?? battlefield.size[2];
  return (
    <Table
      battlefield={battlefield}
      pieces={battle.pieces.filter(({ id }) => id !== eyesOf?.id)}
      tokens={battle.tokens}
      animation={battle.animation}
      topLevel={topLevel}
      hasSilhouettes={!eyesOf}
      shot={shot}
    >
      <BattleOverlays battle={battle} topLevel={topLevel} />
    </Table>
  );
}
