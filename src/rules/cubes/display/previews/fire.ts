import { chanceThat } from '../../../../dice/odds';
import { asRisks, type Preview } from '../../../../display/previews';
import { damageChances, harmChances } from '../../odds/chances';
import { forecastAfter } from '../../odds/forecast';
import { effect } from '../../procedures/combat/effects';
import { FIRE, helpFor, testFire } from '../../procedures/combat/fire';
import { surviveTest } from '../../queries/dice';
import { teamOf } from '../../queries/models';
import type { Model, View } from '../../state';
import { displayOf } from '../rolls';

/** Each burning crewman tests by himself. */
export function putOutPreview(view: View, model: Model): Preview {
  const alight = teamOf(view, model).filter(({ burning }) => burning);
  const survives = alight.map((each) => surviveTest(view, each, 'burning', helpFor(view, each)));
  const chances = alight.flatMap((each) => {
    const forecast = forecastAfter(view, each, effect(testFire, 'putting-out' as const));
    const chance = chanceThat(forecast.odds, (left) => !left.isDead && !left.model.burning);
    return alight.length > 1
      ? [{ label: `${each.name} is put out`, chance }, ...asRisks(harmChances(forecast))]
      : [{ label: 'Lives, and the fire is out', chance }, ...asRisks(damageChances(forecast))];
  });
  const detail = alight.map(({ name }) => name).join(' and ');
  return {
    title: 'Put Out Fire',
    detail,
    verb: 'Roll',
    tests: [FIRE, ...survives.slice(0, 1)].map(displayOf),
    chances,
  };
}
