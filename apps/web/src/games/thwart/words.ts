import type { Detail } from '@facedown/engine';
import type { Reason, Thwart } from '@facedown/games/thwart';
import { spoken, type GameWords } from '../../board/kit.ts';

export function words(): GameWords<Thwart, Reason> {
  const messages = spoken('thwart');
  const { label, count, tooFew, badLine } = messages.options.contracts;
  const value = ({ value: list }: { value: string }) => count({ count: list ? list.split('\n').length : 0 });
  // The deck editor words every cause, and sends no list that has one. These are for a list that comes otherwise.
  const fault = ({ cause, line }: Detail) => (cause === 'too-few' ? tooFew : badLine({ line: String(line) }));
  return { ...messages, options: { ...messages.options, contracts: { label, value, phrase: value, fault } } };
}
