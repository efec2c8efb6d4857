import type { ReactElement } from 'react';
import type { ForceWork } from '../../files/works';

export function ForceBuilder({ work }: { work: ForceWork }): ReactElement {
  return <section className="builder">{work.force.description}</section>;
}
