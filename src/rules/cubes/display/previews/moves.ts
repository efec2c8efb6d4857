import { cubeName, floorCentre } from '../../../../battlefield/geometry/grid';
import { asRisks, type Preview } from '../../../../display/previews';
import { percent } from '../../../../display/text';
import type { Answer } from '../../../../engine/choices';
import type { Acting } from '../../actions/action';
import { chargedFoe, routeFor, watchersAlong } from '../../actions/moves';
import { damageChances, resultsOf } from '../../odds/chances';
import { breakAwayChances, breakAwayOdds } from '../../odds/fights';
import { forecastAfter } from '../../odds/forecast';
import { assumedCard, assuming, mightPlay } from '../../procedures/cards';
import { effect } from '../../procedures/combat/effects';
import { breakAwayTest, meleeTest, opposersOf } from '../../procedures/combat/fights';
import { fall, fallTest } from '../../procedures/combat/throwing';
import { surviveTest } from '../../queries/dice';
import { isCoverCube, modelOf } from '../../queries/models';
import { type MoveKind, stagesOf } from '../../queries/routes';
import { ruleName } from '../../queries/rules';
import { displayOf } from '../rolls';
import { fightPreview } from './fights';
import { ghostsIn } from './ghosts';
import { overwatchWarning, REACTION_FIRST } from './overwatch';

function breakAwayPreview({ view, model }: Acting, answer: Answer): Partial<Preview> {
  const [foe] = opposersOf(view, model);
  if (!foe) return {};
  const [own, theirs] = [breakAwayTest(view, model, answer), meleeTest(view, foe, 'fight')];
  return {
    title: 'Break Away',
    detail: `If ${foe.name} opposes${assuming(assumedCard(view, foe, answer, 'ferocity'))}`,
    verb: 'Roll',
    tests: [displayOf(own), displayOf(theirs)],
    // Not that of the Fight that may follow.
    headline: undefined,
    chances: breakAwayChances(view, model, foe, answer, false),
    odds: mightPlay(view, foe, 'ferocity') ? breakAwayOdds(view, model, foe, answer) : undefined,
  };
}

function fallPreview({ view, model }: Acting, levels: number): Partial<Preview> {
  const tests = [fallTest(levels), surviveTest(view, model, 'falling', [])];
  const chances = asRisks(damageChances(forecastAfter(view, model, effect(fall, levels))));
  return { verb: 'Jump', tests: tests.map(displayOf), chances };
}

/** It has the odds too, since a Fight or a Break Away takes the fall's place in the preview. */
function fallWarning({ view, model }: Acting, levels: number): string {
  const { killed, injured } = resultsOf(forecastAfter(view, model, effect(fall, levels)));
  return `Falls ${levels} levels, and must test to Survive: ${percent(killed)} killed, ${percent(injured)} injured`;
}

export function movePreview(acting: Acting, moveKind: MoveKind, answer: Answer): Preview {
  const { view, model } = acting;
  const route = routeFor(acting, moveKind, answer);
  const { last } = route;
  const stages = stagesOf(view, model, route, answer.spot);
  const end = stages.at(-1) ?? view;
  const watchers = acting.free || answer.offer === 'dash' ? [] : watchersAlong(stages, model.id);
  const stops = stages.map((stage) => modelOf(stage, model.id).at);
  const foe = chargedFoe(acting, route, answer);
  const charge = foe && fightPreview(end, { attacker: modelOf(end, model.id), defender: foe, charges: true, answer });
  const parting = moveKind === 'break-away' ? breakAwayPreview(acting, answer) : undefined;
  return {
    title:
      last.kind === 'exit'
        ? 'Leave the table'
        : `${answer.offer === 'dash' ? 'Dash' : ruleName(moveKind)} to ${cubeName(last.to)}`,
    detail: isCoverCube(view, last.to) ? 'Cover' : undefined,
    ...(last.drop > 1 && fallPreview(acting, last.drop)),
    ...charge,
    ...parting,
    uncounted: [
      ...(watchers.length > 0 && foe ? [REACTION_FIRST] : []),
      ...(last.drop > 1 && (foe || parting?.chances) ? ['the fall'] : []),
      ...(foe && parting?.chances ? ['the Fight that follows'] : (charge?.uncounted ?? [])),
    ],
    warnings: [
      ...(last.drop > 1 ? [fallWarning(acting, last.drop)] : []),
      ...(watchers.length > 0 ? [overwatchWarning(view, watchers)] : []),
    ],
    threats: watchers.map(({ id }) => id),
    ghosts: last.kind === 'exit' ? [] : ghostsIn(end, model.id),
    paths: [
      {
        points: [model.at, ...route.legs.flatMap((leg, index) => [...leg.path, stops[index] ?? floorCentre(leg.to)])],
        tone: last.drop > 1 || watchers.length > 0 ? 'bad' : 'good',
      },
    ],
  };
}
