// `parapet odds`: one Face to Face Roll, given by its final numbers.

import { sortBy } from 'es-toolkit';
import * as z from 'zod';
import { percent } from '../../../display/text';
import type { Calculator } from '../../../engine/rule-set';
import { winningOdds } from '../queries/combat/dice';
import { AMMO_TABLE } from '../state/abilities';
import { woundOdds } from './wounds';

const ammo = z
  .string()
  .max(40)
  .transform((text, context) =>
    text.split('+').flatMap((part) => {
      const wounding = AMMO_TABLE.all().filter(({ save }) => save === 'arm' || save === 'bts');
      const typed = part.trim().toLowerCase();
      const type = wounding.find(({ id, label }) => typed === id || typed === label.toLowerCase());
      const known = wounding.map(({ label }) => label).join(', ');
      if (!type) context.addIssue({ code: 'custom', message: `"${part.trim()}" is not one of ${known}` });
      return type ? [type.id] : [];
    }),
  );

const protection = z.int().min(0).max(20).default(0);
const trooper = z.strictObject({
  target: z.int().min(-20).max(50),
  burst: z.int().min(0).max(10),
  damage: z.int().min(1).max(30),
  ammo: ammo.prefault('N'),
  arm: protection,
  bts: protection,
  cover: z.boolean().default(false),
});
const exchange = z.object({ active: trooper, reactive: trooper });

type Trooper = z.output<typeof trooper>;

function lossesTo(attacker: Trooper, target: Trooper): readonly number[] {
  const hits = winningOdds(
    { value: attacker.target, dice: attacker.burst },
    { value: target.target, dice: target.burst },
  );
  return sortBy(woundOdds(hits, attacker, { ...target, ph: 0 }), ['value']).map(({ chance }) => chance);
}

export const calculator: Calculator<z.output<typeof exchange>> = {
  question: exchange,
  answer({ active, reactive }) {
    const result = { reactiveLoses: lossesTo(active, reactive), activeLoses: lossesTo(reactive, active) };
    const listed = (losses: readonly number[]): string =>
      losses.map((chance, lost) => `${lost}: ${percent(chance)}`).join(', ');
    const lines = [
      `The reactive trooper loses ${listed(result.reactiveLoses)}`,
      `The active trooper loses ${listed(result.activeLoses)}`,
    ];
    return { result, lines };
  },
};
