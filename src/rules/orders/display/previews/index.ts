import { previewsByTopic } from '../../../../kit/actions/previews';
import type { View } from '../../state';
import { DEPLOYMENT_PREVIEW } from './deployment';
import { DODGE_PREVIEW, reactionPreview } from './reactions';
import { declarationPreview, glance, moveAreas } from './skills';

const REACTING = { preview: reactionPreview };

export const previews = {
  ...previewsByTopic<View>(
    { deploy: DEPLOYMENT_PREVIEW, 'dodge-move': DODGE_PREVIEW, react: REACTING, 'react-unseen': REACTING },
    { preview: declarationPreview, areas: moveAreas },
  ),
  glance,
};
