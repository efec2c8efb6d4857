import { range } from 'es-toolkit';
import type { ReactElement } from 'react';
import { useCampaignView } from './context';
import { colourOf, Section } from './parts';

const WIDTH = 640;
const HEIGHT = 210;
const PLOT = { left: 42, right: 470, top: 12, bottom: 186 };
const LINE_HEIGHT = 16;
const MOST_TICKS = 10;
const LONGEST_LABEL = 20;

/** Round figures that take in all the values, about four steps apart. */
function gridOf(values: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(1, (most - least) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return range(first, Math.max(first + 1, Math.ceil(most / step)) + 1).map((count) => count * step);
}

/** Moves labels, given from the top down, just far enough that none overlaps another or leaves the plot. */
function spread(heights: readonly number[]): number[] {
  let above = Number.NEGATIVE_INFINITY;
  return heights.map((height, index) => {
    above = Math.min(Math.max(height, above + LINE_HEIGHT), PLOT.bottom - (heights.length - 1 - index) * LINE_HEIGHT);
    return above;
  });
}

export function RatingChart(): ReactElement | null {
  const { campaign, overview } = useCampaignView();
  const lines = overview.standings.toSorted((a, b) => b.rating - a.rating);
  const last = Math.max(...lines.map(({ ratings }) => ratings.length)) - 1;
  const isFlat = lines.every(({ ratings }) => ratings.every((rating) => rating === ratings[0]));
  if (isFlat) return null;
  const grid = gridOf(lines.flatMap(({ ratings }) => ratings));
  const [low = 0, high = 1] = [grid[0], grid.at(-1)];
  const x = (round: number): number => PLOT.left + ((PLOT.right - PLOT.left) * round) / last;
  const y = (rating: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (rating - low)) / (high - low);
  const labels = spread(lines.map(({ rating }) => y(rating)));
  const told = lines.map(({ name, ratings, rating }) => `${name}: from ${ratings[0]} to ${rating}`).join('. ');
  return (
    <Section title={`Ratings, ${campaign.prospectus.roundWord} by ${campaign.prospectus.roundWord}`}>
      <svg className="rating-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={told}>
        {grid.map((rating) => (
          <g key={rating} transform={`translate(0 ${y(rating)})`}>
            <line x1={PLOT.left} x2={PLOT.right} />
            <text x={PLOT.left - 8} y={4} textAnchor="end">
              {rating}
            </text>
          </g>
        ))}
        {[...range(0, last - Math.floor(last / MOST_TICKS), Math.ceil(last / MOST_TICKS)), last].map((round) => (
          <text key={round} x={x(round)} y={HEIGHT - 4} textAnchor="middle">
            {round === 0 ? 'Start' : round === last ? 'Now' : round}
          </text>
        ))}
        {lines.map(({ force, name, rating, ratings, isComputer }, index) => (
          <g key={force} className={isComputer ? 'series rival' : 'series'} style={colourOf(campaign, force)}>
            <polyline points={ratings.map((each, round) => `${x(round)},${y(each)}`).join(' ')} />
            <circle cx={PLOT.right} cy={y(rating)} r={4} />
            <text x={PLOT.right + 10} y={(labels[index] ?? 0) + 4}>
              {rating} {name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name}
            </text>
          </g>
        ))}
      </svg>
    </Section>
  );
}
