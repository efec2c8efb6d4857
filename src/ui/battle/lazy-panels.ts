// The panels that a battle may go a long time without.
import { answerTakeBack } from '../../store/battle/answering';
import { hideBriefing } from '../../store/battle/briefing';
import { toggleUmpire } from '../../store/input/umpire';
import { onDemand } from '../parts/on-demand';
import { closeOtherActions } from './decision/other-actions';

export const Briefing = onDemand({
  name: 'The briefing',
  load: async () => (await import('./status/Briefing')).Briefing,
  retreat: hideBriefing,
});

export const PointsDue = onDemand({
  name: 'The briefing',
  load: async () => (await import('./status/Briefing')).PointsDue,
});

export const LessonPanel = onDemand({
  name: 'The lesson',
  load: async () => (await import('./aids/LessonPanel')).LessonPanel,
});

export const MoreMenu = onDemand({
  name: 'The menu',
  load: async () => (await import('./MoreMenu')).MoreMenu,
  retreat: ({ onClose }) => onClose(),
});

export const OtherActions = onDemand({
  name: 'The other actions',
  load: async () => (await import('./decision/OtherActions')).OtherActions,
  retreat: closeOtherActions,
});

export const PracticePanel = onDemand({
  name: 'The practice board',
  load: async () => (await import('./practice/PracticePanel')).PracticePanel,
});

export const SetUpPanel = onDemand({
  name: 'The practice board',
  load: async () => (await import('./practice/SetUpPanel')).SetUpPanel,
});

export const ReplayBar = onDemand({
  name: 'The replay',
  load: async () => (await import('./log/ReplayBar')).ReplayBar,
});

export const ResultScreen = onDemand({
  name: 'The result',
  load: async () => (await import('./result/ResultScreen')).ResultScreen,
});

export const TakeBackRequest = onDemand({
  name: 'The request to go back',
  load: async () => (await import('./log/TakeBackRequest')).TakeBackRequest,
  retreat: () => answerTakeBack(false),
});

export const UmpirePanel = onDemand({
  name: 'The umpire',
  load: async () => (await import('./aids/UmpirePanel')).UmpirePanel,
  retreat: toggleUmpire,
});

export const FriendPanel = onDemand({
  name: 'The friend’s panel',
  load: async () => (await import('../live/FriendPanel')).FriendPanel,
});

export const WaitingBar = onDemand({
  name: 'The friend’s panel',
  load: async () => (await import('../live/FriendPanel')).WaitingBar,
});
