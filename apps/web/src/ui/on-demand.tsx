import { type ComponentType, type ReactNode, useEffect, useState } from 'react';

/**
 * A component that is loaded when it is first rendered. If loading fails it renders nothing,
 * whereas `next/dynamic` would throw and unmount the game.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return function OnDemand(props: Props): ReactNode {
    const [Loaded, setLoaded] = useState<ComponentType<Props>>();
    useEffect(() => {
      load().then(
        (component) => setLoaded(() => component),
        () => undefined,
      );
    }, []);
    return Loaded && <Loaded {...props} />;
  };
}
