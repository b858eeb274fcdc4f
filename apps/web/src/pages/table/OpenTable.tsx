// All of a table's page that an invitation can do without.
import type { TableClient } from '@facedown/client';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { ErrorPage } from '../../shared/ui/MessagePage.tsx';
import { Ended } from './Ended.tsx';
import { keepNews } from './news.ts';
import { RoomView } from './RoomView.tsx';

export { openTicket } from '@facedown/client/open-ticket';
export { preparePainter } from '@facedown/renderer';

interface Props {
  readonly remote: TableClient;
  /** What Try again does after a refusal, if it can help. */
  readonly retryAfter: (code: string) => (() => void) | undefined;
}

export function OpenTable({ remote, retryAfter }: Props) {
  useEffect(() => keepNews(remote), [remote]);
  // For tests, which must know whether the table on show has its socket yet.
  useLayoutEffect(() => {
    const mark = (): void => void document.documentElement.toggleAttribute('data-opening', remote.opening);
    mark();
    return remote.onChange(mark);
  }, [remote]);
  return (
    <RoomView
      remote={remote}
      ended={(code) => (
        <Ended
          remote={remote}
          code={code}
          show={(detail) => <ErrorPage code={code} detail={detail} onRetry={retryAfter(code)} />}
        />
      )}
    />
  );
}
