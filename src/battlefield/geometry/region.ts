/** A square grid of samples over part of one level. Sample `n` is at column `n % cols`, counted from the south-west. */
export interface SampleGrid {
  level: number;
  west: number;
  south: number;
  /** Inches between samples. */
  step: number;
  cols: number;
  rows: number;
  /** Roughly how many inches inside the region each sample lies; negative outside. The outline is drawn at zero. */
  depths: Float32Array;
}

/** A part of the table's floors with a free outline, such as the area in reach. */
export type Region = readonly SampleGrid[];
