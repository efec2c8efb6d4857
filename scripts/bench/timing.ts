/**
 * Milliseconds of this thread's work. The clock also counts other programs, and the process's CPU time also counts
 * the compiler's and the collector's threads, so the lesser is nearer the truth. On an idle machine that is the clock.
 */
export function timed(work: () => unknown): number {
  const [cpu, clock] = [process.cpuUsage(), performance.now()];
  work();
  const elapsed = performance.now() - clock;
  const { user, system } = process.cpuUsage(cpu);
  return Math.min(elapsed, (user + system) / 1000);
}

export function percentile(times: readonly number[], share: number): number {
  const time = times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];
  if (time === undefined) throw new Error('Nothing was timed.');
  return time;
}
