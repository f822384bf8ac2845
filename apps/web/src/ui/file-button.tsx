import { type ReactNode, useRef } from 'react';

import { Button } from './button';

interface Props {
  readonly onFile: (file: File) => Promise<unknown>;
  readonly children: string;
}

/** Opens the system's file picker. */
export function FileButton({ onFile, children }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => picker.current?.click()}>{children}</Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Cleared, so that the same file can be chosen again once it is mended.
          if (file) void onFile(file).then(() => (target.value = ''));
        }}
      />
    </>
  );
}
