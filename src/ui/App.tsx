import { Tooltip } from 'radix-ui';
import type { ReactElement } from 'react';
import { useBattle } from '../store/battle';
import { useLobby } from '../store/lobby';
import { Hud } from './battle/Hud';
import { CustomBattle } from './lobby/CustomBattle';
import { Home } from './lobby/Home';
import { Stage } from './Stage';

function Screen(): ReactElement {
  const { battle } = useBattle();
  const { screen, rules } = useLobby();
  if (battle) return <Hud battle={battle} />;
  return screen === 'custom' && rules ? <CustomBattle rules={rules} /> : <Home />;
}

export function App(): ReactElement {
  return (
    <Tooltip.Provider delayDuration={120} disableHoverableContent>
      <Stage />
      <Screen />
    </Tooltip.Provider>
  );
}
