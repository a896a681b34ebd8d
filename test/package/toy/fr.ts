export default { next: 'Prochain mot dans', copy: 'Recopiez le mot.', wrong: 'Regardez mieux' };
