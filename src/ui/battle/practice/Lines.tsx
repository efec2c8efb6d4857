import { Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { childrenOf, LONGEST_LINE_NAME, pathTo, type StepLabel } from '../../../files/studies/study';
import type { StudyInfo } from '../../../host/protocol';
import { board, deleteLine, goToStep } from '../../../store/practice/board';
import { IconButton } from '../../parts/IconButton';
import { SideIcon } from '../../parts/sides';

/** Deeper lines are indented no further, or their words would have no room. */
const DEEPEST_INDENT = 4;

/** Steps that follow one another with no fork between them. */
interface Run {
  first: StepLabel;
  steps: StepLabel[];
  depth: number;
}

function runsFrom(steps: readonly StepLabel[], first: StepLabel, depth = 0): Run[] {
  const run = [first];
  let next = childrenOf(steps, first.id);
  // A named step keeps its heading, even when the line beside it has been deleted.
  for (let [only] = next; only && next.length === 1 && !only.name; [only] = next) {
    run.push(only);
    next = childrenOf(steps, only.id);
  }
  return [{ first, steps: run, depth }, ...next.flatMap((step) => runsFrom(steps, step, depth + 1))];
}

function Heading({ step, name }: { step: StepLabel; name: string }): ReactElement {
  const [isNaming, setNaming] = useState(false);
  if (isNaming)
    return (
      <input
        // biome-ignore lint/a11y/noAutofocus: it appears because its button was pressed.
        autoFocus
        aria-label="The line’s name"
        defaultValue={name}
        maxLength={LONGEST_LINE_NAME}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => board()?.nameLine(step.id, target.value)}
        onBlur={() => setNaming(false)}
        onKeyDown={({ key }) => (key === 'Enter' || key === 'Escape') && setNaming(false)}
      />
    );
  return (
    <h3>
      <span>{name}</span>
      <IconButton label={`Rename ${name}`} onClick={() => setNaming(true)}>
        <Pencil size={13} />
      </IconButton>
      {step.parent !== undefined && (
        <IconButton label={`Delete ${name}`} onClick={() => deleteLine(step.id, name)}>
          <Trash2 size={13} />
        </IconButton>
      )}
    </h3>
  );
}

/** The tree of lines. Those that part from one step stand under it, indented. */
export function Lines({ study: { steps, at } }: { study: StudyInfo }): ReactElement {
  const runs = steps[0] ? runsFrom(steps, steps[0]) : [];
  const played = new Set(pathTo(steps, at).map(({ id }) => id));
  const current = useRef<HTMLLIElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the ref moves with `at`.
  useEffect(() => void current.current?.scrollIntoView({ block: 'nearest' }), [at]);
  return (
    <div className="lines">
      {runs.map(({ first, steps: run, depth }, index) => {
        const name = first.name ?? (index === 0 ? 'Start' : `Line ${index}`);
        return (
          <section key={first.id} aria-label={name} data-depth={Math.min(depth, DEEPEST_INDENT)}>
            <Heading step={first} name={name} />
            <ol>
              {run.map(({ id, side, text, outcome }) => (
                <li key={id} ref={id === at ? current : undefined} data-played={played.has(id)}>
                  <button type="button" aria-current={id === at ? 'step' : undefined} onClick={() => goToStep(id)}>
                    {side && <SideIcon side={side} size={9} />} {text} {outcome && <small>{outcome}</small>}
                  </button>
                </li>
              ))}
            </ol>
          </section>
        );
      })}
    </div>
  );
}
