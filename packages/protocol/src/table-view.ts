import type { TableView } from '@facedown/table';

/**
 * A picture as lines of JSON, one for each field and each member, so that a patch carries only those that changed.
 * As nested schemas it would be a tenth of a table's memory, to track what seldom changes.
 */
export function encodeTableView({ members, ...fields }: TableView): string[] {
  return [...Object.entries(fields), ...members].map((part) => JSON.stringify(part));
}

export function decodeTableView(lines: readonly string[]): TableView {
  const parts = lines.map((line): unknown => JSON.parse(line));
  const members = parts.filter((part) => !Array.isArray(part));
  return { ...Object.fromEntries(parts.filter(Array.isArray)), members } as TableView;
}
