// What the benchmark measures, and what each figure should be.

export const MEASURES = ['sight', 'odds', 'hovers', 'limit', 'random', 'computer', 'long', 'live', 'page'] as const;
export type Measure = (typeof MEASURES)[number];

export type Figures = Record<string, number | undefined>;

interface Target {
  least?: number;
  most?: number;
}

/** Without a target, a figure is better low, but for these. */
const RATES = ['coldActionsPerSecond'];

const TARGETS: Record<string, Target> = {
  sightVsBvh: { least: 10 },
  oddsMs: { most: 1 },
  previewP95Ms: { most: 8 },
  routeExposureP95Ms: { most: 100 },
  reachP95Ms: { most: 30 },
  limitPreviewP95Ms: { most: 64 },
  limitReachP95Ms: { most: 240 },
  actionsPerSecond: { least: 500 },
  botP95Ms: { most: 1000 },
  liveP95Ms: { most: 150 },
  drawCalls: { most: 150 },
  triangles: { most: 500_000 },
  idleFrames: { most: 0 },
  firstBattleKb: { most: 650 },
};

/** Each figure of the rule set that is worst at it. */
export function worstOf(byRules: readonly Figures[]): Figures {
  const keys = new Set(byRules.flatMap((figures) => Object.keys(figures)));
  const worst = (key: string): number =>
    (TARGETS[key]?.least !== undefined || RATES.includes(key) ? Math.min : Math.max)(
      ...byRules.flatMap((figures) => figures[key] ?? []),
    );
  return Object.fromEntries([...keys].map((key) => [key, worst(key)]));
}

export function verdictOn(key: string, figure: number): { target?: string; met?: boolean } {
  const { least, most } = TARGETS[key] ?? {};
  if (least !== undefined) return { target: `${least} or more`, met: figure >= least };
  return most === undefined ? {} : { target: `${most} or less`, met: figure <= most };
}
