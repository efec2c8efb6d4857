import type { Draft } from '../../../forces/builder';
import { withCopy, withModelAdded } from '../../../forces/drafts';
import { contentKeyOf, type Sheet, withValues } from '../../../forces/sheets';
import type { ForceEditor } from './context';
import { coloured, sharedColour } from './recipes';

function profileOf(sheet: Sheet): string {
  return contentKeyOf(withValues(sheet, { name: null, miniature: null, loaderMiniature: null }));
}

/** A force that is painted all over paints its recruits to match. */
function inColoursOf(draft: Draft, sheet: Sheet): Sheet {
  const [paint, tint] = [sharedColour(draft, 'paint'), sharedColour(draft, 'tint')];
  const painted = paint ? coloured(sheet, 'paint', paint) : sheet;
  return paint && tint ? coloured(painted, 'tint', tint) : painted;
}

/** Fields a model of a new unit, or of one from the catalogue, which the force may have already. Gives its id. */
export function recruit({ builder, draft, size, change }: ForceEditor, sheet: Sheet): string | undefined {
  const twin = draft.units.find(
    (unit) => sheet.id && unit.id.startsWith(sheet.id) && profileOf(unit) === profileOf(sheet),
  );
  const joined = twin ? { draft, id: twin.id } : withCopy(draft, inColoursOf(draft, sheet));
  return change(withModelAdded(builder, joined.draft, joined.id, { size })) ? joined.id : undefined;
}
