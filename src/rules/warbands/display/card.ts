import type { Card } from '../../../engine/display';
import { heldBy } from '../abilities';
import type { Group } from '../abilities/hooks';
import { actionsLeft } from '../actions/economy';
import type { Track, Unit } from '../force';
import { spellsKnown } from '../magic/spells';
import { modelOf, trackOf, tracksOf, troopOf, unitOf } from '../models';
import type { Model, View } from '../state';
import { figureOf, marksOf } from './table';

const COLUMNS: [label: string, value: keyof Track][] = [
  ['MOV', 'mov'],
  ['DIS', 'dis'],
  ['DV', 'dv'],
  ['MD', 'md'],
  ['#MA', 'ma'],
  ['MAV', 'mav'],
  ['#RA', 'ra'],
  ['RAV', 'rav'],
  ['CP', 'cp'],
];

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function rulesIn(unit: Unit, group: Group): string[] {
  return [...new Set(heldBy(unit).flatMap((held) => (held.group === group ? held.ability.id : [])))];
}

function weaponsOf(view: View, model: Model): Card['weapons'] {
  const unit = unitOf(view, model);
  const { ra, rng } = trackOf(view, model);
  const spells = spellsKnown(unit).map(({ id }) => id);
  return [
    { name: 'Melee', detail: '', rules: rulesIn(unit, 'melee') },
    { name: 'Ranged', detail: `RNG ${rng}"`, rules: rulesIn(unit, 'ranged') },
    { name: 'Magic', detail: `${model.sp} SP left`, rules: [...rulesIn(unit, 'magic'), ...spells] },
  ].filter(({ name, rules }) => rules.length > 0 || (name === 'Ranged' && ra > 0));
}

function notesOf(view: View, model: Model): string[] {
  const unit = unitOf(view, model);
  const given = heldBy(unit).flatMap(({ ability: { name, takes }, x }) =>
    !takes ? [] : takes === 'number' ? `${name}/${x}` : `${name} (${x.replaceAll('-', ' ')})`,
  );
  const { special } = trackOf(view, model);
  return [
    [...given, ...(special > 0 ? [`Special MOV ${special}`] : [])].join(' · '),
    view.state.activation?.models.includes(model.id) ? `Actions left: ${actionsLeft(view, model)}` : '',
    model.status === 'held-back' ? 'Waiting to be summoned' : '',
    model.hasSpied ? 'It has delayed its card' : '',
  ].filter(Boolean);
}

export function card(view: View, id: string): Card {
  const model = modelOf(view, id);
  const unit = unitOf(view, model);
  const tracks = tracksOf(unit);
  const columns = COLUMNS.filter(([, value]) => tracks.some((track) => track[value] > 0));
  return {
    side: model.side,
    name: model.name,
    subtitle: `${capitalised(unit.race)} ${unit.rank} · ${troopOf(view, model).name} · ${unit.cost} pts`,
    figures: [figureOf(view, model)],
    marks: model.status === 'on-table' ? marksOf(view, model) : [],
    stats: [],
    tracks: {
      columns: columns.map(([label]) => label),
      rows: tracks.map((track) => columns.map(([, value]) => `${track[value]}`)),
      current: Math.min(model.damage, tracks.length - 1),
    },
    weapons: weaponsOf(view, model),
    rules: [...rulesIn(unit, 'general'), ...(model.instrument ? ['musician-equipment'] : [])],
    notes: notesOf(view, model),
  };
}
