import type { ReactElement } from 'react';
import { Library } from './lobby/Library';
import { Logo } from './parts/Logo';

export function NoWebGl(): ReactElement {
  return (
    <main className="lobby home">
      <Logo />
      <section className="panel apology" role="alert">
        <h2>This browser cannot draw the table</h2>
        <p>
          Parapet needs WebGL 2, which is missing or switched off here. Turn on hardware acceleration in the browser’s
          settings, update the graphics driver, or use a current Chrome, Edge, Firefox or Safari. Then reload this page.
        </p>
        <p className="note">Any games stored here can still be exported and opened elsewhere.</p>
      </section>
      <Library />
    </main>
  );
}
