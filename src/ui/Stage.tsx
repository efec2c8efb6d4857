import { type ReactElement, type ReactNode, useLayoutEffect, useMemo } from 'react';
import type { Work } from '../files/works';
import { setupFrom } from '../kit/set-up/setups';
import type { CameraView } from '../scene/camera/framing';
import { BattleOverlays } from '../scene/overlays/BattleOverlays';
import { Table, type TableContents } from '../scene/Table';
import { useBattle } from '../store/battle/battle';
import { anglesOf } from '../store/camera/angles';
import { BATTLE_MARGINS, setViewport, useViewpoint, type Viewpoint } from '../store/input/camera';
import { useSighting } from '../store/input/sighting';
import { useLobby } from '../store/lobby/lobby';
import { useScenarioTable } from '../store/workshop/scenario-table';
import { openWorkshop, useWorkshop } from '../store/workshop/workshop';
import { EdgeMarkers } from './battle/aids/EdgeMarkers';
import { showpiece } from './lobby/showpiece';
import { onDemand } from './parts/on-demand';
import { useLobbyScale, usePanelScale } from './scale';

const EditorOverlays = onDemand({
  name: 'The editor',
  load: async () => (await import('../scene/editor/EditorOverlays')).EditorOverlays,
  retreat: () => openWorkshop(),
});

const ScenarioOverlays = onDemand({
  name: 'The editor',
  load: async () => (await import('../scene/editor/ScenarioOverlays')).ScenarioOverlays,
  retreat: () => openWorkshop(),
});

const EDITOR_MARGINS = { left: 366, top: 80, right: 326, bottom: 104 };
const SCENARIO_MARGINS = { left: 470, top: 90, right: 316, bottom: 104 };

const LOBBY_VIEWS: Record<'home' | 'custom', CameraView> = {
  home: { azimuth: 36, elevation: 29, margins: { left: 520, top: 30, right: 56, bottom: 200 } },
  custom: { azimuth: 48, elevation: 36, margins: { left: 730, top: 170, right: 40, bottom: 40 } },
};

function enlarged<View extends Pick<CameraView, 'margins'>>(view: View, scale: number): View {
  const { left, top, right, bottom } = view.margins;
  return {
    ...view,
    margins: { left: left * scale, top: top * scale, right: right * scale, bottom: bottom * scale },
  };
}

function editorView({ from, quarterTurns }: Viewpoint['framing'], margins: CameraView['margins']): CameraView {
  return from === 'side'
    ? { azimuth: 18 + 90 * quarterTurns, elevation: 48, margins }
    : { azimuth: 90 * quarterTurns, elevation: 89.9, margins };
}

type Staging = TableContents & { cameraView: CameraView; children?: ReactNode };

/** Tells the battle's camera how much room it has. */
function useViewport(scale: number): void {
  useLayoutEffect(() => {
    const measure = (): void =>
      setViewport(enlarged({ width: innerWidth, height: innerHeight, margins: BATTLE_MARGINS }, scale));
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, [scale]);
}

function useBattleStaging(): Staging | undefined {
  const { battle } = useBattle();
  const { cut, room, framing } = useViewpoint();
  const { eyesOf } = useSighting();
  const scale = usePanelScale();
  const size = battle?.view.setup.battlefield.size;
  const cameraView = useMemo(
    () => size && enlarged({ ...anglesOf(framing, size), margins: BATTLE_MARGINS, focus: framing.focus }, scale),
    [framing, scale, size],
  );
  useViewport(scale);
  if (!battle || !cameraView) return undefined;
  const { battlefield, tokens, animation } = battle;
  const topLevel = (eyesOf ? undefined : cut) ?? battlefield.size[2];
  const pieces = battle.pieces.filter(({ id }) => id !== eyesOf?.id);
  const children = (
    <>
      <BattleOverlays battle={battle} topLevel={topLevel} />
      <EdgeMarkers battle={battle} />
    </>
  );
  return { battlefield, pieces, tokens, animation, topLevel, seesThrough: !eyesOf, room, cameraView, children };
}

function useEditorStaging(work: Work | undefined): Staging | undefined {
  const { cut, framing } = useViewpoint();
  const scale = usePanelScale();
  const { table } = useScenarioTable();
  const margins = work?.kind === 'scenario' ? SCENARIO_MARGINS : EDITOR_MARGINS;
  const cameraView = useMemo(() => enlarged(editorView(framing, margins), scale), [framing, margins, scale]);
  if (work?.kind === 'scenario' && table) {
    const topLevel = cut ?? table.battlefield.size[2];
    return { ...table, topLevel, cameraView, children: <ScenarioOverlays table={table} topLevel={topLevel} /> };
  }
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

/** The table behind every screen: the battle, the work being edited, or else a diorama. */
export function Stage(): ReactElement | null {
  const isInWorkshop = useLobby(({ screen }) => screen === 'workshop');
  const work = useWorkshop(({ openWork }) => (isInWorkshop ? openWork : undefined));
  const battle = useBattleStaging();
  const editor = useEditorStaging(work);
  const diorama = useDiorama(!battle && !work);
  const staging = battle ?? editor ?? diorama;
  return staging ? <Table {...staging} /> : null;
}
