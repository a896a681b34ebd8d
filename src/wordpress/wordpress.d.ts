// The parts of WordPress's packages that the plugin uses, as they are from WordPress 6.1 on.
// The build turns each import into the `wp.*` global that WordPress itself provides.

declare module '@wordpress/api-fetch' {
  export default function apiFetch<Answer>(options: {
    path: string;
    method?: string;
    data?: object;
  }): Promise<Answer>;
}

declare module '@wordpress/i18n' {
  export function __(text: string, domain: 'five-letters'): string;
  export function sprintf(format: string, ...values: (string | number)[]): string;
}

declare module '@wordpress/element' {
  export { createElement, Fragment, useEffect, useRef, useState } from 'react';
  export const RawHTML: import('react').FC<{ children?: string }>;
}

declare module '@wordpress/html-entities' {
  export function decodeEntities(html: string): string;
}

declare module '@wordpress/data' {
  import type { NamedColour } from '@wordpress/block-editor';

  interface Stores {
    'core/block-editor': {
      getSettings(): { colors?: NamedColour[] };
      getClientIdsWithDescendants(): string[];
      getBlockAttributes<Attributes>(clientId: string): Attributes;
    };
    /** The screen of widgets has none. */
    'core/editor'?: {
      getCurrentPostId(): number;
      getCurrentPostAttribute(name: 'status'): string;
      getEditedPostAttribute(name: 'date'): string;
      isEditedPostDateFloating(): boolean;
    };
  }

  type Select = <Name extends keyof Stores>(store: Name) => Stores[Name];
  export function useSelect<Value>(read: (select: Select) => Value, inputs: unknown[]): Value;
}

declare module '@wordpress/blocks' {
  import type { FC, ReactElement } from 'react';

  export interface BlockEditProps<Attributes> {
    attributes: Attributes;
    setAttributes(changes: Partial<Attributes>): void;
    isSelected: boolean;
    clientId: string;
  }

  export function registerBlockType<Attributes>(
    name: string,
    settings: {
      icon: ReactElement;
      edit: FC<BlockEditProps<Attributes>>;
      save: FC<{ attributes: Attributes }>;
    },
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

  interface Control {
    label: string;
    value: string;
    help?: ReactNode;
    onChange(value: string): void;
    /** These two ask for the spacing that newer versions warn of lacking. */
    __nextHasNoMarginBottom?: boolean;
    __next40pxDefaultSize?: boolean;
  }

  export const CheckboxControl: FC<{
    label: string;
    help?: ReactNode;
    checked: boolean;
    onChange(isOn: boolean): void;
  }>;
  export const ExternalLink: FC<PropsWithChildren<{ href: string }>>;
  export const Notice: FC<
    PropsWithChildren<{ status: 'warning'; isDismissible: boolean; actions?: object[] }>
  >;
  export const PanelBody: FC<PropsWithChildren<{ title?: string }>>;
  export const SelectControl: FC<Control & { options: { value: string; label: string }[] }>;
  export const TextControl: FC<Control & { type?: string; autoComplete?: string; onBlur?(): void }>;
}

/** WordPress's autosave announces itself through jQuery. */
declare function jQuery(target: Document): {
  on(name: string, listener: (event: unknown, data: Record<string, unknown>) => void): void;
};
