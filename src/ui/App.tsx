import { Tooltip } from 'radix-ui';
import { type ReactElement, useLayoutEffect } from 'react';
import WebGL from 'three/addons/capabilities/WebGL.js';
import { useBattle } from '../store/battle/battle';
import { closeDialog, useDialog } from '../store/dialogs';
import { useEntrance } from '../store/live/entrance-state';
import { useLobby } from '../store/lobby/lobby';
import { Hud } from './battle/Hud';
import { stopCarryOver } from './carry-over';
import { Fallback } from './Fallback';
import { Home } from './lobby/Home';
import { Notices } from './Notices';
import { NoWebGl } from './NoWebGl';
import { onDemand } from './parts/on-demand';
import { Stage } from './Stage';
import { useScaledStyles } from './scale';
import { SCREENS } from './screens';
import { Imports } from './workshop/Imports';

const Dialogs = onDemand({
  name: 'The dialog',
  load: async () => (await import('./dialogs/Dialogs')).Dialogs,
  retreat: closeDialog,
});

const LiveDialogs = onDemand({
  name: 'The invitation',
  load: async () => (await import('./live/LiveDialogs')).LiveDialogs,
});

const canDraw = WebGL.isWebGL2Available();

function Screen(): ReactElement | null {
  const { battle } = useBattle();
  const screen = useLobby((lobby) => lobby.screen);
  const subject = useLobby((lobby) => lobby.subject);
  const rules = useLobby((lobby) => lobby.rules);
  const isOpening = useLobby((lobby) => lobby.isOpening);
  if (battle) return <Hud battle={battle} />;
  if (screen === 'home' || !rules) return isOpening ? null : <Home />;
  const { View } = SCREENS[screen];
  return <View rules={rules} subject={subject} />;
}

/** For the pointer, which shows that a click has been heard. */
function useLoadingMark(): void {
  const isLoading = useLobby(({ awaited, openings }) => awaited !== undefined || openings > 0);
  useLayoutEffect(() => void document.body.toggleAttribute('data-loading', isLoading), [isLoading]);
}

export function App(): ReactElement {
  useLayoutEffect(stopCarryOver, []);
  const hasDialog = useDialog(({ open }) => Boolean(open));
  const isLive = useEntrance(({ isEntered }) => isEntered);
  useLoadingMark();
  useScaledStyles();
  return (
    <Tooltip.Provider delayDuration={120} disableHoverableContent>
      <Fallback>
        {canDraw && <Stage />}
        {canDraw ? <Screen /> : <NoWebGl />}
        {hasDialog && <Dialogs />}
        {isLive && <LiveDialogs />}
        <Imports />
      </Fallback>
      <Notices />
    </Tooltip.Provider>
  );
}
