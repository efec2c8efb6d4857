// Facings are whole degrees, and are turned into sines far too often to work each one out again.

const radiansOf = (degrees: number): number => (degrees * Math.PI) / 180;
const SINES = Float64Array.from({ length: 720 }, (_, degrees) => Math.sin(radiansOf(degrees)));
const COSINES = Float64Array.from({ length: 720 }, (_, degrees) => Math.cos(radiansOf(degrees)));

function isListed(degrees: number): boolean {
  return degrees >>> 0 === degrees && degrees < SINES.length;
}

export function sinOf(degrees: number): number {
  return isListed(degrees) ? (SINES[degrees >>> 0] as number) : Math.sin(radiansOf(degrees));
}

export function cosOf(degrees: number): number {
  return isListed(degrees) ? (COSINES[degrees >>> 0] as number) : Math.cos(radiansOf(degrees));
}
