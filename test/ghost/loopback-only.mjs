// Loaded into Ghost before it starts, so that it connects to nothing but 127.0.0.1.
import { Socket } from 'node:net';

const { connect } = Socket.prototype;

Socket.prototype.connect = function (...given) {
  const [target, name] = given.flat();
  const host = target.host ?? (typeof name === 'string' ? name : 'localhost');
  if (host === '127.0.0.1') return connect.apply(this, given);
  process.nextTick(() => this.destroy(new Error(`These tests do not reach ${host}.`)));
  return this;
};
