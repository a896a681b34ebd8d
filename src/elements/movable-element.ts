// A Lit element that keeps its styles when it is moved into another document, such as a frame's.
import { adoptStyles, LitElement, supportsAdoptingStyleSheets, type CSSResult } from 'lit';

/** Registers an element once, however often the script is included. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}

// Its subclasses use `private`, since static fields turn `#` members into WeakMaps for iOS 15.
export class MovableElement extends LitElement {
  #added: CSSResult[] = [];
  #styledFor?: Document;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.ownerDocument !== this.#styledFor) this.#adoptStyles();
  }

  protected override createRenderRoot(): ShadowRoot {
    return this.attachShadow({ mode: 'open' });
  }

  /** Adds styles that have come after the class's own, in place of any that were added before. */
  protected setAddedStyles(styles: CSSResult[]): void {
    const isSame =
      styles.length === this.#added.length &&
      styles.every(({ cssText }, place) => cssText === this.#added[place]?.cssText);
    this.#added = styles;
    if (!isSame) this.#adoptStyles();
  }

  #adoptStyles(): void {
    const { elementStyles } = this.constructor as typeof LitElement;
    const styles = [...(elementStyles as CSSResult[]), ...this.#added];
    const view = this.ownerDocument.defaultView;
    if (!view) return;
    this.#styledFor = this.ownerDocument;
    if (view === window || !supportsAdoptingStyleSheets)
      return adoptStyles(this.shadowRoot!, styles);
    // Lit's sheets belong to the document that ran the script, and no other may use them.
    this.shadowRoot!.adoptedStyleSheets = styles.map(({ cssText }) => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(cssText);
      return sheet;
    });
  }
}
