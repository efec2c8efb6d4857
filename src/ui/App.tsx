import { Tooltip } from 'radix-ui';
import { type ReactElement, useLayoutEffect } from 'react';
import WebGL from 'three/addons/capabilities/WebGL.js';
import { useBattle } from '../store/battle/battle';
import { closeDialog, useDialog } from '../store/dialogs';
import { showScreen, useLobby } from '../store/lobby/lobby';
import { Hud } from './battle/Hud';
import { stopCarryOver } from './carry-over';
import { Fallback } from './Fallback';
import { Home } from './lobby/Home';
import { Notices } from './Notices';
import { NoWebGl } from './NoWebGl';
import { onDemand } from './parts/on-demand';
import { Stage } from './Stage';
import { useScaledStyles } from './scale';
import { Imports } from './workshop/Imports';

const Workshop = onDemand({
  name: 'The workshop',
  load: async () => (await import('./workshop/Workshop')).Workshop,
  retreat: () => showScreen('home'),
});

const CustomBattle = onDemand({
  name: 'Custom battle',
  load: async () => (await import('./lobby/CustomBattle')).CustomBattle,
  retreat: () => showScreen('home'),
});

const Dialogs = onDemand({
  name: 'The dialog',
  load: async () => (await import('./dialogs/Dialogs')).Dialogs,
  retreat: closeDialog,
});

const canDraw = WebGL.isWebGL2Available();

function Screen(): ReactElement {
  const { battle } = useBattle();
  const screen = useLobby((lobby) => lobby.screen);
  const rules = useLobby((lobby) => lobby.rules);
  if (battle) return <Hud battle={battle} />;
  if (screen === 'workshop' && rules) return <Workshop rules={rules} />;
  return screen === 'custom' && rules ? <CustomBattle rules={rules} /> : <Home />;
}

/** For the pointer, which shows that a click has been heard. */
function useLoadingMark(): void {
  const isLoading = useLobby(({ awaited, openings }) => awaited !== undefined || openings > 0);
  useLayoutEffect(() => void document.body.toggleAttribute('data-loading', isLoading), [isLoading]);
}

export function App(): ReactElement {
  useLayoutEffect(stopCarryOver, []);
  const hasDialog = useDialog(({ open }) => Boolean(open));
  useLoadingMark();
  useScaledStyles();
  return (
    <Tooltip.Provider delayDuration={120} disableHoverableContent>
      <Fallback>
        {canDraw && <Stage />}
        {canDraw ? <Screen /> : <NoWebGl />}
        {hasDialog && <Dialogs />}
        <Imports />
      </Fallback>
      <Notices />
    </Tooltip.Provider>
  );
}
