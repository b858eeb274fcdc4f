import { TablePage } from '../table/TablePage.tsx';

export function Television({ watchKey }: { readonly watchKey: string; readonly onEnded: () => void }) {
  return <TablePage to={{ page: 'watch', key: watchKey }} />;
}
