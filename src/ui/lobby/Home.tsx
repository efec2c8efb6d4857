import { Play, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import type { Figure } from '../../engine/display';
import type { RuleSet } from '../../engine/rule-set';
import { setupFrom } from '../../engine/setups';
import { type Listing, RULE_SETS } from '../../rules/registry';
import { loadRules, play, useLobby } from '../../store/lobby';
import { Logo } from '../parts/Logo';
import { Portrait } from '../parts/Portrait';

async function quickBattle(listing: Listing): Promise<void> {
  const rules = await loadRules(listing);
  if (rules) play(rules, setupFrom(rules, {}));
}

/** The first two models of each side's quick list, the leaders outermost. */
function coverFigures(rules: RuleSet): Figure[] {
  const { players, size } = setupFrom(rules, {});
  const [a, b] = (['a', 'b'] as const).map((side) =>
    rules.catalogue.muster(players[side].force, size, side).models.slice(0, 2),
  );
  return [...(a ?? []), ...(b ?? []).toReversed()].map(({ figure }) => figure);
}

function GameCard({ listing }: { listing: Listing }): ReactElement {
  const { rules } = useLobby();
  const figures = useMemo(() => (rules?.id === listing.id ? coverFigures(rules) : undefined), [rules, listing]);
  return (
    <button type="button" className="game-card" onClick={() => quickBattle(listing)}>
      <span className="cover">{figures && <Portrait figures={figures} width={360} height={140} />}</span>
      <h3>{listing.name}</h3>
      <p>{listing.summary}</p>
      <span className="foot">
        {listing.quickBattle}
        <span className="primary">
          <Play size={13} fill="currentColor" aria-hidden /> Play
        </span>
      </span>
    </button>
  );
}

export function Home(): ReactElement {
  const { failure } = useLobby();
  const [first] = RULE_SETS;
  return (
    <main className="lobby home">
      <Logo />
      <p className="tagline">
        Miniatures skirmishes on a 3D table.
        <br />
        It knows the rules, so you just play.
      </p>
      <button type="button" className="menu-item primary" onClick={() => quickBattle(first)}>
        <Play size={22} fill="currentColor" aria-hidden />
        <span>
          <b>Quick battle</b>
          <small>Two players, one screen, ready to go</small>
        </span>
      </button>
      <button type="button" className="menu-item" onClick={() => useLobby.setState({ screen: 'custom' })}>
        <SlidersHorizontal size={18} aria-hidden />
        <b>Custom battle</b>
        <small>Forces, map, mission</small>
      </button>
      {failure && (
        <p className="bad" role="alert">
          {failure}
        </p>
      )}
      <section className="games">
        <h2 className="eyebrow">Start a battle in one click</h2>
        {RULE_SETS.map((listing) => (
          <GameCard key={listing.id} listing={listing} />
        ))}
      </section>
    </main>
  );
}
