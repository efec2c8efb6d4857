import type { ReactElement } from 'react';

export function Logo(): ReactElement {
  return (
    <h1 className="logo">
      <img src="./icon.svg" alt="" />
      Parapet
    </h1>
  );
}
