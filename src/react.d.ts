// Lets React's JSX know <five-letters>. TypeScript ignores this in a project that has no React.
/* eslint-disable @typescript-eslint/ban-ts-comment -- The errors arise only without React's types. */
import type { PropertyName } from './attributes.js';
import type { FiveLettersEventMap } from './elements/events.js';
import type { FiveLetters } from './elements/five-letters.js';

type Settable = PropertyName | 'preview' | 'strings';

/** React 19 listens to `fl-end` when it is given `onfl-end`. */
type Listeners = {
  [Type in keyof FiveLettersEventMap as `on${Type}`]?: (event: FiveLettersEventMap[Type]) => void;
};

type OwnProps = { [Name in Settable]?: FiveLetters[Name] | null } & Listeners;

// @ts-ignore
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      'five-letters': DetailedHTMLProps<HTMLAttributes<FiveLetters>, FiveLetters> & OwnProps;
    }
  }
}
