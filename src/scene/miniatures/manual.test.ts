import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { miniatureSchema } from '../../display/miniatures';

const PAGE = readFileSync(new URL('../../../docs/miniatures.md', import.meta.url), 'utf8');

/** Every field name and every value that a schema allows. */
function wordsOf(schema) {
  const { type, innerType, options, shape, items } = schema.def;
  if (type === 'enum') return schema.options;
  if (type === 'object') return Object.entries(shape).flatMap(([key, field]) => [key, ...wordsOf(field)]);
  return [innerType, options, items].flat().filter(Boolean).flatMap(wordsOf);
}

const quotedIn = (text) => [...text.matchAll(/`([a-z-]+)`/g)].map(([, word]) => word);
const [introduction, ...sections] = PAGE.split('\n## ');
const sectionOn = (kind) => sections.find((section) => section.startsWith(`\`"kind": "${kind}"\``));

test.each(miniatureSchema.options.map((schema) => [schema.shape.kind.value, schema]))(
  'the manual names all the parts of a %s, and no others',
  (kind, schema) => {
    const parts = wordsOf(schema).filter((word) => word !== 'kind');
    const named = quotedIn([introduction, sectionOn(kind), kind === 'rider' ? sectionOn('figure') : ''].join());
    const inTables = quotedIn(sectionOn(kind).match(/^\|.*/gm).join());
    expect(parts.filter((part) => !named.includes(part))).toEqual([]);
    expect(inTables.filter((word) => word !== 'true' && !parts.includes(word))).toEqual([]);
  },
);
