import { setupFrom, warningsAbout } from '../engine/setups';
import { forBothSides } from '../engine/sides';
import type { Opened } from '../files/open';
import { openPath } from './reading';

type Findings = { kind: Opened['kind']; name: string; warnings: string[] } & Record<string, unknown>;

function findingsOf(opened: Opened): Findings {
  const { kind } = opened;
  if (kind === 'battlefield') {
    const { name, size, barriers } = opened.battlefield;
    const count = (barrier: string): number => barriers.filter((each) => each.kind === barrier).length;
    return { kind, name, warnings: [], size, walls: count('wall'), doors: count('door') };
  }
  if (kind === 'force') {
    const { rules, force } = opened;
    const setups = rules.catalogue.sizes.map(({ id }) => setupFrom(rules, { size: id }));
    const faults = setups.flatMap((setup) =>
      warningsAbout(rules, { ...setup, players: forBothSides((side) => ({ ...setup.players[side], force })) }),
    );
    // The figures are those of its largest list.
    const { cost, models } = rules.catalogue.muster(force, setups.at(-1)?.size ?? '', 'a');
    return {
      kind,
      name: force.name,
      warnings: [...new Set(faults)],
      rules: rules.id,
      cost,
      models: models.map(({ name }) => ({ name })),
    };
  }
  const { name, warnings, game } = opened;
  const { round, sides } = game.rules.status(game);
  return {
    kind,
    name,
    warnings,
    rules: game.rules.id,
    round,
    score: [sides.a.score, sides.b.score],
    facts: game.facts.length,
    finished: game.state.result !== null,
  };
}

/** A file's own text must not reach the terminal as control codes. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

function summaryOf({ kind, name, warnings, ...details }: Findings): string[] {
  const shown = (value: unknown): string =>
    Array.isArray(value) ? value.map((each) => each?.name ?? each).join(', ') : String(value);
  return [
    `A ${kind}: ${name}`,
    ...Object.entries(details).map(([key, value]) => `  ${key}: ${shown(value)}`),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
}

export async function check(path: string, { json }: { json?: boolean }): Promise<void> {
  const findings = findingsOf(await openPath(path));
  console.log(json ? JSON.stringify(findings) : summaryOf(findings).map(printable).join('\n'));
}
