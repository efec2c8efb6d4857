import { CampaignDriver } from '../../../kit/testing/campaigns';
import { campaigns } from '../campaign';

export { A, B } from '../../../kit/testing/campaigns';

/** A is Furnace Kin, with 5 credits left: Mother Clinker, Bellows, Pig Iron, Dross, Tongs, the Juve Sprue and two more. */
export const [LEADER, CHAMPION, , GANGER, , JUVE] = [1, 2, 3, 4, 5, 6].map((number) => `fighter-${number}`);

export const shipped = (id) => campaigns.rules.catalogue.forces.find((force) => force.id === id);

/** B is Nightshade Choir, with nothing left: Cantor Vesper, Henbane, Foxglove, Rue and the rest in the same ranks. */
export function war(founding = {}, first = {}) {
  const driver = new CampaignDriver(
    campaigns,
    [{ force: shipped('furnace-kin'), ...first }, { force: shipped('nightshade-choir') }],
    founding,
  );
  return Object.assign(driver, {
    fighter: (id, force = 'force-1') => driver.roster(force).fighters.find(({ unit }) => unit.id === id),
  });
}

export const out = (id, by) => ({ fighters: { [id]: { fate: 'out-of-action', by } } });

/** Nobody is left on the table. */
export function routed(...down) {
  const ids = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `fighter-${number}`);
  return {
    fighters: Object.fromEntries(ids.map((id) => [id, { fate: down.includes(id) ? 'out-of-action' : 'fled' }])),
  };
}
