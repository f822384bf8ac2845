import type { ReactNode } from 'react';

export function Logo(): ReactNode {
  return (
    <svg width="30" height="30" viewBox="0 0 30 30" aria-hidden="true">
      <circle cx="15" cy="15" r="14" fill="none" stroke="var(--brass)" strokeWidth="1.5" />
      <ellipse cx="13" cy="22" rx="5" ry="1.7" fill="currentColor" opacity=".45" />
      <path d="M13 6.5l9 3.8-9 3.8z" fill="var(--brass)" />
      <path d="M12.7 22V6.5" stroke="currentColor" strokeWidth="1.5" strokeLinecap="round" />
    </svg>
  );
}
