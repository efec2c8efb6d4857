import { previewsByTopic } from '../../../../kit/actions/previews';
import type { View } from '../../state';
import { DEPLOYMENT_PREVIEW } from './deployment';
import { reactionPreview, SIDESTEP_PREVIEW } from './reactions';
import { declarationPreview, glance, strideAreas } from './skills';

const REACTING = { preview: reactionPreview };

export const previews = {
  ...previewsByTopic<View>(
    { deploy: DEPLOYMENT_PREVIEW, 'dodge-move': SIDESTEP_PREVIEW, react: REACTING, 'react-unseen': REACTING },
    { preview: declarationPreview, areas: strideAreas },
  ),
  glance,
};
