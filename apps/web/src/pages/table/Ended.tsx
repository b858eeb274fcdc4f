import type { Refusal, TableClient } from '@facedown/client';
import { ticketToPlay, ticketToWatch } from '@facedown/client/routes';
import type { Detail } from '@facedown/engine';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Waiting } from '../../shared/ui/MessagePage.tsx';
import { SITE } from '../../shared/browser/navigation.ts';

interface Props {
  readonly remote: TableClient;
  readonly code: string;
  readonly show: (detail: Detail) => ComponentChildren;
}

/** A connection that has ended for good. Its closing gave only a code, so this asks the server for the cause. */
export function Ended({ remote, code, show }: Props) {
  const hasCause = code === (remote.token ? 'seat-lost' : 'no-such-table');
  const [detail, setDetail] = useState<Detail | undefined>(hasCause ? undefined : {});
  useEffect(() => {
    const { token, watchKey } = remote;
    if (!hasCause) return;
    (token ? ticketToPlay(SITE, remote.code, { token }) : ticketToWatch(SITE, watchKey)).then(
      () => setDetail({}),
      (error: Refusal) => setDetail(error.code === code ? error.detail : {}),
    );
  }, []);
  return detail ? <>{show(detail)}</> : <Waiting />;
}
