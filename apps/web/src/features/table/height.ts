import type { RefCallback } from 'react';

/** Keeps an element's height in a CSS variable, so that a small table can shrink its cards to make room. */
export function heightPublisher(variable: string): RefCallback<HTMLElement> {
  return (element) => {
    if (!element) return undefined;
    const { style } = document.documentElement;
    const sizes = new ResizeObserver(() =>
      style.setProperty(variable, `${element.offsetHeight}px`),
    );
    sizes.observe(element);
    return () => {
      sizes.disconnect();
      style.removeProperty(variable);
    };
  };
}
