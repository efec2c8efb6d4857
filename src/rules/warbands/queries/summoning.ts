import { having } from '../abilities';
import type { Model, View } from '../state';
import { isOfType } from './models';

export function answersTo(view: View, model: Model, summoner: Model): boolean {
  return (
    model.owner === summoner.side && having(view, model, 'answersCall').some(({ x }) => isOfType(view, summoner, x))
  );
}
