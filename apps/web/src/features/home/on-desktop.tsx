import { type ComponentType, type ReactNode, useEffect, useState } from 'react';

const DESKTOP = '(min-width: 860px) and (min-height: 521px) and (min-aspect-ratio: 6/5)';

/**
 * A panel's live part. Only a desktop shows it, so only a desktop loads it. If it cannot be loaded
 * it stays away, where `next/dynamic` would throw and take the game with it.
 */
export function onDesktop(load: () => Promise<ComponentType>): ComponentType {
  return function OnDesktop(): ReactNode {
    const [Loaded, setLoaded] = useState<ComponentType>();
    useEffect(() => {
      const screen = matchMedia(DESKTOP);
      const check = (): void => {
        if (!screen.matches) return;
        load().then(
          (component) => setLoaded(() => component),
          () => undefined,
        );
      };
      check();
      screen.addEventListener('change', check);
      return () => screen.removeEventListener('change', check);
    }, []);
    return Loaded && <Loaded />;
  };
}
