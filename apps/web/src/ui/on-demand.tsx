import { type ComponentType, type ReactNode, useEffect, useState } from 'react';

/**
 * A component that is loaded when it is first rendered. If loading fails it renders nothing,
 * whereas `next/dynamic` would throw and unmount the game.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  // Once it has come, it is drawn at once wherever it is next used.
  let known: ComponentType<Props> | undefined;
  return function OnDemand(props: Props): ReactNode {
    const [Loaded, setLoaded] = useState(() => known);
    useEffect(() => {
      load().then(
        (component) => setLoaded(() => (known = component)),
        () => undefined,
      );
    }, []);
    return Loaded && <Loaded {...props} />;
  };
}
