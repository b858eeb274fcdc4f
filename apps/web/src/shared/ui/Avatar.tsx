import { portrait } from './portrait.ts';

interface Props {
  readonly look: number;
  readonly bot?: boolean;
  readonly size?: number;
}

/** Decoration only: a name always stands beside it. */
export function Avatar({ look, bot = false, size = 36 }: Props) {
  return (
    <svg class="avatar" width={size} height={size} viewBox="0 0 40 40" aria-hidden="true">
      {portrait(look, { bot }).map(({ path, fill }) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </svg>
  );
}
