import type { ComponentChildren } from 'preact';
import { Heading } from './Heading.tsx';
import { Icon, type IconName } from './Icon.tsx';
import './bar.css';

interface ButtonProps {
  readonly id: string;
  readonly icon: IconName;
  readonly label: string;
  readonly badge?: number;
  /** What it shows is part of the page, and not a sheet. */
  readonly isInline?: boolean;
  readonly onClick: () => void;
}

export function BarButton({ id, icon, label, badge = 0, isInline, onClick }: ButtonProps) {
  return (
    <button
      type="button"
      class="button quiet round"
      data-testid={id}
      aria-label={label}
      aria-haspopup={isInline ? undefined : 'dialog'}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
      {badge > 0 && <span class="badge">{badge > 9 ? '9+' : badge}</span>}
    </button>
  );
}

interface Props {
  readonly title: string;
  /** Shown in place of the title on a narrow screen. */
  readonly shortTitle?: string;
  readonly note?: string;
  readonly lead: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The top of a `.screen`, or its side where the screen is `.fitted`, short and wide. */
export function Bar({ title, shortTitle, note, lead, children }: Props) {
  return (
    <header class="bar">
      {lead}
      <div class="bar-title">
        <Heading title={title}>
          <bdi>{title}</bdi>
          {shortTitle && <bdi class="short-title">{shortTitle}</bdi>}
        </Heading>
        {note && <p data-testid="bar-note">{note}</p>}
      </div>
      {children}
    </header>
  );
}
