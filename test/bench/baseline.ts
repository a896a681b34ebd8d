// The least that a Lit game can be: 30 tiles and 26 keys, and a typed letter that is shown,
// stored and announced. The benchmark measures the real widget against it.
import { css, html, LitElement } from 'lit';

const KEY = 'baseline';
const TILES = Array.from({ length: 30 }, (_, place) => place);
const LETTERS = [...'qwertyuiopasdfghjklzxcvbnm'];

class Baseline extends LitElement {
  static properties = { typed: { state: true }, announced: { state: true } };
  static styles = css`
    div {
      display: grid;
      grid-template-columns: repeat(5, 56px);
      gap: 6px;
    }
    span {
      height: 56px;
      border: 1px solid;
      font: 700 28px/56px serif;
      text-align: center;
    }
    button {
      width: 32px;
      height: 48px;
    }
  `;

  declare typed: string;
  declare announced: string;

  constructor() {
    super();
    this.typed = localStorage.getItem(KEY) ?? '';
    addEventListener('keydown', ({ key }) => this.press(key));
  }

  press(key) {
    if (key === 'Backspace') this.typed = this.typed.slice(0, -1);
    else if (/^[a-z]$/.test(key) && this.typed.length < 5) this.typed += key.toUpperCase();
    localStorage.setItem(KEY, this.typed);
    this.announced = key;
  }

  render() {
    return html`<div>
        ${TILES.map((place) => html`<span part="tile">${this.typed[place]}</span>`)}
      </div>
      ${LETTERS.map((key) => html`<button @click=${() => this.press(key)}>${key}</button>`)}
      <p aria-live="polite">${this.announced}</p>`;
  }
}

customElements.define('bench-baseline', Baseline);
