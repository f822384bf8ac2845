import { useSearchParams } from 'next/navigation';
import { useState } from 'react';

type GoTo = (href: string, how?: 'pushState' | 'replaceState') => void;

/**
 * The address's query, and a way to change it without a request. Next reports such a change a
 * moment late, and until then a control that is drawn from the query would flick back.
 */
export function useAddress(): [query: URLSearchParams, goTo: GoTo] {
  const reported = useSearchParams();
  const [written, setWritten] = useState<{ query: URLSearchParams; over: URLSearchParams }>();
  return [
    written?.over === reported ? written.query : reported,
    (href, how = 'replaceState') => {
      history[how](null, '', href);
      setWritten({ query: new URLSearchParams(location.search), over: reported });
    },
  ];
}
