import type { Part, Vec } from '../../kit';

/** What a figure does with its arms. Points are measured from the hips of a figure of average build. */
export interface Grip {
  right: Vec;
  left: Vec;
  /** Degrees that the torso turns to its left. */
  twist: number;
  held?: Part;
  /** A weapon that stands on the base, measured from the base's middle. The figure makes room for it. */
  standing?: Part;
}
