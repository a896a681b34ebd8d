// The on-screen keyboard's rows of letters.

export const LAYOUTS = {
  qwerty: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  azerty: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
  qwertz: ['qwertzuiop', 'asdfghjkl', 'yxcvbnm'],
  alphabetical: ['abcdefghij', 'klmnopqrs', 'tuvwxyz'],
};

export type Layout = keyof typeof LAYOUTS;
