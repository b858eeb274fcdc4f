import { usePart } from '../../shared/browser/upgrade.ts';

export function QrCode({ address, label }: { readonly address: string; readonly label: string }) {
  const part = usePart('qr', () => import('./qr.ts'));
  const { size, path } = part?.qrOf(address) ?? { size: 1, path: '' };
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} data-testid="qr">
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}
