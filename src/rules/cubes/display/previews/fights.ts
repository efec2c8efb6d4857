import type { Preview } from '../../../../display/previews';
import { supposedStance } from '../../actions/fight';
import { damageHeadline } from '../../odds/chances';
import { fightChances, fightOdds, uncountedInFight } from '../../odds/fights';
import { assumedCard, assuming, mightPlay, supposesCard } from '../../procedures/cards';
import { attackerTest, cardFor, defenderTest, type Melee, stancesOf, weakSpotAp } from '../../procedures/combat/fights';
import { bestAp } from '../../queries/weapons';
import type { View } from '../../state';
import { displayOf } from '../rolls';

export function fightPreview(view: View, melee: Melee): Preview {
  const { attacker: model, defender: foe, charges, answer } = melee;
  const stance = supposedStance(view, foe, answer);
  const hasCard = supposesCard(answer, foe, cardFor(stance));
  const defence = defenderTest(view, foe, stance, hasCard);
  const ap = bestAp(view, model) + weakSpotAp(answer);
  const assumed = [
    ...(stancesOf(view, foe).length > 1 ? [`it picks ${defence.label}`] : []),
    ...assumedCard(view, foe, answer, cardFor(stance)),
  ];
  const chances = fightChances(view, melee, stance, hasCard);
  return {
    title: charges ? 'Charge' : 'Fight',
    detail: `${foe.name} · AP ${ap}${assuming(assumed)}`,
    verb: 'Fight',
    uncounted: uncountedInFight(view, melee),
    tests: [displayOf(attackerTest(view, melee)), displayOf(defence)],
    headline: damageHeadline(chances),
    chances,
    odds: fightOdds(view, melee, (card) => mightPlay(view, foe, card)),
  };
}
