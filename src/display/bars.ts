// Which of a preview's chances stay in view, and which go into its workings.
import { type Chance, headlineOf, type Preview } from './previews';

const MOST_BARS = 7;
/** Risks keep this many of the bars, however many gains there are. */
const KEPT_FOR_RISKS = 3;

export interface ChanceBars {
  headline?: Chance;
  /** In the preview's order, which puts the main target first. */
  bars: Chance[];
  /** To the decider's own side. If there is no room for all, the likeliest. */
  risks: Chance[];
  rest: Chance[];
}

export function barsOf(preview: Preview): ChanceBars {
  const { chances = [], retaliation = [] } = preview;
  const headline = headlineOf(preview);
  const others = [...chances, ...retaliation].filter(
    ({ label, chance }) => !(label === headline?.label && chance === headline.chance),
  );
  const [gains, dangers] = [others.filter(({ tone }) => !tone), others.filter(({ tone }) => tone === 'bad')];
  const likeliest = dangers
    .toSorted((a, b) => b.chance - a.chance)
    .slice(0, Math.max(KEPT_FOR_RISKS, MOST_BARS - gains.length));
  const risks = dangers.filter((risk) => likeliest.includes(risk));
  // That nothing happens is the first thing to go unsaid.
  const bars = (others.length > MOST_BARS ? gains : others.filter(({ tone }) => tone !== 'bad')).slice(
    0,
    MOST_BARS - risks.length,
  );
  return { headline, bars, risks, rest: others.filter((each) => !bars.includes(each) && !risks.includes(each)) };
}
