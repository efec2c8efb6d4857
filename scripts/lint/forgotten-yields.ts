import { parseSync, Visitor } from 'vite';
import type { Source } from './sources';

interface Span {
  start: number;
  end: number;
}

/** The functions, and with a dot before them the hooks, whose type says that they return a Procedure, or a campaign's Steps. */
function procedureNames(sources: readonly Source[]): Set<string> {
  const declaration = /(function\*? )?(\w+)\??(?:<\w+>)?\((?:[^()]|\([^()]*\))*\):\s*(?:Procedure|Steps)\b/g;
  const matches = sources.flatMap(({ text }) => [...text.matchAll(declaration)]);
  return new Set(matches.map(([, keyword, name]) => `${keyword ? '' : '.'}${name}`));
}

/**
 * Calls to a procedure that are not handed on with `yield*`, `return`, an arrow's body or `withOdds`.
 * Such a call does nothing at all, and neither the type checker nor the linter minds.
 */
export function forgottenYields(sources: readonly Source[]): string[] {
  const names = procedureNames(sources);
  return sources.flatMap(({ file, text }) => {
    const handedOn = new Set<Span>();
    const handOn = (
      node: (Span & { type: string; consequent?: unknown; alternate?: unknown; expression?: unknown }) | null,
    ): void => {
      if (!node) return;
      handedOn.add(node);
      for (const part of [node.consequent, node.alternate, node.expression])
        if (part instanceof Object) handOn(part as typeof node);
    };
    const generators: Span[] = [];
    const plain: Span[] = [];
    const noteFunction = (node: Span & { generator: boolean }): void =>
      void (node.generator ? generators : plain).push(node);
    // A generator that returns a procedure drops it just the same.
    const isInGenerator = (node: Span): boolean => {
      const innermost = (spans: Span[]): number =>
        Math.max(
          -1,
          ...spans.filter(({ start, end }) => start <= node.start && node.end <= end).map(({ start }) => start),
        );
      return innermost(generators) > innermost(plain);
    };
    const found: string[] = [];
    new Visitor({
      FunctionDeclaration: noteFunction,
      FunctionExpression: noteFunction,
      ArrowFunctionExpression(node) {
        noteFunction(node);
        handOn(node.body);
      },
      YieldExpression: (node) => handOn(node.delegate ? node.argument : null),
      ReturnStatement: (node) => handOn(isInGenerator(node) ? null : node.argument),
      CallExpression(node) {
        const callee = node.callee.type === 'MemberExpression' ? node.callee.property : node.callee;
        if (callee.type === 'Identifier' && callee.name === 'withOdds') handOn(node.arguments[0] ?? null);
        if (callee.type !== 'Identifier' || handedOn.has(node)) return;
        if (!names.has(callee === node.callee ? callee.name : `.${callee.name}`)) return;
        found.push(
          `${file}:${text.slice(0, node.start).split('\n').length}: ${callee.name}() is called without yield*`,
        );
      },
    }).visit(parseSync(file, text).program);
    return found;
  });
}
