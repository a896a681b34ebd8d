// The parts of WordPress's packages that the plugin uses, as they are from WordPress 6.1 on.
// The build turns each import into the `wp.*` global that WordPress itself provides.

declare module '@wordpress/api-fetch' {
  export default function apiFetch<Answer>(options: { path: string }): Promise<Answer>;
}

declare module '@wordpress/i18n' {
  export function __(text: string, domain: 'five-letters'): string;
  export function sprintf(format: string, ...values: (string | number)[]): string;
}

declare module '@wordpress/element' {
  export { createElement, Fragment, useEffect, useRef, useState } from 'react';
}

declare module '@wordpress/data' {
  import type { NamedColour } from '@wordpress/block-editor';

  type Select = (store: 'core/block-editor') => { getSettings(): { colors?: NamedColour[] } };
  export function useSelect<Value>(read: (select: Select) => Value, inputs: unknown[]): Value;
}

declare module '@wordpress/blocks' {
  import type { FC, ReactElement } from 'react';

  export interface BlockEditProps<Attributes> {
    attributes: Attributes;
    setAttributes(changes: Partial<Attributes>): void;
    isSelected: boolean;
  }

  export function registerBlockType<Attributes>(
    name: string,
    settings: { icon: ReactElement; edit: FC<BlockEditProps<Attributes>>; save(): null },
  ): void;
}

declare module '@wordpress/block-editor' {
  import type { FC, HTMLAttributes, PropsWithChildren } from 'react';

  export interface NamedColour {
    name: string;
    color: string;
  }

  export const InspectorControls: FC<PropsWithChildren>;
  export const PanelColorSettings: FC<
    PropsWithChildren<{
      title: string;
      colors: NamedColour[];
      colorSettings: { label: string; value?: string; onChange(colour?: string): void }[];
    }>
  >;
  export function useBlockProps(): HTMLAttributes<HTMLDivElement>;
}

declare module '@wordpress/components' {
  import type { FC, PropsWithChildren, ReactNode } from 'react';

  export interface Option {
    value: string;
    label: string;
  }

  interface Control {
    label: string;
    value: string;
    help?: ReactNode;
    onChange(value: string): void;
    /** These two ask for the spacing that newer versions warn of lacking. */
    __nextHasNoMarginBottom?: boolean;
    __next40pxDefaultSize?: boolean;
  }

  export const ExternalLink: FC<PropsWithChildren<{ href: string }>>;
  export const Notice: FC<PropsWithChildren<{ status: 'warning'; isDismissible: boolean }>>;
  export const PanelBody: FC<PropsWithChildren<{ title?: string }>>;
  export const SelectControl: FC<Control & { options: Option[] }>;
  export const TextControl: FC<Control>;
}
