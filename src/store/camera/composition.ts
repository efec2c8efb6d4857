// Where the camera stands for a subject: near enough for the miniatures, and where it is if that will do.
import type { Point } from '../../battlefield/geometry/grid';
import { distanceToFill, type Focus, type Lens, type Station } from './lens';

/** Something that is in frame only if all of its points are. */
export type Thing = readonly Point[];

export interface Subject {
  /** The model that sets the scale: its place, and the inches that it measures up the screen. */
  lead: { at: Point; inches: number };
  /** Held however far back that takes the camera. */
  needed: Thing;
  /** Each is held in turn, if the lead stays large enough. */
  wanted?: readonly Thing[];
  /** The same, after those. To lose a few of them is not worth a move. */
  welcome?: readonly Thing[];
  /** Which way to look, where there is room to spare. */
  towards?: Point;
  /** It is over in a moment, so any fair view of it will do. */
  isPassing?: boolean;
}

/** The lead's height, as a share of the window's. */
const SIZES = { largest: 96 / 900, usual: 78 / 900, smallest: 66 / 900 };
/** The camera stays while it holds this share of the welcome things that a new place would. */
const ENOUGH = 0.8;
/** How many times farther off than it need be the camera may stay. */
const SLACK = { lasting: 1.04, passing: 1.7 };

/** Returns `present` itself if the subject is well enough seen from there. */
export function compose(lens: Lens, subject: Subject, present?: Focus): Focus {
  const stationsOf = (thing: Thing): Station[] => thing.map((point) => lens.stationOf(point));
  const leadBack = lens.stationOf(subject.lead.at).back;
  const backFor = (size: keyof typeof SIZES): number => leadBack + distanceToFill(subject.lead.inches, SIZES[size]);
  const needed = stationsOf(subject.needed);
  const held = [...needed];
  const farthest = Math.max(backFor('smallest'), lens.fit(needed).back);
  const take = (things: readonly Thing[] = []): Station[][] =>
    things.map(stationsOf).filter((thing) => lens.fit([...held, ...thing]).back <= farthest && held.push(...thing));
  const [wanted, welcome] = [take(subject.wanted), take(subject.welcome)];

  if (present) {
    const camera = lens.cameraAt(present);
    const shows = (thing: Station[]): boolean => thing.every((point) => lens.holds(camera, point));
    const distance = camera.back - leadBack;
    const isInScale =
      camera.back >= backFor('largest') &&
      distance <= (farthest - leadBack) * SLACK[subject.isPassing ? 'passing' : 'lasting'];
    const showsEnough = (subject.welcome ?? []).map(stationsOf).filter(shows).length >= ENOUGH * welcome.length;
    if (isInScale && shows(needed) && wanted.every(shows) && showsEnough) return present;
  }
  return lens.focusOf(lens.fit(held, backFor('usual'), subject.towards && lens.stationOf(subject.towards)));
}
