import { seriesOf } from '../../../kit/campaigns/series';
import { orders } from '..';

export const campaigns = seriesOf(orders, {
  name: 'Operation',
  forceWord: 'team',
  chapters: [
    { scenario: 'relays', story: 'An aircraft is down in the district. Take the relays, and find out where.' },
    { scenario: 'black-boxes', story: 'The relays have given away the wreck. Its recorders are still there.' },
    { scenario: 'blackout', story: 'The recorders name a witness, who is held behind a powered fence.' },
    { scenario: 'witness', story: 'The fence is dark and the witness is out. Now for the pick-up.' },
    { scenario: 'sectors', story: 'The story is out, and only ground matters now. This round counts double.' },
  ],
});
