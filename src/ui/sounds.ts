// Quiet sounds for what the log tells, made of filtered noise and sine waves.
import { once } from 'es-toolkit';
import type { Cue, Narration } from '../display/log';
import { useBattle } from '../store/battle/battle';
import { useSettings } from '../store/settings';

interface Burst {
  /** Seconds from the start of the sound. */
  at: number;
  seconds: number;
  /** Hertz at its start and end. */
  pitch: [number, number];
  isTone?: boolean;
}

const VOLUME = 0.12;

function rattle(count: number, gap: number, seconds: number, hertz: number): Burst[] {
  return Array.from({ length: count }, (_, index) => {
    const pitch = hertz * (1 + ((index * 7) % 5) / 10);
    return { at: index * gap, seconds, pitch: [pitch, pitch * 0.6] };
  });
}

const BLAST: Burst[] = [{ at: 0, seconds: 0.6, pitch: [400, 60] }];
const SOUNDS: Record<Exclude<Cue['kind'], 'gesture'> | 'dice' | 'callout', Burst[]> = {
  dice: rattle(5, 0.055, 0.03, 2400),
  move: rattle(3, 0.13, 0.05, 320),
  shot: [{ at: 0, seconds: 0.16, pitch: [1800, 300] }],
  volley: rattle(6, 0.07, 0.07, 1100),
  lob: [{ at: 0, seconds: 0.6, pitch: [1100, 420], isTone: true }],
  spell: [0, 1, 2].map((step) => ({
    at: step * 0.09,
    seconds: 0.3,
    pitch: [520 + step * 180, 700 + step * 240],
    isTone: true,
  })),
  burst: BLAST,
  template: BLAST,
  scatter: [{ at: 0, seconds: 0.3, pitch: [700, 380], isTone: true }],
  clash: rattle(2, 0.11, 0.12, 3600),
  smoke: [{ at: 0, seconds: 0.5, pitch: [3000, 1200] }],
  callout: [{ at: 0, seconds: 0.12, pitch: [330, 250], isTone: true }],
};

interface Synthesiser {
  audio: AudioContext;
  noise: AudioBuffer;
}

function newSynthesiser(): Synthesiser {
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { audio, noise };
}

function play({ audio, noise }: Synthesiser, { at, seconds, pitch, isTone }: Burst): void {
  const [start, end] = [audio.currentTime + at, audio.currentTime + at + seconds];
  const source = isTone ? new OscillatorNode(audio) : new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: isTone ? 'allpass' : 'bandpass' });
  const { frequency } = source instanceof OscillatorNode ? source : filter;
  const fade = new GainNode(audio);
  frequency.setValueAtTime(pitch[0], start).exponentialRampToValueAtTime(pitch[1], end);
  fade.gain.setValueAtTime(isTone ? VOLUME / 3 : VOLUME * 2, start).exponentialRampToValueAtTime(0.001, end);
  source.connect(filter).connect(fade).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

function soundOf({ cue, callout, dice, exchange }: Narration): Burst[] | undefined {
  if (cue && cue.kind !== 'gesture') return SOUNDS[cue.kind];
  return (dice ?? exchange) ? SOUNDS.dice : callout && SOUNDS.callout;
}

const synthesiser = once(newSynthesiser);

/** A browser allows no sound before the first click or key. */
function mayPlay(): boolean {
  return useSettings.getState().sound === 'on' && navigator.userActivation?.hasBeenActive;
}

/** It is this player's turn. */
export function chime(): void {
  if (!mayPlay()) return;
  for (const [step, hertz] of [660, 880].entries())
    play(synthesiser(), { at: step * 0.14, seconds: 0.5, pitch: [hertz, hertz], isTone: true });
}

/** Of several lines that arrive at once, only the last with a sound is heard. */
export function listenForSounds(): void {
  useBattle.subscribe(({ battle }, { battle: before }) => {
    if (!mayPlay() || !before || !battle) return;
    const sounds = battle.log.slice(before.log.length).map(({ narration }) => soundOf(narration));
    for (const each of sounds.findLast(Boolean) ?? []) play(synthesiser(), each);
  });
}
