import { uniq } from 'es-toolkit';
import type { Card } from '../../../display/cards';
import { capitalised } from '../../../display/wording';
import { lookUp } from '../../../engine/lists';
import type { AbilityGroup } from '../abilities/hooks';
import { abilitiesOf } from '../queries/abilities';
import { actionsLeft } from '../queries/actions';
import { modelOf, trackOf, tracksOf, troopOf, unitOf } from '../queries/models';
import { spellsKnown } from '../queries/spells';
import type { Model, View } from '../state';
import type { Track, Unit } from '../state/force';
import { keyed } from '../state/record';
import { marksOf } from './marks';
import { figureOf } from './table';

const WHEREABOUTS = { 'held-back': 'Waiting to be summoned', reserve: 'In reserve', escaped: 'Off the table' };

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

function rulesIn(unit: Unit, group: AbilityGroup): string[] {
  return uniq(abilitiesOf(unit).flatMap((held) => (held.group === group ? held.ability.id : [])));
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

/** Tags for the abilities that come with a number or a name. */
function labelsOf(units: readonly Unit[], unit: Unit): Record<string, string> {
  const spelt = (x: string): string => units.find(({ id }) => id === x)?.name ?? capitalised(x.replaceAll('-', ' '));
  const given = abilitiesOf(unit).filter(({ ability }) => ability.takes);
  return keyed(given, ({ ability: { id, name, takes } }) => {
    const all = given
      .filter(({ ability }) => ability.id === id)
      .map(({ x }) => spelt(x))
      .join(', ');
    return [id, takes === 'number' ? `${name}/${all}` : `${name} (${all})`];
  });
}

function notesOf(view: View, model: Model): string[] {
  const { special } = trackOf(view, model);
  return [
    special > 0 ? `Special MOV ${special}` : '',
    view.state.activation?.models.includes(model.id) ? `Actions left: ${actionsLeft(view, model)}` : '',
    lookUp(WHEREABOUTS, model.status) ?? '',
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
    subtitle: `${capitalised(unit.race)} ${unit.rank} · ${troopOf(view, model).name} · ${unit.cost}\u00a0pts`,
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
    labels: labelsOf(view.setup.players[model.owner].force.units, unit),
    notes: notesOf(view, model),
    notEnforced: unit.notes,
  };
}
