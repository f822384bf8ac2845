import clsx from 'clsx';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

import styles from './button.module.css';
import { Icon, type IconName } from './icon';

interface Look {
  readonly look?: 'plain' | 'primary' | 'bare';
  readonly big?: boolean;
  readonly icon?: IconName;
  /** Draws the icon alone. The children still name the control. */
  readonly iconOnly?: boolean;
}

function buttonProps<Props extends Look & { className?: string; children?: ReactNode }>({
  look = 'plain',
  big,
  icon,
  iconOnly,
  className,
  children,
  ...rest
}: Props) {
  return {
    ...rest,
    className: clsx(
      styles.button,
      styles[look],
      big && styles.big,
      iconOnly && styles.square,
      className,
    ),
    title: iconOnly && typeof children === 'string' ? children : undefined,
    children: (
      <>
        {icon && <Icon name={icon} />}
        <span className={iconOnly ? 'spoken' : undefined}>{children}</span>
      </>
    ),
  };
}

/** A disabled button stays focusable, so that keyboard users do not lose their place. */
export function Button({
  disabled,
  onClick,
  ...props
}: Look & ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      aria-disabled={disabled}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...buttonProps(props)}
    />
  );
}

/** It fetches its page ahead of a click only if `prefetch` asks for that. */
export function ButtonLink(props: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link prefetch={false} {...buttonProps(props)} />;
}

/** For a file, which the router must leave to the browser. */
export function DownloadLink(props: Look & ComponentProps<'a'>): ReactNode {
  return <a {...buttonProps(props)} />;
}
