import { seriesOf } from '../../../kit/campaigns/series';
import { warbands } from '..';

export const campaigns = seriesOf(warbands, {
  name: 'Border war',
  forceWord: 'warband',
  chapters: [
    { scenario: 'mission-three-stones', story: 'Somebody has moved the boundary stones. Take them back.' },
    {
      scenario: 'burn-the-stores',
      story: 'The beaten side falls back on its winter stores, with the victors behind it.',
    },
    { scenario: 'relic-race', story: 'Hungry warbands need an omen, and the barrows are full of relics.' },
    { scenario: 'hold-the-ring', story: 'A relic is worth nothing until it is raised in the ring.' },
    { scenario: 'mission-pitched-battle', story: 'The hosts meet in the open, to end it. This round counts double.' },
  ],
});
