import type { Preview } from '../../../../display/previews';
import type { Answer } from '../../../../engine/choices';
import { supposedStance } from '../../actions/fight';
import { defenderTest, fightChances, fightOdds } from '../../odds/fights';
import { assumedCard, assuming, mightPlay, supposesCard } from '../../procedures/cards';
import { displayOf } from '../../procedures/dice';
import { attackerTest, cardFor, stancesOf, weakSpotAp } from '../../procedures/fights';
import { bestAp } from '../../queries/weapons';
import type { Model, View } from '../../state';

export function fightPreview(
  view: View,
  [model, foe]: [Model, Model],
  bout: { charges: boolean; answer: Answer },
): Preview {
  const stance = supposedStance(view, foe, bout.answer);
  const hasCard = supposesCard(bout.answer, foe, cardFor(stance));
  const clash = { ...bout, model, foe };
  const defence = defenderTest(view, foe, stance, hasCard);
  const ap = bestAp(view, model) + weakSpotAp(bout.answer);
  const assumed = [
    ...(stancesOf(view, foe).length > 1 ? [`it picks ${defence.label}`] : []),
    ...assumedCard(view, foe, bout.answer, cardFor(stance)),
  ];
  return {
    title: bout.charges ? 'Charge' : 'Fight',
    detail: `${foe.name} · AP ${ap}${assuming(assumed)}`,
    verb: 'Fight',
    uncounted: ['a free action after a double'],
    tests: [displayOf(attackerTest(view, model, bout)), displayOf(defence)],
    chances: fightChances(view, clash, stance, hasCard),
    odds: fightOdds(view, clash, (card) => mightPlay(view, foe, card)),
  };
}
