import type { Preview } from '../../../../display/previews';
import { modelOf, teamOf } from '../../queries/models';
import type { View } from '../../state';
import { pieceOf } from '../table';

export function ghostsIn(view: View, id: string): Preview['ghosts'] {
  return teamOf(view, modelOf(view, id)).map((member) => pieceOf(view, member));
}
