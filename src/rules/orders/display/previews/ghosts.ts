import type { Body } from '../../../../battlefield/geometry/body';
import type { Ghost } from '../../../../display/pieces';
import { modelOf } from '../../../../kit/models';
import { uprightBody } from '../../queries/models';
import { conceal } from '../../queries/secrets';
import { FRONT_ARC } from '../../queries/sight/lines';
import type { Model, View } from '../../state';
import { miniatureOf } from '../table';

export function ghostOf(view: View, model: Model, body: Body = uprightBody(model)): Ghost {
  const shown = modelOf(
    { ...view, state: view.state.phase === 'deployment' ? view.state : conceal(view, undefined) },
    model.id,
  );
  const pose = model.prone ? 'face-down' : undefined;
  return {
    id: model.id,
    side: model.side,
    miniature: miniatureOf(view, shown),
    body,
    pose,
    arc: model.marker ? undefined : FRONT_ARC,
  };
}
