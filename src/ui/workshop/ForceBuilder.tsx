import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { ForceWork } from '../../files/works';
import type { Builder } from '../../forces/builder';
import { fieldedIn, forceFrom } from '../../forces/drafts';
import { listingOf } from '../../rules/registry';
import { changePicks } from '../../store/lobby/lobby';
import { messageOf, notify } from '../../store/notices';
import { amend } from '../../store/workshop/workshop';
import { useKeptText } from '../parts/kept-state';
import { Catalogue } from './builder/Catalogue';
import { type ForceEditor, ForceEditorContext, type ShownUnit } from './builder/context';
import { ForcePanel } from './builder/ForcePanel';
import { Muster } from './builder/Muster';
import { ShippedUnit } from './builder/ShippedUnit';
import { UnitEditor } from './builder/UnitEditor';
import '../styles/builder.css';

function Desktop({ work, builder }: { work: ForceWork; builder: Builder }): ReactElement {
  const { rules, force } = work;
  const draft = useMemo(() => builder.draftOf(force), [builder, force]);
  const sizes = rules.catalogue.sizes.map(({ id }) => id);
  // An imported roster is whole only in its longest list.
  const [longest = ''] = sizes.toSorted((a, b) => fieldedIn(draft, b).length - fieldedIn(draft, a).length);
  const [keptSize, setSize] = useKeptText('list');
  const [firstSize] = useState(longest);
  const size = sizes.find((id) => id === keptSize) ?? firstSize;
  // Play then fields the list on show.
  useEffect(() => changePicks({ size }), [size]);
  const [keptUnit, keepUnit] = useKeptText('unit');
  const [shown, setShown] = useState<ShownUnit | undefined>(keptUnit ? { unit: keptUnit } : undefined);
  const show: ForceEditor['show'] = (unit) => {
    keepUnit(unit?.from ? undefined : unit?.unit);
    setShown(unit);
  };
  const attempt: ForceEditor['attempt'] = (changed, topic) => {
    const outcome = forceFrom(rules, builder, changed);
    if (outcome.force) amend({ ...work, force: outcome.force }, topic);
    return outcome.fault;
  };
  const change: ForceEditor['change'] = (changed) => {
    const fault = attempt(changed);
    if (fault) notify({ subject: 'builder', tone: 'bad', text: fault });
    return !fault;
  };
  // Undo may have taken away the unit on show.
  const own = shown && !shown.from && draft.units.find(({ id }) => id === shown.unit);
  return (
    <ForceEditorContext value={{ rules, builder, force, draft, size, setSize, shown, show, attempt, change }}>
      <div className="builder">
        <Catalogue />
        <Muster />
        {own ? (
          <UnitEditor key={own.id} unit={own} />
        ) : shown?.from ? (
          <ShippedUnit force={shown.from} id={shown.unit} />
        ) : (
          <ForcePanel />
        )}
      </div>
    </ForceEditorContext>
  );
}

export function ForceBuilder({ work }: { work: ForceWork }): ReactElement {
  const { id } = work.rules;
  const [loaded, setLoaded] = useState<{ id: string; builder?: Builder; trouble?: string }>();
  useEffect(() => {
    listingOf(id)
      ?.builder()
      .then(
        (builder) => setLoaded({ id, builder }),
        (error) => setLoaded({ id, trouble: messageOf(error) }),
      );
  }, [id]);
  if (loaded?.id !== id) return <div className="builder" aria-busy="true" />;
  if (!loaded.builder) return <p role="alert">The builder could not be loaded: {loaded.trouble}</p>;
  return <Desktop key={work.force.id} work={work} builder={loaded.builder} />;
}
