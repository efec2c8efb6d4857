import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Edge } from '../battlefield/geometry/grid';
import type { Battlefield } from '../battlefield/terrain/format';
import type { Work } from '../files/works';
import { setupFrom } from '../kit/set-up/setups';
import type { CameraView } from '../scene/camera/framing';
import { BattleOverlays } from '../scene/overlays/BattleOverlays';
import { Table, type TableContents } from '../scene/Table';
import { useBattle } from '../store/battle/battle';
import { useViewpoint, type Viewpoint } from '../store/input/camera';
import { useSighting } from '../store/input/sighting';
import { useLobby } from '../store/lobby/lobby';
import { openWorkshop, useWorkshop } from '../store/workshop/workshop';
import { showpiece } from './lobby/showpiece';
import { onDemand } from './parts/on-demand';
import { useLobbyScale, usePanelScale } from './scale';

const EditorOverlays = onDemand({
  name: 'The editor',
  load: async () => (await import('../scene/editor/EditorOverlays')).EditorOverlays,
  retreat: () => openWorkshop(),
});

const LOBBY_VIEWS: Record<'home' | 'custom', CameraView> = {
  home: { azimuth: 36, elevation: 29, margins: { left: 520, top: 30, right: 56, bottom: 200 } },
  custom: { azimuth: 48, elevation: 36, margins: { left: 730, top: 60, right: 40, bottom: 60 } },
};

function enlarged({ margins: { left, top, right, bottom }, ...cameraView }: CameraView, scale: number): CameraView {
  return {
    ...cameraView,
    margins: { left: left * scale, top: top * scale, right: right * scale, bottom: bottom * scale },
  };
}

/** Over each seat's corner, in degrees round from the south. Facing seats share a flank, so the camera swings little. */
const AZIMUTHS: Record<Edge, number> = { S: 35, N: 145, E: 55, W: -55 };

/** The same for a large table, which fills the window best when it is seen nearly square on. */
const LARGE_AZIMUTHS: Record<Edge, number> = { S: 76, N: 104, E: 14, W: -14 };

function battleView(
  { from, seat, quarterTurns, focus }: Viewpoint['framing'],
  [cols, rows]: Battlefield['size'],
): CameraView {
  // Over a larger table more walls stand in the way, so the camera looks down more steeply.
  const isLarge = Math.max(cols, rows) > 8;
  const elevation = isLarge ? 48 : 37;
  const margins = { left: 322, top: 62, right: 296, bottom: 146 };
  return from === 'side'
    ? { azimuth: (isLarge ? LARGE_AZIMUTHS : AZIMUTHS)[seat] + 90 * quarterTurns, elevation, margins, focus }
    : { azimuth: 90 * (quarterTurns + Number(isLarge && rows >= cols)), elevation: 89.9, margins, focus };
}

function editorView({ from, quarterTurns }: Viewpoint['framing']): CameraView {
  const margins = { left: 366, top: 80, right: 326, bottom: 104 };
  return from === 'side'
    ? { azimuth: 18 + 90 * quarterTurns, elevation: 48, margins }
    : { azimuth: 90 * quarterTurns, elevation: 89.9, margins };
}

type Staging = TableContents & { cameraView: CameraView; children?: ReactNode };

function useBattleStaging(): Staging | undefined {
  const { battle } = useBattle();
  const { cut, framing } = useViewpoint();
  const { eyesOf } = useSighting();
  const scale = usePanelScale();
  const size = battle?.view.setup.battlefield.size;
  const cameraView = useMemo(() => size && enlarged(battleView(framing, size), scale), [framing, scale, size]);
  if (!battle || !cameraView) return undefined;
  const { battlefield, tokens, animation } = battle;
  const topLevel = (eyesOf ? undefined : cut) ?? battlefield.size[2];
  const pieces = battle.pieces.filter(({ id }) => id !== eyesOf?.id);
  const children = <BattleOverlays battle={battle} topLevel={topLevel} />;
  return { battlefield, pieces, tokens, animation, topLevel, hasSilhouettes: !eyesOf, cameraView, children };
}

function useEditorStaging(work: Work | undefined): Staging | undefined {
  const { cut, framing } = useViewpoint();
  const scale = usePanelScale();
  const cameraView = useMemo(() => enlarged(editorView(framing), scale), [framing, scale]);
  if (work?.kind !== 'battlefield') return undefined;
  const { battlefield } = work;
  const children = <EditorOverlays battlefield={battlefield} />;
  return { battlefield, pieces: [], tokens: [], topLevel: cut ?? battlefield.size[2], cameraView, children };
}

function useDiorama(isWanted: boolean): Staging | undefined {
  const { rules, screen, proposal, isOpening } = useLobby();
  const scale = useLobbyScale();
  const view = LOBBY_VIEWS[screen === 'home' ? 'home' : 'custom'];
  const cameraView = useMemo(() => enlarged(view, scale), [view, scale]);
  // A tab that opens straight into a game has no use for the diorama, which takes a moment to build.
  const isIdle = isWanted && !isOpening;
  const contents = useMemo(() => {
    if (!rules || !isIdle) return undefined;
    // For a moment after another game is picked, the proposal is still the last one's.
    return showpiece(rules, proposal?.rules === rules.id ? proposal : setupFrom(rules, {}), view);
  }, [rules, proposal, view, isIdle]);
  return contents && { ...contents, cameraView };
}

/** The table behind every screen: the battle, the battlefield being edited, or else a diorama. */
export function Stage(): ReactElement | null {
  const isInWorkshop = useLobby(({ screen }) => screen === 'workshop');
  const work = useWorkshop(({ openWork }) => (isInWorkshop ? openWork : undefined));
  const battle = useBattleStaging();
  const editor = useEditorStaging(work);
  const diorama = useDiorama(!battle && !work);
  const staging = battle ?? editor ?? diorama;
  return staging ? <Table {...staging} /> : null;
}
