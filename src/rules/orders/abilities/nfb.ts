import type { Option } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { choose } from '../procedures/questions';
import { skillOf, traitsOf } from '../queries/abilities';
import { isNull, itemsOf, markerOf, modelOf, unitOf, whileUnchanged } from '../queries/models';
import type { View } from '../state';
import type { Item } from '../state/force';
import { bookkeep, onModel } from '../state/record';
import type { Trait } from './hooks';
import { ANY } from './suits';

export function isNfb(item: Item): boolean {
  return traitsOf(item).some(({ nfb }) => nfb);
}

/** The skills and items of which only one can work. */
const choicesOf = whileUnchanged((view, model): Option[] => {
  const skills = unitOf(view, model).skills.map(skillOf);
  const items = itemsOf(view, model).filter(isNfb);
  return [
    ...skills.filter(({ nfb }) => nfb).map(({ id, name }) => ({ id, label: name })),
    ...items.map(({ key, name }) => ({ id: key, label: name })),
  ];
});

export function* chooseNfb(game: View, id: string): Procedure {
  const model = modelOf(game, id);
  const choices = choicesOf(game, model);
  if (choices.length < 2 || isNull(model)) return;
  const nfb = yield* choose(
    { side: model.side, topic: 'nfb', model: id, curtained: game.state.phase === 'set-up' },
    choices,
  );
  const marker = markerOf(game, { ...model, nfb });
  yield* bookkeep('nfb', onModel(id, model.status === 'undeployed' ? { nfb, marker } : { nfb }));
}

export const NFB: Trait = {
  id: 'nfb',
  name: 'NFB',
  text: 'Of several NFB items and skills only one works, chosen at deployment or on looting. Camouflage and Impersonation are NFB.',
  suits: ANY,
  yieldsTo: ['prior-deployment'],
  nfb: true,
  switchesOff(view, model, key) {
    const choices = choicesOf(view, model);
    const working = choices.find(({ id }) => id === model.nfb) ?? choices[0];
    return working?.id !== key && choices.some(({ id }) => id === key) ? 'Switched off (NFB)' : undefined;
  },
  on: { mustered: chooseNfb },
};
