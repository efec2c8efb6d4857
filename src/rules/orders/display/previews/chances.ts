// The chances that a preview lists: of each harm to a trooper or to scenery, and of each roll that is not an attack.

import { certain, chanceThat, followed, mapped, meanOf, type Odds } from '../../../../dice/odds';
import { asRisks, type Chance } from '../../../../display/previews';
import { endingsOf, type HitSource, oddsAfterHits } from '../../odds/harm';
import { chanceToLand, chanceToPrevail, jointHitOdds, strayOddsOf } from '../../odds/hits';
import { fall } from '../../procedures/damage';
import { actionOf } from '../../queries/abilities';
import { type Attempt, type Matchup, matchupsOf } from '../../queries/combat/attempts';
import { countOf, type Hits, poolOf, winningOdds } from '../../queries/combat/dice';
import { isIn, isNull, isSecret, modelName, modelOf } from '../../queries/models';
import { ruleName } from '../../queries/rules';
import { pieceOf, type Scenery, strLeft } from '../../queries/table';
import { declaredAttempts } from '../../queries/turns/actions';
import { CONDITIONS, type Model, type View } from '../../state';

/** Wounded, down, dead and each new state, as far as they can happen. */
function harmChances(view: View, victim: Model, odds: Odds<Model>, cause = ''): Chance[] {
  const harms: [label: string | false, event: (after: Model) => boolean][] = [
    [victim.wounds > 1 && 'wounded', ({ wounds }) => wounds < victim.wounds],
    [victim.wounds > 0 && victim.kind === 'trooper' && 'down', isNull],
    ['dead', ({ status }) => status === 'dead'],
    ...CONDITIONS.map((state): (typeof harms)[number] => [
      !isIn(victim, state) && ruleName(state),
      (after) => isIn(after, state),
    ]),
  ];
  return harms.flatMap(([label, event]) => {
    const chance = chanceThat(odds, event);
    return label && chance > 1e-12 ? { label: `${modelName(view, victim)} ${label}${cause}`, chance } : [];
  });
}

function sourceOf({ attack: { declaration, harm, cover } }: Matchup): HitSource[] {
  return harm ? [{ by: declaration.model, harm, cover }] : [];
}

function chanceOfHit(hits: Odds<Hits>): number {
  return chanceThat(hits, (count) => countOf(count) > 0);
}

/** All the attacks on one victim together. A marker's armour is secret, so only the hit is given, as it is for a harmless attack. */
export function victimChances(
  view: View,
  id: string,
  matchups: readonly Matchup[],
  attempts: readonly Attempt[],
): Chance[] {
  const [victim, own] = [modelOf(view, id), matchups.filter((each) => each.victim === id)];
  const hits = jointHitOdds(own);
  const harms = isSecret(view, victim)
    ? []
    : harmChances(view, victim, oddsAfterHits(view, id, own.flatMap(sourceOf), hits));
  const missed = meanOf(hits, (each) => each.reduce((none, odds) => none * (1 - chanceOfHit(odds)), 1));
  const lands = Math.max(...own.map(({ attack }) => chanceToLand(view, attack, attempts)));
  const chances = harms.length > 0 ? harms : [{ label: `${modelName(view, victim)} hit`, chance: 1 - missed }];
  return chances.map(({ label, chance }) => ({ label, chance: chance * lands }));
}

/** What the attacks declared so far may do to a trooper, the least harm first. */
export function dangerTo(view: View, id: string): Chance[] {
  const attempts = declaredAttempts(view);
  const matchups = matchupsOf(view, attempts);
  return matchups.some(({ victim }) => victim === id) ? victimChances(view, id, matchups, attempts) : [];
}

export function strayChances(view: View, matchup: Matchup): Chance[] {
  return (matchup.attack.bystanders ?? []).flatMap((id) => {
    const [ally, hits] = [modelOf(view, id), strayOddsOf(matchup)];
    const after = oddsAfterHits(
      view,
      id,
      sourceOf(matchup).map((source) => ({ ...source, cover: false })),
      certain([hits]),
    );
    return [
      { label: `${modelName(view, ally)} hit by mistake`, chance: chanceOfHit(hits) },
      ...harmChances(view, ally, after, ' by mistake'),
    ];
  });
}

export function fallChances(view: View, model: Model, height: number): Chance[] {
  const endings = endingsOf(view, (game) => fall(game, model.id, height));
  return harmChances(
    view,
    model,
    mapped(endings, (game) => modelOf(game, model.id)),
    ' by the fall',
  );
}

function sceneryChances(view: View, piece: Scenery, endings: Odds<View>): Chance[] {
  const left = strLeft(view, piece);
  const isDown = ({ state }: View): boolean => state.wrecked.includes(piece.id);
  const damaged = chanceThat(endings, (game) => isDown(game) || strLeft(game, piece) < left);
  return [
    ...(left > 1 ? [{ label: `The ${piece.name} is damaged`, chance: damaged }] : []),
    { label: `The ${piece.name} comes down`, chance: chanceThat(endings, isDown) },
  ];
}

/** A roll that nothing opposes, and the harm that it may do to scenery or an ally. */
export function taskChances(view: View, { test, certainHits = 0, label, declaration, victims }: Attempt): Chance[] {
  const hits = test ? winningOdds(poolOf(test)) : certain({ ordinary: certainHits, critical: 0 });
  const { settle, helps } = actionOf(declaration.action) ?? {};
  const endings = (): Odds<View> =>
    followed(hits, (count) => (settle ? endingsOf(view, (game) => settle(game, declaration, count)) : certain(view)));

  const piece = pieceOf(view, declaration.target);
  if (piece) return sceneryChances(view, piece, endings());
  if (!test || victims) return [];
  const ally = helps && modelOf(view, declaration.target);
  const harms = ally
    ? asRisks(
        harmChances(
          view,
          ally,
          mapped(endings(), (game) => modelOf(game, ally.id)),
        ),
      )
    : [];
  return [{ label: `${label} succeeds`, chance: chanceOfHit(hits) }, ...harms];
}

/** A Dodge, a Reset or smoke that is rolled against attacks. */
export function replyChances(view: View, attempt: Attempt, matchups: readonly Matchup[]): Chance[] {
  if (attempt.victims || !attempt.test) return [];
  const name = modelName(view, modelOf(view, attempt.declaration.model));
  return [{ label: `${name}’s ${attempt.label} succeeds`, chance: chanceToPrevail(attempt, matchups) }];
}
