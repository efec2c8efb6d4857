import '@fontsource/barlow/latin-500.css';
import '@fontsource/barlow/latin-600.css';
import '@fontsource/barlow-condensed/latin-700.css';
import './styles/index.css';
import { createRoot } from 'react-dom/client';
import { RULE_SETS } from '../rules/registry';
import { loadRules } from '../store/lobby/lobby';
import { startStorage } from '../store/storage/start';
import { App } from './App';
import { watchForArrivals } from './arrivals';
import { startNavigation } from './navigation';
import { listenForSounds } from './sounds';
import { unfoldDenseParts } from './touch/dense';
import { followPointerKind } from './touch/detect';

void loadRules(RULE_SETS[0]);
followPointerKind();
unfoldDenseParts();
startStorage();
watchForArrivals();
startNavigation();
listenForSounds();

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
