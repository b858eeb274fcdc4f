import type { Detail } from '@facedown/engine';
import { LIST_LIMITS, type ListCause, type Reason, type Thwart } from '@facedown/games/thwart';
import { spoken, type GameWords } from '../../board/kit.ts';

/** What is wrong with a typed list of contracts, and on which line. */
function listFault({ line, cause }: Detail): string {
  const { listFaults, options } = spoken('thwart');
  const message = listFaults[cause as ListCause] ?? listFaults['unknown-group'];
  return options.contracts.fault({
    line: String(line),
    cause: typeof message === 'string' ? message : message(LIST_LIMITS),
  });
}

export function words(): GameWords<Thwart, Reason> {
  const messages = spoken('thwart');
  const contracts = { ...messages.options.contracts, fault: listFault };
  return { ...messages, options: { ...messages.options, contracts } };
}
