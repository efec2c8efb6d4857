// BattleScribe's tree, in one shape for every version of it.

import { decodeXML } from 'entities/decode';
import { sumBy, uniq } from 'es-toolkit';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { isRecord } from '../../engine/facts';
import { keyOf, numberIn, type StatLine } from '../../forces/roster';
import { excerptOf, Refusal } from '../refusal';
import { checkGear, DEEPEST_ELEMENTS, MOST_TAGS } from './limits';
import { oneLine, textIn, tidied } from './text';

export type Element = Record<string, unknown>;

export interface RosterProfile extends StatLine {
  type: string;
}

export interface RosterSelection {
  name: string;
  /** What the player called it. */
  customName: string;
  customNotes: string;
  type: string;
  count: number;
  profiles: RosterProfile[];
  /** By the name of the currency. They include `count`, but no children. */
  costs: Map<string, number>;
  /** The primary one first. */
  categories: string[];
  rules: string[];
  children: RosterSelection[];
}

const decoded = (_name: string, text: string): string => decodeXML(text);

/** No entity but XML's own is ever expanded. */
const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  removeNSPrefix: true,
  textNodeName: '$text',
  parseTagValue: false,
  ignorePiTags: true,
  ignoreDeclaration: true,
  processEntities: false,
  tagValueProcessor: decoded,
  attributeValueProcessor: decoded,
  maxNestedTags: DEEPEST_ELEMENTS,
});

export function parseRoster(xml: string): Element {
  if (/<!(DOCTYPE|ENTITY)/i.test(xml)) throw new Refusal('This roster has a DOCTYPE, which no real one has.');
  if (!/<\/(\w+:)?roster\s*>|<(\w+:)?roster\b[^<>]{0,2000}\/>\s*$/.test(xml))
    throw new Refusal('This roster is cut off before its end.');
  if (xml.split('<', MOST_TAGS + 2).length > MOST_TAGS + 1)
    throw new Refusal(`This roster has more than the limit of ${MOST_TAGS.toLocaleString('en')} tags.`);
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true)
    throw new Refusal(`This roster is damaged at line ${verdict.err.line}: ${excerptOf(verdict.err.msg)}`);
  try {
    const { roster } = parser.parse(xml);
    return isRecord(roster) ? roster : {};
  } catch (error) {
    const message = error instanceof Error ? error.message : '';
    throw new Refusal(
      /nested/i.test(message)
        ? `This roster is nested deeper than the limit of ${DEEPEST_ELEMENTS} levels.`
        : `This roster is damaged: ${excerptOf(message)}`,
    );
  }
}

/** XML wraps a list in a plural element. The same tree as JSON has the bare list. */
export function listed(parent: Element, plural: string, singular: string): Element[] {
  const members = [parent[plural]]
    .flat()
    .flatMap((each) => (isRecord(each) && singular in each ? each[singular] : each));
  return members.filter(isRecord);
}

export function attribute(element: Element, name: string): string {
  return oneLine(textIn(element[name]));
}

export function costsIn(element: Element, plural = 'costs'): Map<string, number> {
  const costs = new Map<string, number>();
  for (const cost of listed(element, plural, plural.slice(0, -1))) {
    const [name, text] = [attribute(cost, 'name'), attribute(cost, 'value')];
    const value = numberIn(text || '0');
    if (value === undefined) throw new Refusal(`This roster is damaged: one of its costs is "${excerptOf(text)}".`);
    costs.set(name, (costs.get(name) ?? 0) + value);
  }
  return costs;
}

function profileOf(element: Element): RosterProfile {
  const characteristics = listed(element, 'characteristics', 'characteristic');
  checkGear(characteristics.length);
  return {
    name: attribute(element, 'name'),
    type: keyOf(attribute(element, 'typeName') || attribute(element, 'profileTypeName')),
    values: characteristics.map((each) => [attribute(each, 'name'), tidied(textIn(each.$text ?? each.value))]),
  };
}

export function selectionOf(element: Element): RosterSelection {
  const name = attribute(element, 'name') || 'Unnamed';
  const number = attribute(element, 'number') || '1';
  if (!/^\d+$/.test(number))
    throw new Refusal(`This roster is damaged: the number of "${excerptOf(name)}" is "${excerptOf(number)}".`);
  const categories = listed(element, 'categories', 'category');
  const primary = categories.filter((each) => String(each.primary) === 'true');
  const [profiles, rules] = [listed(element, 'profiles', 'profile'), listed(element, 'rules', 'rule')];
  checkGear(Math.max(profiles.length, rules.length));
  return {
    name,
    customName: attribute(element, 'customName'),
    customNotes: attribute(element, 'customNotes'),
    type: attribute(element, 'type').toLowerCase(),
    count: Math.max(1, Number(number)),
    profiles: profiles.map(profileOf),
    costs: costsIn(element),
    categories: uniq([...primary, ...categories].map((each) => attribute(each, 'name'))),
    rules: rules.map((each) => attribute(each, 'name')),
    children: listed(element, 'selections', 'selection').map(selectionOf),
  };
}

/** A selection and all below it. */
export function subtree(selection: RosterSelection): RosterSelection[] {
  return [selection, ...selection.children.flatMap(subtree)];
}

export function totalOf(selections: readonly RosterSelection[], currency: string): number {
  return sumBy(selections.flatMap(subtree), ({ costs }) => costs.get(currency) ?? 0);
}
