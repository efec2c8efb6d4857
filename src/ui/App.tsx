import { Tooltip } from 'radix-ui';
import { lazy, type ReactElement, Suspense } from 'react';
import WebGL from 'three/addons/capabilities/WebGL.js';
import { useBattle } from '../store/battle';
import { useLobby } from '../store/lobby';
import { Hud } from './battle/Hud';
import { Dialogs } from './dialogs/Dialogs';
import { Fallback } from './Fallback';
import { CustomBattle } from './lobby/CustomBattle';
import { Home } from './lobby/Home';
import { Notices } from './Notices';
import { NoWebGl } from './NoWebGl';
import { Stage } from './Stage';
import { useScaledStyles } from './scale';
import { Imports } from './workshop/Imports';

const Workshop = lazy(async () => ({ default: (await import('./workshop/Workshop')).Workshop }));

const canDraw = WebGL.isWebGL2Available();

function Screen(): ReactElement {
  const { battle } = useBattle();
  const { screen, rules } = useLobby();
  if (battle) return <Hud battle={battle} />;
  if (screen === 'workshop' && rules)
    return (
      <Suspense>
        <Workshop rules={rules} />
      </Suspense>
    );
  return screen === 'custom' && rules ? <CustomBattle rules={rules} /> : <Home />;
}

export function App(): ReactElement {
  useScaledStyles();
  return (
    <Tooltip.Provider delayDuration={120} disableHoverableContent>
      <Fallback>
        {canDraw && <Stage />}
        {canDraw ? <Screen /> : <NoWebGl />}
        <Dialogs />
        <Imports />
      </Fallback>
      <Notices />
    </Tooltip.Provider>
  );
}
